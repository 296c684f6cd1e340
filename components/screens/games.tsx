import { type ReactNode, useEffect, useState } from 'react';
import { DEMO_MODE, lookUp, type RunSetup, viewOf } from '../../engine/index.ts';
import { usePlayer } from '../hooks/use-session.ts';
import { GameScreen } from '../run/game-screen.tsx';
import type { Session } from '../session.ts';
import { useNavigation } from '../widgets/layers.tsx';
import { Prompt } from '../widgets/prompt.tsx';

export function hasRunInProgress(session: Session): boolean {
  const { run } = session.snapshot();
  return run !== null && run.ending === null;
}

export function SavedGame(): ReactNode {
  const { profile } = usePlayer();
  const { replace } = useNavigation();
  return <GameScreen session={profile} playAgain={() => replace(<NewRun setup={{}} />)} />;
}

/** Starts the profile's run, asking first if that would replace one. */
export function NewRun({ setup }: { readonly setup: Partial<RunSetup> }): ReactNode {
  const { profile } = usePlayer();
  const { back, replace } = useNavigation();
  const [replaced] = useState(() => (hasRunInProgress(profile) ? profile.snapshot().run : null));
  useEffect(() => {
    if (replaced) return;
    profile.startRun(setup);
    replace(<SavedGame />);
  }, [replaced, profile, setup, replace]);
  if (!replaced) return null;

  const { dungeon, floor, player } = viewOf(profile.content, replaced);
  const start = (): void => {
    profile.startRun(setup);
    replace(<SavedGame />);
  };
  return (
    <Prompt
      title="Replace your run?"
      text={`You have a run in progress: ${lookUp(profile.content.dungeons, dungeon).name}, floor ${floor}, ${player.hp}/${player.maxHp} HP. Starting a new one abandons it.`}
      items={[
        { label: 'No, keep my run', choose: back },
        { label: 'Yes, abandon it and start a new run', choose: start },
      ]}
    />
  );
}

interface ThrowawayGameProps {
  readonly setup: Partial<RunSetup>;
  /** What the ending offers next. */
  readonly next: ReactNode;
}

function ThrowawayGame({ setup, next }: ThrowawayGameProps): ReactNode {
  const { profile } = usePlayer();
  const { replace } = useNavigation();
  const [session] = useState(() => {
    const throwaway = profile.throwaway();
    throwaway.startRun(setup);
    return throwaway;
  });
  return <GameScreen session={session} playAgain={() => replace(next)} />;
}

export function Practice({ setup }: { readonly setup: Partial<RunSetup> }): ReactNode {
  return <ThrowawayGame setup={setup} next={<Practice setup={setup} />} />;
}

export function Demo(): ReactNode {
  const { profile } = usePlayer();
  const { seed } = lookUp(profile.content.modes, DEMO_MODE);
  return <ThrowawayGame setup={{ mode: DEMO_MODE, ...(seed && { seed }) }} next={<NewRun setup={{}} />} />;
}

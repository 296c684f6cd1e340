import { useApp } from 'ink';
import { type ReactNode, useCallback, useEffect, useState } from 'react';
import {
  DEMO_MODE,
  highestNotoriety,
  lookUp,
  type RunSetup,
  SPRINT_MODE,
  sentences,
  viewOf,
} from '../../engine/index.ts';
import { useShowing } from '../game/use-community.ts';
import { usePlayer } from '../hooks/use-session.ts';
import { useThrowaway } from '../hooks/use-throwaway.ts';
import { type Telling, TellingContext } from '../story/story.tsx';
import { useNavigation } from '../widgets/layers.tsx';
import { Prompt } from '../widgets/prompt.tsx';
import { CharacterPicker } from './characters.tsx';
import { GameScreen } from './game-screen.tsx';
import { Presented } from './presented.tsx';

const SPRINT = { mode: SPRINT_MODE };

interface SavedGameProps {
  readonly isNew?: boolean;
  /** A scene says for itself. Otherwise the story is told, except where time stands still. */
  readonly telling?: Telling;
}

export function SavedGame({ isNew = false, telling }: SavedGameProps): ReactNode {
  const { profile, isStill } = usePlayer();
  const { replace } = useNavigation();
  useShowing(profile);
  return (
    <TellingContext value={telling ?? (isStill ? 'none' : isNew ? 'whole' : 'resumed')}>
      <Presented session={profile} side="player">
        <GameScreen session={profile} playAgain={() => replace(<NewRun setup={{}} />)} />
      </Presented>
    </TellingContext>
  );
}

/** Asks who to play as and at which step, if there is a choice. A seed must give everyone the same run, so it does not ask. */
export function NewRun({ setup }: { readonly setup: Partial<RunSetup> }): ReactNode {
  const { profile } = usePlayer();
  const hasChoice = profile.content.characters.size > 1 || highestNotoriety(profile.content) > 0;
  const { replace } = useNavigation();
  if (!hasChoice || setup.character || setup.seed) return <StartRun setup={setup} />;
  return <CharacterPicker setup={setup} onPick={(choice) => replace(<StartRun setup={{ ...setup, ...choice }} />)} />;
}

/** Starts the profile's run, asking first if that would replace one. */
function StartRun({ setup }: { readonly setup: Partial<RunSetup> }): ReactNode {
  const { profile } = usePlayer();
  const { back, replace } = useNavigation();
  const [{ run, content, ranking }] = useState(() => profile.snapshot());
  const replaced = run?.ending === null ? run : null;
  const start = useCallback(() => {
    profile.startRun(setup);
    replace(<SavedGame isNew />);
  }, [profile, setup, replace]);
  useEffect(() => {
    if (!replaced) start();
  }, [replaced, start]);
  if (!replaced) return null;

  const { dungeon, floor, player } = viewOf(content, replaced);
  const place = `${lookUp(content.dungeons, dungeon).name}, ${floor > 0 ? `floor ${floor}` : 'at the entrance'}`;
  const isCounted = ranking === 'daily';
  return (
    <Prompt
      title={isCounted ? 'Abandon your daily?' : 'Replace your run?'}
      text={sentences([
        `You have a run in progress: ${place}, ${player.hp}/${player.maxHp} HP.`,
        isCounted && `It is your one attempt that counts at the daily of ${replaced.rules.daily}.`,
        'Starting a new one abandons it.',
      ])}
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
  const { replace } = useNavigation();
  const session = useThrowaway(setup);
  useShowing(session);
  return (
    <Presented session={session} side="player">
      <GameScreen session={session} playAgain={() => replace(next)} />
    </Presented>
  );
}

export function Practice({ setup }: { readonly setup: Partial<RunSetup> }): ReactNode {
  return <ThrowawayGame setup={setup} next={<Practice setup={setup} />} />;
}

/** Like the demo, it leaves the run in progress alone. */
export function Sprint(): ReactNode {
  const { replace } = useNavigation();
  return (
    <CharacterPicker
      setup={SPRINT}
      onPick={(choice) => replace(<ThrowawayGame setup={{ ...SPRINT, ...choice }} next={<Sprint />} />)}
    />
  );
}

/** Hands over to whoever started the app, which is to open the player's profile. */
function HandOver({ onRunWanted }: DemoProps): ReactNode {
  const { exit } = useApp();
  useEffect(() => {
    onRunWanted?.();
    exit();
  }, [onRunWanted, exit]);
  return null;
}

interface DemoProps {
  readonly onRunWanted?: (() => void) | undefined;
}

export function Demo({ onRunWanted }: DemoProps): ReactNode {
  const next = usePlayer().hasTitle ? <NewRun setup={{}} /> : <HandOver onRunWanted={onRunWanted} />;
  return <ThrowawayGame setup={{ mode: DEMO_MODE }} next={next} />;
}

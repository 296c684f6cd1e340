import { type ReactNode, useRef } from 'react';
import { legalActions, type RunSetup, viewOf } from '../../engine/index.ts';
import { usePlayer } from '../hooks/use-session.ts';
import { useThrowaway } from '../hooks/use-throwaway.ts';
import { GameScreen } from './game-screen.tsx';
import { SpectatorKeys, useSpectating } from './spectate.tsx';

interface WatchProps {
  readonly setup?: Partial<RunSetup>;
  readonly caption?: string;
}

/** The real screens, played by a bot. Its thread knows nothing of the packs that are switched on, so they are left out. */
export function WatchScreen({ setup = {}, caption = 'The planner plays' }: WatchProps): ReactNode {
  const { planner } = usePlayer();
  const session = useThrowaway(setup);
  const playOne = async (): Promise<boolean> => {
    const { run, content } = session.snapshot();
    if (!run || run.ending) return false;
    return session.act(await planner(viewOf(content, run), legalActions(content, run))) === null;
  };

  // Steps wait their turn, so that one asked for while the bot is still thinking is neither lost nor doubled.
  const latest = useRef(Promise.resolve(true));
  const spectating = useSpectating(() => {
    latest.current = latest.current.then(playOne);
    return latest.current;
  });
  const { autoplay, isPaused } = spectating;
  return (
    <>
      <GameScreen session={session} autoplay={autoplay} />
      <SpectatorKeys
        spectating={spectating}
        caption={isPaused ? `${caption} (paused)` : caption}
        moves={[{ keys: ['right'], hint: ['→', 'step'], run: autoplay.step }]}
      />
    </>
  );
}

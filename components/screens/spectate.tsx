import { type ReactNode, useContext, useRef, useState } from 'react';
import {
  type Action,
  type Content,
  clamp,
  legalActions,
  type Replay,
  type RunSetup,
  type RunState,
  viewOf,
} from '../../engine/index.ts';
import { CommunityContext } from '../community.ts';
import { usePlayer } from '../hooks/use-session.ts';
import { useSize } from '../hooks/use-size.ts';
import { useThrowaway } from '../hooks/use-throwaway.ts';
import { repeat } from '../theme/text.ts';
import { KeyLine } from '../widgets/key-line.tsx';
import { useNavigation } from '../widgets/layers.tsx';
import { Print } from '../widgets/print.tsx';
import { GameScreen } from './game-screen.tsx';

const SPEEDS = [0.5, 1, 2, 4, 8] as const;
const DELAY_MS = 500;

interface SpectateProps {
  readonly setup: Partial<RunSetup>;
  readonly content?: Content;
  /** The action to take after `taken` others, or undefined when there is none. */
  readonly next: (run: RunState, taken: number) => Promise<Action> | Action | undefined;
  readonly caption: (taken: number) => string;
}

/** The real screens, played by someone else, with pause, step and speed. */
function Spectate({ setup, content, next, caption }: SpectateProps): ReactNode {
  const { back } = useNavigation();
  const { columns, rows } = useSize();
  const session = useThrowaway(setup, content);
  const community = useContext(CommunityContext);
  const [isPaused, setPaused] = useState(false);
  const [gear, setGear] = useState(1);
  const [taken, setTaken] = useState(0);
  const [failure, setFailure] = useState<unknown>();
  if (failure) throw failure;

  // Steps wait their turn, so that one asked for while the bot is still thinking is neither lost nor doubled.
  const steps = useRef(Promise.resolve(0));
  const step = (): void => {
    steps.current = steps.current.then(async (count) => {
      const { run } = session.snapshot();
      const action = run && !run.ending ? await next(run, count) : undefined;
      if (!action || session.act(action)) return count;
      community?.stayAwake();
      setTaken(count + 1);
      return count + 1;
    });
    steps.current.catch(setFailure);
  };

  const speed = SPEEDS[gear] ?? 1;
  const shift = (key: string): void =>
    setGear(clamp(gear + (key === 'up' || key === '+' ? 1 : -1), 0, SPEEDS.length - 1));
  const stepOnce = (): void => {
    setPaused(true);
    step();
  };
  return (
    <>
      <GameScreen
        session={session}
        autoplay={{ delayMs: isPaused ? null : DELAY_MS / speed, isAnimated: speed <= 1, step }}
      />
      <Print x={0} y={rows - 1} lines={[repeat(' ', columns)]} />
      <KeyLine
        bindings={[
          { keys: [], hint: [caption(taken), isPaused ? '(paused)' : ''] },
          { keys: ['enter'], hint: ['Space', isPaused ? 'play' : 'pause'], run: () => setPaused(!isPaused) },
          { keys: ['right'], hint: ['→', 'step'], run: stepOnce },
          { keys: ['up', 'down', '+', '-'], hint: ['↑↓', `speed x${speed}`], run: shift },
          { keys: ['escape'], hint: ['Esc', 'back'], run: back },
        ]}
      />
    </>
  );
}

interface WatchProps {
  readonly setup?: Partial<RunSetup>;
  readonly caption?: string;
}

export function WatchScreen({ setup = {}, caption = 'The planner plays' }: WatchProps): ReactNode {
  const { profile, planner } = usePlayer();
  // The planner's thread knows nothing of the packs that are switched on, so it plays without them.
  const [{ content }] = useState(() => profile.throwaway());
  return (
    <Spectate
      setup={setup}
      next={(run) => planner(viewOf(content, run), legalActions(content, run))}
      caption={() => caption}
    />
  );
}

export function ReplayScreen({ replay: { content, setup, actions } }: { readonly replay: Replay }): ReactNode {
  return (
    <Spectate
      setup={setup}
      content={content}
      next={(_, taken) => actions[taken]}
      caption={(taken) => `Replay ${taken}/${actions.length}`}
    />
  );
}

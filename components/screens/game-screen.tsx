import { useInput } from 'ink';
import { type ReactNode, useCallback, useContext, useEffect, useEffectEvent, useMemo, useState } from 'react';
import { type Action, type RunState, type Transition, tunedTo } from '../../engine/index.ts';
import { type Playhead, PlayheadContext } from '../animation/playhead.ts';
import { useAnimation } from '../animation/use-animation.ts';
import { BattleFrame } from '../battle/battle-frame.tsx';
import { viewFor } from '../details/situation.ts';
import { type Game, GameContext } from '../game/game-context.ts';
import { ListeningContext } from '../hooks/use-keys.ts';
import { useMouse } from '../hooks/use-mouse.ts';
import { usePace } from '../hooks/use-pace.ts';
import { RunContentContext, usePlayer, useSessionState } from '../hooks/use-session.ts';
import type { Session } from '../session.ts';
import { useTheme } from '../theme/theme.ts';
import { FlickerContext } from '../widgets/backdrop.tsx';
import { Sheet, Stack, useNavigation } from '../widgets/layers.tsx';
import { CurrentScreen } from './current-screen.tsx';

/** How a bot or a replay drives the game. */
export interface Autoplay {
  /** The wait before each step, once the last has been shown. Null while paused. */
  readonly delayMs: number | null;
  readonly isAnimated: boolean;
  step(): void;
}

interface GameScreenProps {
  /** One that holds a run. */
  readonly session: Session;
  readonly playAgain?: () => void;
  readonly autoplay?: Autoplay;
  /** The steps that led to the session's state, for a log that is not to start empty. */
  readonly earlier?: readonly Transition[];
  /** Drawn last, over the game. */
  readonly children?: ReactNode;
}

/** Mounted ahead of the screens, so it hears each key before the screen that acts on it. */
function BeforeEachInput({ run }: { readonly run: () => void }): ReactNode {
  useInput(run);
  useMouse(run);
  return null;
}

function useAutoplay(
  autoplay: Autoplay | undefined,
  run: RunState | null,
  playhead: Playhead | null,
  isBusy: boolean,
): void {
  const pace = usePace();
  const step = useEffectEvent(() => autoplay?.step());
  const delayMs = autoplay?.delayMs ?? null;
  useEffect(() => {
    if (delayMs === null || isBusy || !run || run.ending) return undefined;
    const pauseMs = run.encounter?.kind === 'battle' ? delayMs : 3 * delayMs;
    return pace.after((playhead?.remainingMs ?? 0) + pauseMs, () => step());
  }, [delayMs, isBusy, run, playhead, pace]);
}

/** A run, whoever plays it. Any key skips an animation, and acts as well only if the screen behind it holds no news. */
export function GameScreen({ session, playAgain, autoplay, earlier, children }: GameScreenProps): ReactNode {
  const { run, content: untuned, canUndo } = useSessionState(session);
  const tuning = run?.rules.tuning;
  const content = useMemo(() => (tuning ? tunedTo(untuned, tuning) : untuned), [untuned, tuning]);
  const { showToast, isStill } = usePlayer();
  const { back } = useNavigation();
  const { log, fresh, playhead, cover, skip } = useAnimation(
    session,
    useTheme().animation && (autoplay?.isAnimated ?? true),
    earlier,
  );
  const [refusal, refuse] = useState<string | null>(null);
  const [isPaused, setPaused] = useState(false);
  const isWatching = autoplay !== undefined;
  const isListening = useContext(ListeningContext);
  const pulse = useCallback(() => playhead?.pulse ?? 0, [playhead]);

  useAutoplay(autoplay, run, playhead, !isListening || isStill);
  useEffect(() => {
    session.setPlaying(isListening && !isPaused);
    return () => session.setPlaying(false);
  }, [session, isListening, isPaused]);
  useEffect(
    () =>
      session.subscribe((events) => {
        for (const event of events) if (event.type === 'achievementUnlocked') showToast(event.name);
      }),
    [session, showToast],
  );

  const view = run && viewFor(content, run);
  const game = useMemo((): Game | null => {
    const act = (action: Action): boolean => {
      const rejection = session.act(action);
      refuse(rejection?.message ?? null);
      return rejection === null;
    };
    return (
      run &&
      view && {
        session,
        content,
        run,
        view,
        canUndo,
        log,
        fresh,
        refusal,
        isWatching,
        act,
        refuse,
        setPaused,
        leave: back,
        playAgain,
      }
    );
  }, [session, content, run, view, canUndo, log, fresh, refusal, isWatching, back, playAgain]);

  return (
    <RunContentContext value={content}>
      <GameContext value={game}>
        <BeforeEachInput
          run={() => {
            skip();
            refuse(null);
          }}
        />
        <PlayheadContext value={playhead}>
          <FlickerContext value={pulse}>
            <Sheet isShown={!cover} isListening={!isWatching && !cover}>
              <Stack>{game && <CurrentScreen />}</Stack>
            </Sheet>
            {cover && <BattleFrame timeline={cover} />}
          </FlickerContext>
        </PlayheadContext>
        {children}
      </GameContext>
    </RunContentContext>
  );
}

import { useCallback, useEffect, useEffectEvent, useRef, useState } from 'react';
import type { Content, ProfileEvent, RunState, Transition, View } from '../../engine/index.ts';
import { situationOf, viewFor } from '../details/situation.ts';
import { usePace } from '../hooks/use-pace.ts';
import type { Session } from '../session.ts';
import { type Frame, framesOf } from './frames.ts';
import { type LogLine, logLine } from './log.ts';
import { withRepeatsCounted } from './log-lines.ts';
import { withNews } from './news.ts';
import { inScenes } from './scene.ts';

const LOG_LIMIT = 200;
const TAKEN_BACK: LogLine = { text: 'You take that back.', colour: 'grey', isKey: true };

interface Told {
  readonly log: readonly LogLine[];
  readonly fresh: number;
  readonly frames: readonly Frame[];
  /** What the frames are drawn over. */
  readonly before: View | null;
}

export interface Animation extends Told {
  skip(): void;
}

interface Telling {
  readonly was: RunState;
  readonly said: readonly LogLine[];
  readonly isPick: boolean;
  frames(): readonly Frame[];
}

function tellingOf(content: Content, was: RunState, is: RunState, events: readonly ProfileEvent[]): Telling {
  const [before, after] = [viewFor(content, was), viewFor(content, is)];
  // Every action in a battle has events, so a battle that changes without any has been wound back.
  const isUndo = events.length === 0 && before.screen === 'battle';
  const lines = isUndo ? [TAKEN_BACK] : inScenes(content, [before, after], events, logLine);
  const told = isUndo || after.screen === 'battle' ? lines : withNews(content, after, events, lines);
  let frames: readonly Frame[] | undefined;
  return {
    was,
    isPick: before.screen === 'pick',
    said: withRepeatsCounted(told.filter((line) => line !== null)).slice(-LOG_LIMIT),
    frames() {
      const situation = situationOf(content, was);
      frames ??= situation ? framesOf(situation, after, events, lines) : [];
      return frames;
    },
  };
}

function withTelling(
  { log, fresh }: Told,
  { said, isPick }: Telling,
  events: readonly ProfileEvent[],
): Pick<Told, 'log' | 'fresh'> {
  const isNewBattle = events.some(({ type }) => type === 'battleStarted');
  // A list of cards to pick from has no room for news, which waits for the screen after it.
  const unread = Math.min(said.length + (isPick ? fresh : 0), LOG_LIMIT);
  return { log: [...(isNewBattle ? [] : log), ...said].slice(-LOG_LIMIT), fresh: unread };
}

/** What would have been told by now, had these steps been shown. */
function toldOf(content: Content, steps: readonly Transition[]): Told {
  let told: Told = { log: [], fresh: 0, frames: [], before: null };
  for (const [index, { state, events }] of steps.entries()) {
    const was = steps[index - 1]?.state;
    if (was) told = { ...told, ...withTelling(told, tellingOf(content, was, state, events), events) };
  }
  return told;
}

/** All who watch a game are given the same events and states, so each action is put into words once. */
const tellings = new WeakMap<readonly ProfileEvent[], Telling>();

/** What is left to show once the first frame is over. Frames whose time has passed meanwhile are dropped. */
export function framesAfter([, ...rest]: readonly Frame[], lateMs: number): readonly Frame[] {
  let left = lateMs;
  const first = rest.findIndex(({ ms }) => {
    left -= ms;
    return left < 0;
  });
  return first < 0 ? [] : rest.slice(first);
}

/** Tells what each action did, as a log and as frames. The game itself has already moved on, and never waits. */
export function useAnimation(session: Session, isAnimated: boolean, earlier: readonly Transition[] = []): Animation {
  const pace = usePace();
  const [told, setTold] = useState(() => toldOf(session.snapshot().content, earlier));
  const lastRun = useRef<RunState | null>(session.snapshot().run);

  const tell = useEffectEvent((events: readonly ProfileEvent[]) => {
    const { content } = session.snapshot();
    const [was, is] = [lastRun.current, session.snapshot().run];
    lastRun.current = is;
    if (!was || !is || (events.length === 0 && was.encounter === is.encounter)) return;
    const known = tellings.get(events);
    const telling = known?.was === was ? known : tellingOf(content, was, is, events);
    tellings.set(events, telling);
    const frames = isAnimated && pace.canAnimate() ? telling.frames() : [];
    setTold((sofar) => ({ ...withTelling(sofar, telling, events), frames, before: viewFor(content, was) }));
  });
  useEffect(() => session.subscribe((events) => tell(events)), [session]);

  const [frame] = told.frames;
  useEffect(() => {
    if (!frame) return undefined;
    const dueAt = pace.now() + frame.ms;
    return pace.showAfter(frame.ms, () => {
      const lateMs = pace.now() - dueAt;
      setTold((now) => (now.frames[0] === frame ? { ...now, frames: framesAfter(now.frames, lateMs) } : now));
    });
  }, [frame, pace]);

  const isShowing = frame !== undefined;
  const skip = useCallback(() => {
    if (isShowing) setTold((now) => ({ ...now, frames: [] }));
  }, [isShowing]);
  return { ...told, skip };
}

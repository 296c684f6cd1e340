import { useCallback, useEffect, useEffectEvent, useRef, useState } from 'react';
import { type ProfileEvent, type RunState, type View, viewOf } from '../../engine/index.ts';
import { situationOf } from '../details/situation.ts';
import type { Session } from '../session.ts';
import { type Frame, framesOf } from './frames.ts';
import { type LogLine, logLine } from './log.ts';
import { withRepeatsCounted } from './log-lines.ts';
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

/** Tells what each action did, as a log and as frames. The game itself has already moved on, and never waits. */
export function useAnimation(session: Session, isAnimated: boolean): Animation {
  const [told, setTold] = useState<Told>({ log: [], fresh: 0, frames: [], before: null });
  const lastRun = useRef<RunState | null>(session.snapshot().run);

  const tell = useEffectEvent((events: readonly ProfileEvent[]) => {
    const { content } = session.snapshot();
    const [was, is] = [lastRun.current, session.snapshot().run];
    lastRun.current = is;
    if (!was || !is || (events.length === 0 && was.encounter === is.encounter)) return;
    const [before, after] = [viewOf(content, was), viewOf(content, is)];
    // Every action in a battle has events, so a battle that changes without any has been wound back.
    const isUndo = events.length === 0 && before.screen === 'battle';
    const lines = isUndo ? [TAKEN_BACK] : inScenes(content, [before, after], events, logLine);
    const said = withRepeatsCounted(lines.filter((line) => line !== null)).slice(-LOG_LIMIT);
    const isNewBattle = events.some(({ type }) => type === 'battleStarted');
    const situation = isAnimated && situationOf(content, was);
    const frames = situation ? framesOf(situation, after, events, lines) : [];
    setTold(({ log }) => ({
      log: [...(isNewBattle ? [] : log), ...said].slice(-LOG_LIMIT),
      fresh: said.length,
      frames,
      before,
    }));
  });
  useEffect(() => session.subscribe((events) => tell(events)), [session]);

  const [frame] = told.frames;
  useEffect(() => {
    if (!frame) return undefined;
    const timer = setTimeout(
      () => setTold((now) => (now.frames[0] === frame ? { ...now, frames: now.frames.slice(1) } : now)),
      frame.ms,
    );
    return () => clearTimeout(timer);
  }, [frame]);

  const skip = useCallback(() => setTold((now) => (now.frames.length > 0 ? { ...now, frames: [] } : now)), []);
  return { ...told, skip };
}

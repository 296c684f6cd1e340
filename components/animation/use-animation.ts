import { useEffect, useEffectEvent, useRef, useState } from 'react';
import type { ProfileEvent, RunState, Transition } from '../../engine/index.ts';
import { usePace } from '../hooks/use-pace.ts';
import type { Session } from '../session.ts';
import { Playhead } from './playhead.ts';
import { type Told, tellingOf, toldOf, withTelling } from './telling.ts';
import type { Timeline } from './timeline.ts';

export interface Animation extends Told {
  /** Null while nothing is to move. */
  readonly playhead: Playhead | null;
  /** A timeline that stands in for the screen, because the screen holds something that it has yet to lead up to. */
  readonly cover: Timeline | undefined;
  skip(): void;
}

/** Tells what each action did, as a log and as motion. The game itself has already moved on, and never waits. */
export function useAnimation(session: Session, isAnimated: boolean, earlier: readonly Transition[] = []): Animation {
  const pace = usePace();
  const [told, setTold] = useState(() => toldOf(session.snapshot().content, earlier));
  const [cover, setCover] = useState<Timeline>();
  const [playhead] = useState(() => new Playhead(pace, () => setCover(undefined)));
  const lastRun = useRef<RunState | null>(session.snapshot().run);

  function play(timeline?: Timeline): void {
    if (!isAnimated) return;
    playhead.play(timeline);
    setCover(timeline?.coverMs ? timeline : undefined);
  }

  const tell = useEffectEvent((events: readonly ProfileEvent[]) => {
    const { content } = session.snapshot();
    const [was, is] = [lastRun.current, session.snapshot().run];
    lastRun.current = is;
    if (!was || !is || (events.length === 0 && was.encounter === is.encounter)) return;
    const telling = tellingOf(content, was, is, events);
    setTold((sofar) => withTelling(sofar, telling, events));
    // News from outside the battle does not interrupt it.
    if (is.encounter && was.encounter === is.encounter) return;
    playhead.total = telling.total;
    play(isAnimated && pace.canAnimate() ? telling.timeline() : undefined);
  });
  useEffect(() => session.subscribe((events) => tell(events)), [session]);

  useEffect(() => {
    if (!isAnimated) return undefined;
    playhead.play();
    return () => {
      playhead.stop();
      setCover(undefined);
    };
  }, [isAnimated, playhead]);

  return { ...told, playhead: isAnimated ? playhead : null, cover: isAnimated ? cover : undefined, skip: () => play() };
}

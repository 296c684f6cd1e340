import type { Cancel, Clock, Pace } from '../../components/hooks/use-pace.ts';
import type { Painter } from './painter.ts';
import type { Scheduler } from './scheduler.ts';

/** A link that has fallen behind gets no idle motion for this long. */
const SLOW_LINK_MS = 10_000;

interface Mounting {
  readonly clock: Clock;
  readonly scheduler: Scheduler;
  readonly painter: Painter;
  /** Whether the key that is under way will go unpainted. */
  isDeferring(): boolean;
  /** Makes a change, and renders and paints all that follows from it. */
  show(change: () => void): void;
}

/** Gives one game's motion the time that its link and the other games can spare. */
export function createPace({ clock, scheduler, painter, isDeferring, show }: Mounting): Pace {
  let behindAt = -Infinity;

  function isBehind(): boolean {
    const isBehindNow = painter.isBehind;
    if (isBehindNow) behindAt = clock.now();
    return isBehindNow;
  }

  function inSpareTurn(milliseconds: number, task: () => void): Cancel {
    let isWanted = true;
    const cancel = clock.after(milliseconds, () => scheduler.queueAnimation(() => isWanted && task()));
    return () => {
      isWanted = false;
      cancel();
    };
  }

  return {
    now: () => clock.now(),
    after: (milliseconds, run) => clock.after(milliseconds, run),
    canAnimate: () => !isBehind() && !scheduler.isBusy,
    canIdle: () => !isBehind() && clock.now() - behindAt > SLOW_LINK_MS && scheduler.hasTimeToSpare,
    defer(redraw) {
      if (isDeferring()) painter.defer(redraw);
      return isDeferring();
    },
    showAfter: (milliseconds, change) => inSpareTurn(milliseconds, () => show(change)),
    drawAfter: (milliseconds, advance) => inSpareTurn(milliseconds, () => painter.drawAgain(advance)),
  };
}

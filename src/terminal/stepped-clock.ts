import type { Cancel, Clock } from '../../components/hooks/use-pace.ts';

interface Timer {
  readonly at: number;
  run(): void;
}

/** A clock that moves only when it is told to, so the same keys always give the same frames. */
export class SteppedClock implements Clock {
  private time = 0;
  private readonly timers = new Set<Timer>();

  readonly now = (): number => this.time;

  readonly after = (milliseconds: number, run: () => void): Cancel => {
    const timer = { at: this.time + Math.max(0, milliseconds), run };
    this.timers.add(timer);
    return () => void this.timers.delete(timer);
  };

  /** When the next timer is due. It is Infinity once everything has come to rest. */
  get nextAt(): number {
    return Math.min(...[...this.timers].map(({ at }) => at));
  }

  /** Runs each timer at its own time, and waits for `settle` after it, since what follows may set another. */
  async advance(milliseconds: number, settle: () => Promise<void>): Promise<void> {
    const end = this.time + milliseconds;
    for (let at = this.nextAt; at <= end; at = this.nextAt) {
      this.time = at;
      for (const timer of [...this.timers]) if (timer.at <= at && this.timers.delete(timer)) timer.run();
      await settle();
    }
    this.time = end;
  }
}

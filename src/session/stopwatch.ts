const TICK_MS = 1000;
/** A tick this late means that the process was suspended or the machine asleep. */
const SUSPENDED_MS = 3000;
/** A player who has done nothing for this long has walked away. */
export const IDLE_MS = 120_000;

/** Measures time spent playing: not in menus, not suspended, and not away from the keyboard. */
export class Stopwatch {
  #isOn = false;
  #ticker: NodeJS.Timeout | undefined;
  #lastTick = 0;
  #sinceLap = 0;

  switchTo(isOn: boolean): void {
    this.#tick();
    this.#isOn = isOn;
    this.#restart();
  }

  /** The whole milliseconds played since the last lap. */
  lap(): number {
    this.#tick();
    const ms = Math.round(this.#sinceLap);
    this.#sinceLap = 0;
    this.#restart();
    return ms;
  }

  #restart(): void {
    this.#stop();
    this.#lastTick = performance.now();
    if (this.#isOn) this.#ticker = setInterval(() => this.#tick(), TICK_MS).unref();
  }

  #stop(): void {
    clearInterval(this.#ticker);
    this.#ticker = undefined;
  }

  #tick(): void {
    if (!this.#ticker) return;
    const now = performance.now();
    const gap = now - this.#lastTick;
    this.#lastTick = now;
    if (gap < SUSPENDED_MS) this.#sinceLap = Math.min(this.#sinceLap + gap, IDLE_MS);
    if (this.#sinceLap === IDLE_MS) this.#stop();
  }
}

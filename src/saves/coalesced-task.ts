import { setImmediate } from 'node:timers/promises';

/** Work that is done soon after it is asked for, never twice at once, and once for any number of requests. */
export class CoalescedTask {
  readonly #work: () => Promise<void>;
  #isWanted = false;
  #running: Promise<void> | null = null;

  constructor(work: () => Promise<void>) {
    this.#work = work;
  }

  /** Null when there is nothing to wait for. */
  get pending(): Promise<void> | null {
    return this.#running;
  }

  request(): void {
    this.#isWanted = true;
    this.#running ??= this.#run();
  }

  async #run(): Promise<void> {
    // The frame that shows the change goes first.
    await setImmediate();
    while (this.#isWanted) {
      this.#isWanted = false;
      await this.#work();
    }
    this.#running = null;
  }
}

/** Returns a queue whose pieces of work run one at a time, in the order that they came. */
export function takingTurns(): (work: () => Promise<void>) => Promise<void> {
  let last = Promise.resolve();
  return (work) => {
    const done = last.then(work);
    last = done.catch(() => {});
    return done;
  };
}

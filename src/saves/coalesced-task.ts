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

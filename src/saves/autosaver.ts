import { setImmediate } from 'node:timers/promises';

const RETRY_MS = 1000;

/** Runs a save soon after each request, never two at once, and again and again while it fails. */
export class Autosaver {
  readonly #save: () => Promise<boolean>;
  #isWanted = false;
  #isClosed = false;
  #running: Promise<void> | null = null;
  #retry: NodeJS.Timeout | undefined;

  /** `save` writes whatever is newest when it is called, and says whether it could. */
  constructor(save: () => Promise<boolean>) {
    this.#save = save;
  }

  request(): void {
    if (this.#isClosed) return;
    this.#isWanted = true;
    this.#running ??= this.#run();
  }

  /** Resolves once all that was requested is saved, or has failed one last time. */
  async close(): Promise<void> {
    if (this.#retry) this.request();
    this.#isClosed = true;
    await this.#running;
  }

  async #run(): Promise<void> {
    clearTimeout(this.#retry);
    this.#retry = undefined;
    // The frame that shows the change goes first.
    await setImmediate();
    let isSaved = true;
    while (this.#isWanted) {
      this.#isWanted = false;
      isSaved = await this.#save();
    }
    this.#running = null;
    if (!isSaved && !this.#isClosed) this.#retry = setTimeout(() => this.request(), RETRY_MS).unref();
  }
}

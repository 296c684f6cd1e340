import { setImmediate as nextTurn } from 'node:timers/promises';

/** The longest that telling people may keep a player's key waiting. */
const SLICE_MS = 4;

/** Those who follow a match. Each may draw when told of a change, so a crowd is told a few at a time. */
export class Audience {
  readonly #listeners = new Set<() => void>();
  readonly #untold = new Set<() => void>();
  #isTelling = false;

  constructor(private readonly onError: (error: unknown) => void) {}

  add(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => {
      this.#listeners.delete(listener);
      this.#untold.delete(listener);
    };
  }

  /** One who has yet to hear of the last change keeps their turn, and hears once of both. */
  tell(): void {
    for (const listener of this.#listeners) this.#untold.add(listener);
    if (!this.#isTelling) void this.#tellInSlices();
  }

  async #tellInSlices(): Promise<void> {
    this.#isTelling = true;
    let sliceEnd = 0;
    for (const listener of this.#untold) {
      if (performance.now() >= sliceEnd) {
        await nextTurn();
        sliceEnd = performance.now() + SLICE_MS;
      }
      // React renders in a microtask, which the wait lets count towards this slice.
      if (this.#untold.delete(listener)) await Promise.resolve().then(listener).catch(this.onError);
    }
    this.#isTelling = false;
  }
}

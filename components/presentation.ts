import { memoize } from '../engine/index.ts';
import type { Session } from './session.ts';

/** What a player's screens hold beyond the run itself, by name: a cursor, an aim, a lesson, the open pages. */
export class Presentation {
  readonly #values = new Map<string, unknown>();
  readonly #listeners = new Set<() => void>();

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  };

  read(name: string, otherwise: unknown): unknown {
    return this.#values.has(name) ? this.#values.get(name) : otherwise;
  }

  /** Holds a value until the function that it returns is called. */
  hold(name: string, value: unknown): () => void {
    this.#values.set(name, value);
    this.#announce();
    return () => {
      this.#values.delete(name);
      this.#announce();
    };
  }

  copy(original: Presentation): void {
    this.#values.clear();
    for (const [name, value] of original.#values) this.#values.set(name, value);
    this.#announce();
  }

  #announce(): void {
    for (const listener of [...this.#listeners]) listener();
  }
}

/** A player's session has the original, and each watcher's copy of that session has a copy. */
export const presentationOf = memoize((_: Session): Presentation => new Presentation());

import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { hashText } from './hash.ts';

/** A random stream at rest: plain JSON, so that it can live in the state. */
export type Stream = readonly number[];

/** Of one that a player gives. */
export const MAX_SEED_LENGTH = 100;

export function normaliseSeed(seed: string): string {
  return seed.normalize('NFC').trim().toLowerCase();
}

const SALTS = [0x811c9dc5 | 0, 0x2f6b8a13, 0x5d3e71c9, 0x74a1d2e7];

/** Each use of chance hashes the seed with its own name, so no roll can disturb another. */
export function deriveStream(seed: string, name: string): Stream {
  const text = `${seed}\n${name}`;
  return SALTS.map((salt) => {
    const hash = Math.imul(hashText(salt, text), 0x85ebca6b);
    return hash ^ (hash >>> 13);
  });
}

const FRACTION_STEPS = 2 ** 24;

/** What the rules may ask of chance. A rehearsal answers in its place, to try each way that things could go. */
export type Chooser = Pick<Dice, 'between' | 'pick' | 'weighted' | 'shuffle'>;

/** A stream in use. It never touches the `Stream` that it was opened from; store `stream()` to keep the place. */
export class Dice {
  readonly #generator: RandomGenerator;

  constructor(stream: Stream) {
    this.#generator = xoroshiro128plusFromState(stream);
  }

  stream(): Stream {
    return this.#generator.getState();
  }

  /** Both ends are included. */
  between(low: number, high: number): number {
    return uniformInt(this.#generator, low, high);
  }

  /** From 0 up to, but never, 1. */
  fraction(): number {
    return this.between(0, FRACTION_STEPS - 1) / FRACTION_STEPS;
  }

  pick<Item>(items: readonly Item[]): Item | undefined {
    return items.length > 0 ? items[this.between(0, items.length - 1)] : undefined;
  }

  weighted<Item>(items: readonly Item[], weightOf: (item: Item) => number): Item | undefined {
    let roll = this.fraction() * items.reduce((total, item) => total + weightOf(item), 0);
    for (const item of items) {
      roll -= weightOf(item);
      if (roll < 0) return item;
    }
    return items.at(-1);
  }

  shuffle<Item>(items: readonly Item[]): Item[] {
    const shuffled = items.slice();
    for (let last = shuffled.length - 1; last > 0; last--) {
      const other = this.between(0, last);
      const held = shuffled[last] as Item;
      shuffled[last] = shuffled[other] as Item;
      shuffled[other] = held;
    }
    return shuffled;
  }
}

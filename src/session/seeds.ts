import { randomInt } from 'node:crypto';

/** No letter or digit that is easily read as another. */
const SEED_CHARACTERS = 'abcdefghjkmnpqrstuvwxyz23456789';
const SEED_LENGTH = 7;

export function freshSeed(previous: string | null, below: (limit: number) => number = randomInt): string {
  const seed = Array.from({ length: SEED_LENGTH }, () => SEED_CHARACTERS[below(SEED_CHARACTERS.length)]).join('');
  return seed === previous ? freshSeed(previous, below) : seed;
}

export const dailySeedFor = (date: Date): string => `daily-${date.toISOString().slice(0, 10)}`;

export const isDailySeed = (seed: string): boolean => /^daily-\d{4}-\d\d-\d\d$/.test(seed);

import { freshSeed } from './seeds.ts';
import { Stopwatch } from './stopwatch.ts';

export type RunTimer = Pick<Stopwatch, 'switchTo' | 'lap'>;

/** All that a session takes from outside the game, apart from files. */
export interface World {
  now(): Date;
  freshSeed(previous: string | null): string;
  createRunTimer(): RunTimer;
}

export const REAL_WORLD: World = { now: () => new Date(), freshSeed, createRunTimer: () => new Stopwatch() };

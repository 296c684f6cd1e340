import * as z from 'zod';
import { memoize } from '../common/helpers.ts';
import { Dice, deriveStream, normaliseSeed } from '../common/random.ts';
import { type Content, lookUp } from '../content/content.ts';
import type { TwistDef } from '../content/schemas/twists.ts';
import type { Tuning } from '../content/schemas/world.ts';
import { merge } from '../content/walk.ts';
import type { RunRules } from '../state/run.ts';

const DAILY_PREFIX = 'daily-';
const TWISTS_A_DAY = [2, 3] as const;

/** The rules of Notoriety, lowest step first. */
export const stepsOf = memoize(({ twists }: Content): readonly TwistDef[] =>
  [...twists.values()].filter(({ notoriety }) => notoriety).sort((a, b) => (a.notoriety ?? 0) - (b.notoriety ?? 0)),
);

export const stepsUpTo = (content: Content, step: number): TwistDef[] =>
  stepsOf(content).filter(({ notoriety = 0 }) => notoriety <= step);

export const highestNotoriety = (content: Content): number => stepsOf(content).at(-1)?.notoriety ?? 0;

/** Draws up to `count` entries, no two of one group, and gives them in the order that they came in. */
export function drawFromGroups<Entry extends { readonly group?: string | undefined }>(
  dice: Dice,
  entries: readonly Entry[],
  count: number,
): Entry[] {
  const drawn = dice
    .shuffle(entries)
    .filter(({ group }, index, all) => !group || all.findIndex((other) => other.group === group) === index)
    .slice(0, count);
  return entries.filter((entry) => drawn.includes(entry));
}

export interface Daily {
  /** As in 2030-03-01. */
  readonly date: string;
  readonly character: string | undefined;
  readonly twists: readonly string[];
}

/** What a day's seed brings. Null for any other seed, and under content with no twists for the daily. */
export function dailyOf(content: Content, givenSeed: string): Daily | null {
  const seed = normaliseSeed(givenSeed);
  const date = seed.slice(DAILY_PREFIX.length);
  if (!seed.startsWith(DAILY_PREFIX) || !z.iso.date().safeParse(date).success) return null;
  const pool = [...content.twists.values()].filter(({ notoriety, pooled }) => !notoriety && pooled !== false);
  if (pool.length === 0) return null;
  const dice = new Dice(deriveStream(seed, 'daily'));
  const character = dice.pick([...content.characters.keys()]);
  return { date, character, twists: drawFromGroups(dice, pool, dice.between(...TWISTS_A_DAY)).map(({ id }) => id) };
}

/** The twists in force, in the order that they apply: the steps of Notoriety, and then the run's own. */
export function twistsOf(content: Content, { notoriety, twists }: Pick<RunRules, 'notoriety' | 'twists'>): TwistDef[] {
  const steps = notoriety ? stepsUpTo(content, notoriety) : [];
  return twists ? steps.concat(twists.map((id) => lookUp(content.twists, id))) : steps;
}

/** These tables are no mechanic, and may be missing only because they are empty. */
const BY_TELL = ['tells', 'fedAt'];

/** A twist gives only part of a mechanic's fields, so it leaves alone a mechanic that is switched off. */
export function withTwist(tuning: Tuning, twist: TwistDef): Tuning {
  const changes = Object.entries(twist.tuning ?? {}).filter(([field]) => BY_TELL.includes(field) || field in tuning);
  return changes.length > 0 ? (merge(tuning, Object.fromEntries(changes)) as Tuning) : tuning;
}

import { sumBy } from '../common/helpers.ts';
import type { Content } from '../content/content.ts';
import { DEFAULT_CHARACTER } from '../run/rules.ts';
import type { RunRecord } from '../state/profile.ts';

/** Statistics leave out runs under other rules, second tries at a daily, and matches. */
export const isComparable = ({ packs, daily, isMatch }: RunRecord): boolean =>
  packs.length === 0 && !daily?.isPractice && !isMatch;

/** A record that names no character is from when there was only one. */
export const playedAs = ({ characters }: Content, { character }: Pick<RunRecord, 'character'>): string =>
  character ?? characters.get(DEFAULT_CHARACTER)?.name ?? '';

/** How a set of runs went. A best is null if no run has one. */
export interface Summary {
  readonly runs: number;
  readonly wins: number;
  readonly playedMs: number;
  readonly quickestWinMs: number | null;
  readonly bestScore: number | null;
  /** The highest Notoriety at which one was won. */
  readonly highestWin: number | null;
  readonly streak: number;
  readonly bestStreak: number;
}

const highest = (values: readonly number[]): number | null =>
  values.length > 0 ? values.reduce((a, b) => Math.max(a, b)) : null;

/** `records` come newest first, as the history gives them. An abandoned run is not a win, and ends a streak. */
export function summarise(records: readonly RunRecord[]): Summary {
  const wins = records.filter(({ result }) => result === 'victory');
  const streaks = [0];
  for (const { result } of records) streaks.push(result === 'victory' ? (streaks.pop() ?? 0) + 1 : 0);
  return {
    runs: records.length,
    wins: wins.length,
    playedMs: sumBy(records, ({ elapsedMs }) => elapsedMs),
    quickestWinMs: wins.map(({ elapsedMs }) => elapsedMs).sort((a, b) => a - b)[0] ?? null,
    bestScore: highest(records.flatMap(({ score }) => score?.total ?? [])),
    highestWin: highest(wins.map(({ notoriety = 0 }) => notoriety)),
    streak: streaks[0] ?? 0,
    bestStreak: highest(streaks) ?? 0,
  };
}

/** Sums up the runs under each key that they have. The keys in `first` come first, even with no runs. */
export function summariseBy<Key>(
  records: readonly RunRecord[],
  keysOf: (record: RunRecord) => readonly Key[],
  first: readonly Key[] = [],
): [Key, Summary][] {
  const groups = new Map(first.map((key): [Key, RunRecord[]] => [key, []]));
  for (const record of records) {
    for (const key of keysOf(record)) {
      if (!groups.get(key)?.push(record)) groups.set(key, [record]);
    }
  }
  return Array.from(groups, ([key, group]) => [key, summarise(group)]);
}

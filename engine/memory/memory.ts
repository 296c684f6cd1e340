import type { Complete } from '../common/frozen.ts';
import { memoize } from '../common/helpers.ts';
import type { CardType } from '../content/schemas/primitives.ts';
import { type Counter, FACT_TYPES, type FactType } from '../content/schemas/tells.ts';
import type { Memory, PlayerMemory, TurnTally } from '../state/memory.ts';
import { countersOf, type Tells } from './tells.ts';

/** A fact's type as a number, which finds its counters at once. */
export const FACT = Object.fromEntries([...FACT_TYPES, 'turnOver'].map((type, place) => [type, place])) as Readonly<
  Record<FactType | 'turnOver', number>
>;

/** One thing that the enemies saw. A counter's `where` is matched against the rest of its fields. */
export interface Fact {
  readonly type: number;
  readonly amount: number;
  readonly from: string | undefined;
  readonly atLowHp: boolean | undefined;
  readonly cardType: CardType | undefined;
  readonly tags: readonly string[] | undefined;
  readonly gaveBlock: boolean | undefined;
}

export const tallyName = ({ field, thisTurn }: Counter): string => thisTurn ?? field;

const talliesOf = memoize((tells: Tells): string[] => [...tells.values()].flatMap(countersOf).map(tallyName));

/** A counter with all that is asked of it worked out, and in one shape, since these are read for every card. */
export interface Tracked {
  readonly field: string;
  readonly tally: string;
  /** The place of its tally in `Memory.turn`. */
  readonly slot: number;
  readonly lifetime: Counter['lifetime'];
  readonly sums: boolean;
  readonly keepsLargest: boolean;
  readonly canBreak: boolean;
  readonly isLive: boolean;
  readonly isStreak: boolean;
  readonly where: Complete<NonNullable<Counter['where']>>;
}

export function tracked(tells: Tells, counter: Counter): Tracked {
  const { field, lifetime, count, where: { cardType, tag, gaveBlock, atLowHp, from } = {} } = counter;
  const tally = tallyName(counter);
  return {
    field,
    tally,
    slot: talliesOf(tells).indexOf(tally),
    lifetime,
    sums: count === 'sum',
    keepsLargest: count === 'largest',
    canBreak: lifetime === 'unbroken',
    isLive: lifetime === 'battle' || lifetime === 'unbroken',
    isStreak: lifetime === 'turnsWith' || lifetime === 'turnsWithout',
    where: { cardType, tag, gaveBlock, atLowHp, from },
  };
}

/** How the facts of one run are counted. */
export interface Counting {
  readonly tells: Tells;
  readonly all: readonly Tracked[];
  readonly byFact: readonly (readonly Tracked[])[];
  /** Those that change at settlement. */
  readonly settled: readonly Tracked[];
  readonly empty: Memory;
}

export const countingOf = memoize((tells: Tells): Counting => {
  const counters = [...tells.values()].flatMap(countersOf);
  const all = counters.map((counter) => tracked(tells, counter));
  const byFact = FACT_TYPES.map((type) => all.filter((_, place) => counters[place]?.events.includes(type)));
  const snapshot = Object.fromEntries(all.map(({ field }) => [field, 0]));
  const empty: Memory = { snapshot, turn: all.map(() => 0) };
  return { tells, all, byFact, settled: all.filter(({ isLive }) => !isLive), empty };
});

/** This turn's tallies by name. */
export function tallyOf(tells: Tells, { turn }: Memory): TurnTally {
  const named = countingOf(tells).all.map(({ tally, slot, isStreak }) => [
    tally,
    isStreak ? turn[slot] === 1 : turn[slot],
  ]);
  return Object.fromEntries(named);
}

export const talliedAs = (tells: Tells, { turn }: Memory, tally: string): number =>
  turn[talliesOf(tells).indexOf(tally)] ?? 0;

/** The memory that a view was taken from. */
export function memoryFrom(tells: Tells, snapshot: PlayerMemory, tally: TurnTally): Memory {
  return { snapshot, turn: talliesOf(tells).map((name) => Number(tally[name] ?? 0)) };
}

export const emptyMemory = (tells: Tells): Memory => countingOf(tells).empty;

/** The way in for values that did not come from `remember`, which can only count upwards. */
export function createSnapshot(tells: Tells, values: PlayerMemory = {}): PlayerMemory {
  for (const [field, value] of Object.entries(values)) {
    if (!Number.isInteger(value) || value < 0) throw new RangeError(`${field} must be a whole number, 0 or more`);
  }
  return Object.freeze({ ...emptyMemory(tells).snapshot, ...values });
}

function fits({ where: { cardType, tag, gaveBlock, atLowHp, from } }: Tracked, fact: Fact): boolean {
  return (
    (cardType === undefined || cardType === fact.cardType) &&
    (tag === undefined || fact.tags?.includes(tag) === true) &&
    (gaveBlock === undefined || gaveBlock === fact.gaveBlock) &&
    (atLowHp === undefined || atLowHp === fact.atLowHp) &&
    (from === undefined || (from as readonly unknown[]).includes(fact.from))
  );
}

function counted({ sums, keepsLargest }: Tracked, before: number, { amount }: Fact): number {
  return keepsLargest ? Math.max(before, amount) : before + (sums ? amount : 1);
}

/** Returns a new memory. The old one, and any snapshot taken from it, stay as they were. */
export function remember(counting: Counting, memory: Memory, fact: Fact): Memory {
  if (fact.type === FACT.turnOver) return settle(counting, memory);
  // Each is copied only once something changes in it, since this runs for every card.
  let snapshot: Record<string, number> | undefined;
  let turn: number[] | undefined;
  for (const counter of counting.byFact[fact.type] ?? []) {
    const { field, slot, canBreak } = counter;
    const isFitting = fits(counter, fact);
    if (!isFitting && !canBreak) continue;
    let live = 0;
    if (counter.isLive) {
      const before = memory.snapshot[field] ?? 0;
      live = isFitting ? counted(counter, before, fact) : 0;
      if (live !== before) {
        snapshot ??= { ...memory.snapshot };
        snapshot[field] = live;
      }
    }
    if (!isFitting) continue;
    const before = memory.turn[slot] ?? 0;
    const after = counter.isStreak ? 1 : canBreak ? Math.max(before, live) : counted(counter, before, fact);
    if (after === before) continue;
    turn ??= memory.turn.slice();
    turn[slot] = after;
  }
  return snapshot || turn ? { snapshot: snapshot ?? memory.snapshot, turn: turn ?? memory.turn } : memory;
}

/** What a counter that waits for settlement will then hold. */
export function settledValue({ field, slot, lifetime }: Tracked, { snapshot, turn }: Memory): number {
  const value = turn[slot] ?? 0;
  if (lifetime === 'turn') return value;
  return value > 0 === (lifetime === 'turnsWith') ? (snapshot[field] ?? 0) + 1 : 0;
}

function settle({ settled, empty }: Counting, memory: Memory): Memory {
  const snapshot = { ...memory.snapshot };
  for (const counter of settled) snapshot[counter.field] = settledValue(counter, memory);
  return { snapshot, turn: empty.turn };
}

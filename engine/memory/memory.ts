import type { Complete } from '../common/frozen.ts';
import { memoize } from '../common/helpers.ts';
import type { CardType } from '../content/schemas/primitives.ts';
import type { Counter, FactType } from '../content/schemas/tells.ts';
import type { Memory, PlayerMemory } from '../state/memory.ts';
import { countersOf, type Tells } from './tells.ts';

/** One thing that the enemies saw. A counter's `where` is matched against the rest of its fields. */
export interface Fact {
  readonly type: FactType | 'turnOver';
  readonly amount: number;
  readonly cardType?: CardType;
  readonly tags?: readonly string[];
  readonly gaveBlock?: boolean;
  readonly atLowHp?: boolean;
  readonly from?: string;
}

export const tallyName = ({ field, thisTurn }: Counter): string => thisTurn ?? field;

/** A counter with all that is asked of it worked out, and in one shape, since these are read for every card. */
export interface Tracked {
  readonly field: string;
  readonly tally: string;
  readonly lifetime: Counter['lifetime'];
  readonly count: Counter['count'];
  readonly isLive: boolean;
  readonly isStreak: boolean;
  readonly where: Complete<NonNullable<Counter['where']>>;
}

export function tracked(counter: Counter): Tracked {
  const { field, lifetime, count, where: { cardType, tag, gaveBlock, atLowHp, from } = {} } = counter;
  const isLive = lifetime === 'battle' || lifetime === 'unbroken';
  const isStreak = lifetime === 'turnsWith' || lifetime === 'turnsWithout';
  return {
    field,
    tally: tallyName(counter),
    lifetime,
    count,
    isLive,
    isStreak,
    where: { cardType, tag, gaveBlock, atLowHp, from },
  };
}

/** How the facts of one run are counted. */
export interface Counting {
  readonly byFact: ReadonlyMap<string, readonly Tracked[]>;
  /** Those that change at settlement. */
  readonly settled: readonly Tracked[];
  readonly empty: Memory;
}

export const countingOf = memoize((tells: Tells): Counting => {
  const byFact = new Map<string, Tracked[]>();
  const counters = [...tells.values()].flatMap(countersOf).map((counter) => {
    const it = tracked(counter);
    for (const type of new Set(counter.events)) byFact.set(type, [...(byFact.get(type) ?? []), it]);
    return it;
  });
  const snapshot = Object.fromEntries(counters.map(({ field }) => [field, 0]));
  const turn = Object.fromEntries(counters.map(({ tally, isStreak }) => [tally, isStreak ? false : 0]));
  // Parsed afresh, since V8 copies an object fastest when it was made whole.
  const empty: Memory = JSON.parse(JSON.stringify({ snapshot, turn }));
  return { byFact, settled: counters.filter(({ isLive }) => !isLive), empty };
});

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

function counted({ count }: Tracked, before: number, { amount }: Fact): number {
  return count === 'largest' ? Math.max(before, amount) : before + (count === 'sum' ? amount : 1);
}

/** Returns a new memory. The old one, and any snapshot taken from it, stay as they were. */
export function remember(counting: Counting, memory: Memory, fact: Fact): Memory {
  if (fact.type === 'turnOver') return settle(counting, memory);
  // Each is copied only once something changes in it, since this runs for every card.
  let snapshot: Record<string, number> | undefined;
  let turn: Record<string, number | boolean> | undefined;
  for (const counter of counting.byFact.get(fact.type) ?? []) {
    const { field, tally, lifetime } = counter;
    const isFitting = fits(counter, fact);
    if (!isFitting && lifetime !== 'unbroken') continue;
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
    const before = memory.turn[tally];
    const sofar = typeof before === 'number' ? before : 0;
    const after = counter.isStreak || (lifetime === 'unbroken' ? Math.max(sofar, live) : counted(counter, sofar, fact));
    if (after === before) continue;
    turn ??= { ...memory.turn };
    turn[tally] = after;
  }
  return snapshot || turn ? { snapshot: snapshot ?? memory.snapshot, turn: turn ?? memory.turn } : memory;
}

/** What a counter that waits for settlement will then hold. */
export function settledValue({ field, tally, lifetime }: Tracked, { snapshot, turn }: Memory): number {
  const value = turn[tally];
  if (lifetime === 'turn') return typeof value === 'number' ? value : 0;
  return (value === true) === (lifetime === 'turnsWith') ? (snapshot[field] ?? 0) + 1 : 0;
}

function settle({ settled, empty }: Counting, memory: Memory): Memory {
  const snapshot = { ...memory.snapshot };
  for (const counter of settled) snapshot[counter.field] = settledValue(counter, memory);
  return { snapshot, turn: empty.turn };
}

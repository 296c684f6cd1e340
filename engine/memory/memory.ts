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
export const isStreak = ({ lifetime }: Counter): boolean => lifetime === 'turnsWith' || lifetime === 'turnsWithout';

interface Counting {
  readonly byFact: ReadonlyMap<string, readonly Counter[]>;
  /** Those that change at settlement. */
  readonly settled: readonly Counter[];
  readonly empty: Memory;
}

const countingOf = memoize((tells: Tells): Counting => {
  const counters = [...tells.values()].flatMap(countersOf);
  const byFact = new Map<string, Counter[]>();
  for (const counter of counters) {
    for (const type of counter.events) byFact.set(type, [...(byFact.get(type) ?? []), counter]);
  }
  const snapshot = Object.fromEntries(counters.map(({ field }) => [field, 0]));
  const turn = Object.fromEntries(counters.map((counter) => [tallyName(counter), isStreak(counter) ? false : 0]));
  const settled = counters.filter((counter) => counter.lifetime === 'turn' || isStreak(counter));
  return { byFact, settled, empty: { snapshot, turn } };
});

export const emptyMemory = (tells: Tells): Memory => countingOf(tells).empty;

/** The way in for values that did not come from `remember`, which can only count upwards. */
export function createSnapshot(tells: Tells, values: PlayerMemory = {}): PlayerMemory {
  for (const [field, value] of Object.entries(values)) {
    if (!Number.isInteger(value) || value < 0) throw new RangeError(`${field} must be a whole number, 0 or more`);
  }
  return Object.freeze({ ...emptyMemory(tells).snapshot, ...values });
}

function fits({ where }: Counter, fact: Fact): boolean {
  if (!where) return true;
  const { cardType, tag, gaveBlock, atLowHp, from } = where;
  return (
    (cardType === undefined || cardType === fact.cardType) &&
    (tag === undefined || fact.tags?.includes(tag) === true) &&
    (gaveBlock === undefined || gaveBlock === fact.gaveBlock) &&
    (atLowHp === undefined || atLowHp === fact.atLowHp) &&
    (from === undefined || from.some((kind) => kind === fact.from))
  );
}

function counted({ count }: Counter, before: number, { amount }: Fact): number {
  return count === 'largest' ? Math.max(before, amount) : before + (count === 'sum' ? amount : 1);
}

/** Returns a new memory. The old one, and any snapshot taken from it, stay as they were. */
export function remember(tells: Tells, memory: Memory, fact: Fact): Memory {
  if (fact.type === 'turnOver') return settle(tells, memory);
  // Each is copied only once something changes in it, since this runs for every card.
  let snapshot: Record<string, number> | undefined;
  let turn: Record<string, number | boolean> | undefined;
  for (const counter of countingOf(tells).byFact.get(fact.type) ?? []) {
    const { field, lifetime } = counter;
    const isFitting = fits(counter, fact);
    if (!isFitting && lifetime !== 'unbroken') continue;
    const before = memory.snapshot[field] ?? 0;
    const isLive = lifetime === 'battle' || lifetime === 'unbroken';
    const after = !isLive ? before : isFitting ? counted(counter, before, fact) : 0;
    if (after !== before) {
      snapshot ??= { ...memory.snapshot };
      snapshot[field] = after;
    }
    if (!isFitting) continue;
    const name = tallyName(counter);
    const sofar = Number(memory.turn[name] ?? 0);
    turn ??= { ...memory.turn };
    turn[name] =
      isStreak(counter) || (lifetime === 'unbroken' ? Math.max(sofar, after) : counted(counter, sofar, fact));
  }
  return snapshot || turn ? { snapshot: snapshot ?? memory.snapshot, turn: turn ?? memory.turn } : memory;
}

/** What a counter that waits for settlement will then hold. */
export function settledValue(counter: Counter, { snapshot, turn }: Memory): number {
  const tally = turn[tallyName(counter)];
  if (counter.lifetime === 'turn') return Number(tally ?? 0);
  return Boolean(tally) === (counter.lifetime === 'turnsWith') ? (snapshot[counter.field] ?? 0) + 1 : 0;
}

function settle(tells: Tells, memory: Memory): Memory {
  const { settled, empty } = countingOf(tells);
  const snapshot = { ...memory.snapshot };
  for (const counter of settled) snapshot[counter.field] = settledValue(counter, memory);
  return { snapshot, turn: empty.turn };
}

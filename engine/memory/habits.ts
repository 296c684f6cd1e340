import { memoize } from '../common/helpers.ts';
import type { TellId } from '../content/schemas/primitives.ts';
import type { BattleState } from '../state/battle.ts';
import type { Memory } from '../state/memory.ts';
import { settledValue, type Tracked, tracked } from './memory.ts';
import type { Tells } from './tells.ts';

export type Leanings = NonNullable<BattleState['leanings']>;

interface Habit {
  readonly id: TellId;
  readonly counters: readonly Tracked[];
  readonly fedAt: number;
  readonly outweighs: { readonly slot: number; readonly times: number } | undefined;
}

const habitsOf = memoize((tells: Tells): Habit[] =>
  [...tells.values()].map(({ id, counters, threshold, fedAt = threshold, outweighs }) => ({
    id,
    counters: counters.map((counter) => tracked(tells, counter)),
    fedAt,
    outweighs: outweighs && { slot: tracked(tells, outweighs.counter).slot, times: outweighs.times },
  })),
);

/** How much of a habit this turn alone holds. A streak counts only once the turn is over. */
function amountIn({ counters, outweighs }: Habit, memory: Memory, isOver: boolean): number {
  let amount = 0;
  for (const counter of counters) {
    if (!counter.isStreak) amount = Math.max(amount, memory.turn[counter.slot] ?? 0);
    else if (isOver) amount = Math.max(amount, settledValue(counter, memory));
  }
  return outweighs && amount <= outweighs.times * (memory.turn[outweighs.slot] ?? 0) ? 0 : amount;
}

/** Adds the turn in `memory`. It counts the habits that the turn fed, whether or not they show or are watched. */
export function withTurn(tells: Tells, before: Leanings, memory: Memory, isOver: boolean): Leanings {
  const leanings = before.slice();
  for (const habit of habitsOf(tells)) {
    const amount = amountIn(habit, memory, isOver);
    if (amount < habit.fedAt) continue;
    let place = 0;
    while (place < leanings.length && leanings[place]?.tell !== habit.id) place++;
    const sofar = leanings[place];
    leanings[place] = {
      tell: habit.id,
      turns: (sofar?.turns ?? 0) + 1,
      weight: (sofar?.weight ?? 0) + amount / habit.fedAt,
    };
  }
  return leanings;
}

/** The habit that would get the mark if the battle ended now. */
export function leadingHabit(tells: Tells, { leanings = [], memory }: BattleState): TellId | null {
  const ranked = withTurn(tells, leanings, memory, false).toSorted(
    (a, b) => b.turns - a.turns || b.weight - a.weight || (a.tell < b.tell ? -1 : 1),
  );
  return ranked[0]?.tell ?? null;
}

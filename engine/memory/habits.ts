import { memoize } from '../common/helpers.ts';
import type { TellId } from '../content/schemas/primitives.ts';
import type { BattleState } from '../state/battle.ts';
import type { Memory } from '../state/memory.ts';
import { settledValue, type Tracked, tallyName, tracked } from './memory.ts';
import type { Tells } from './tells.ts';

export type Leanings = NonNullable<BattleState['leanings']>;

interface Habit {
  readonly id: TellId;
  readonly counters: readonly Tracked[];
  readonly fedAt: number;
  readonly outweighs: { readonly tally: string; readonly times: number } | undefined;
}

const habitsOf = memoize((tells: Tells): Habit[] =>
  [...tells.values()].map(({ id, counters, threshold, fedAt = threshold, outweighs }) => ({
    id,
    counters: counters.map(tracked),
    fedAt,
    outweighs: outweighs && { tally: tallyName(outweighs.counter), times: outweighs.times },
  })),
);

/** How much of a habit this turn alone holds. A streak counts only once the turn is over. */
function amountIn({ counters, outweighs }: Habit, memory: Memory, isOver: boolean): number {
  let amount = 0;
  for (const counter of counters) {
    const own = counter.isStreak ? isOver && settledValue(counter, memory) : memory.turn[counter.tally];
    if (typeof own === 'number' && own > amount) amount = own;
  }
  return outweighs && amount <= outweighs.times * Number(memory.turn[outweighs.tally] ?? 0) ? 0 : amount;
}

/** Adds the turn in `memory`. It counts the habits that the turn fed, whether or not they show or are watched. */
export function withTurn(tells: Tells, before: Leanings, memory: Memory, isOver: boolean): Leanings {
  let leanings = before;
  for (const habit of habitsOf(tells)) {
    const amount = amountIn(habit, memory, isOver);
    if (amount < habit.fedAt) continue;
    const place = leanings.findIndex(({ tell }) => tell === habit.id);
    const { turns = 0, weight = 0 } = leanings[place] ?? {};
    const fed = { tell: habit.id, turns: turns + 1, weight: weight + amount / habit.fedAt };
    leanings = place < 0 ? [...leanings, fed] : leanings.with(place, fed);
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

import type { TellId } from '../content/schemas/primitives.ts';
import type { TellDef } from '../content/schemas/tells.ts';
import type { BattleState } from '../state/battle.ts';
import type { Memory } from '../state/memory.ts';
import { isStreak, settledValue, tallyName } from './memory.ts';
import type { Tells } from './tells.ts';

export type Leanings = NonNullable<BattleState['leanings']>;

/** How much of a habit this turn alone holds, as a share of what it takes to feed it. */
function helping(
  { counters, outweighs, threshold, fedAt = threshold }: TellDef,
  memory: Memory,
  isOver: boolean,
): number {
  let amount = 0;
  for (const counter of counters) {
    const own = isStreak(counter)
      ? isOver
        ? settledValue(counter, memory)
        : 0
      : Number(memory.turn[tallyName(counter)] ?? 0);
    amount = Math.max(amount, own);
  }
  const isOutweighed = outweighs && amount <= outweighs.times * Number(memory.turn[tallyName(outweighs.counter)] ?? 0);
  return isOutweighed ? 0 : amount / fedAt;
}

/** Adds the turn in `memory`. It counts the habits that the turn fed, whether or not they show or are watched. */
export function withTurn(
  tells: Tells,
  before: Leanings | undefined,
  memory: Memory,
  isOver: boolean,
): Leanings | undefined {
  let leanings = before;
  for (const tell of tells.values()) {
    const share = helping(tell, memory, isOver);
    if (share < 1) continue;
    const { turns = 0, weight = 0 } = leanings?.[tell.id] ?? {};
    leanings = { ...leanings, [tell.id]: { turns: turns + 1, weight: weight + share } };
  }
  return leanings;
}

/** The habit that would get the mark if the battle ended now. */
export function leadingHabit(tells: Tells, { leanings, memory }: BattleState): TellId | null {
  const ranked = Object.entries(withTurn(tells, leanings, memory, false) ?? {}).sort(
    ([one, a], [other, b]) => b.turns - a.turns || b.weight - a.weight || (one < other ? -1 : 1),
  );
  return ranked[0]?.[0] ?? null;
}

import { lookUp } from '../content/content.ts';
import type { TellId } from '../content/schemas/primitives.ts';
import type { Tuning } from '../content/schemas/world.ts';
import { type Tells, tellProgress } from '../memory/tells.ts';
import type { PlayerMemory } from '../state/memory.ts';

const filled = (words: string, count: number): string =>
  words.replaceAll('{n}', `${count}`).replaceAll('(s)', count === 1 ? '' : 's');

export function tellRule(tells: Tells, { lowHp }: Tuning, tell: TellId): string {
  const { rule, threshold } = lookUp(tells, tell);
  return filled(rule, threshold).replaceAll('{lowHp}', `${Math.round(lowHp * 100)}%`);
}

/** How far off a tell is, as in "2 more attacks", or, once it is full, what would end it. */
export function distanceText(tells: Tells, tell: TellId, memory: PlayerMemory): string {
  const { toGo, toEnd, outweighs, counters } = lookUp(tells, tell);
  const { value, needed } = tellProgress(tell, memory, tells);
  if (value < needed) return filled(toGo, needed - value);
  const lasts = counters.every(({ lifetime }) => lifetime === 'battle');
  if (!toEnd) return lasts ? 'Full for the rest of the battle' : 'Full next turn';
  const counterweight = outweighs && Math.ceil(value / outweighs.times) - (memory[outweighs.counter.field] ?? 0);
  return filled(toEnd, counterweight ?? value - needed + 1);
}

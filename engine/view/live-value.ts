import type { BattleContext } from '../battle/context.ts';
import { blockOf, damageOf } from '../battle/damage.ts';
import { findFighter } from '../battle/fighters.ts';
import { amountOf } from '../battle/measures.ts';
import type { Effect } from '../content/schemas/effects.ts';
import type { Cause } from '../state/battle.ts';

/** The number that an effect would come to just now, against the cause's target if that is whom it hits. */
export function liveValue(board: BattleContext, cause: Cause, effect: Effect | undefined): number {
  if (!effect || !('value' in effect)) return 0;
  const base = amountOf(board, cause, effect.value);
  if (effect.type === 'BLOCK') return blockOf(board, cause, base);
  if (effect.type !== 'DAMAGE') return base;
  const victim = effect.target === 'self' ? cause.source : cause.target;
  return damageOf(board, cause, base, findFighter(board, victim));
}

import type { BattleContext } from '../battle/context.ts';
import { distanceOf, isTargetable } from '../battle/fighters.ts';
import type { Enemy } from '../battle/state.ts';
import type { DroidDef } from '../content/schemas/items.ts';
import { bonusOf } from '../run/modifiers.ts';

export function rangeOf(board: BattleContext, droid: DroidDef): number {
  return Math.max(0, droid.maxRange + bonusOf(board, board.battle.player, 'droidRange'));
}

/** The enemy that a droid would shoot. Of two at one distance, it takes the one further forward. */
export function scanForTarget(board: BattleContext, droid: DroidDef): Enemy | undefined {
  const range = rangeOf(board, droid);
  const direction = droid.aim === 'nearest' ? 1 : -1;
  return board.battle.enemies
    .filter((enemy) => isTargetable(board, enemy) && distanceOf(board, enemy) <= range)
    .sort((a, b) => direction * (distanceOf(board, a) - distanceOf(board, b)))[0];
}

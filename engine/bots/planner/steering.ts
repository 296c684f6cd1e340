import { isTargetable } from '../../battle/fighters.ts';
import { isUnderCover } from '../../battle/file.ts';
import { type Content, lookUp } from '../../content/content.ts';
import { factorOf } from '../../run/modifiers.ts';
import type { Action } from '../../state/actions.ts';
import type { RunState } from '../../state/run.ts';
import { after, battleOf, END_TURN } from '../imagined-run.ts';
import { WEIGHTS } from '../weights.ts';

export const isSteering = ({ type }: Action): boolean => type === 'forge' || type === 'lieLow';

/**
 * The card that blows a cover, while it is better kept. A search of one turn cannot see it grow, and would play it at
 * once. So it waits until it has grown and the boss can be hurt, unless the player cannot afford to, or would lose it.
 */
export function cardToKeep(content: Content, run: RunState, incoming: number): string | undefined {
  const battle = battleOf(run);
  if (!isUnderCover(battle)) return undefined;
  const board = { content, run, battle };
  const isExposed = battle.enemies.some(
    (enemy) =>
      lookUp(content.enemies, enemy.id).tier === 'boss' &&
      isTargetable(board, enemy) &&
      factorOf(board, enemy, 'damageTaken') > 0,
  );
  const isTime = battle.turn >= (isExposed ? WEIGHTS.coverTurn : WEIGHTS.lastCoverTurn);
  if (isTime || 2 * incoming >= battle.player.hp) return undefined;
  const card = run.rules.tuning.file?.cover?.card;
  const later = battle.choice ? battle : battleOf(after(content, run, END_TURN));
  return later.hand.some(({ id }) => id === card) ? card : undefined;
}

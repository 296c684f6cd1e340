import type { Effect } from '../content/schemas/effects.ts';
import { concernedWith } from '../run/modifiers.ts';
import type { Cause } from '../state/battle.ts';
import type { Enemy } from '../state/drafts.ts';
import type { Intent } from '../state/fighters.ts';
import { type BattleContext, type BattleDraft, enqueue } from './context.ts';
import { damageOf, moveCause } from './damage.ts';
import { isTargetable } from './fighters.ts';
import { amountOf } from './measures.ts';

/** The status that turns an enemy's attack, and the other enemy, nearest the front, that will take it. */
function misledBy(board: BattleContext, enemy: Enemy): { status: string; victim: Enemy } | undefined {
  if (enemy.statuses.length === 0) return undefined;
  const { statuses } = concernedWith(board, 'hitsAlly');
  const status = enemy.statuses.find(({ id }) => statuses.has(id))?.id;
  if (!status) return undefined;
  const victim = board.battle.enemies.find((other) => other.uid !== enemy.uid && isTargetable(board, other));
  return victim && { status, victim };
}

/** A turned blow keeps its size, but is the status's doing, so that the victim's Spikes do not come back at the player. */
export function enqueueMove(fight: BattleDraft, enemy: Enemy, intent: Intent): void {
  const cause = moveCause(enemy, intent);
  const misled = misledBy(fight, enemy);
  if (!misled) {
    enqueue(fight, intent.effects, cause);
    return;
  }
  const origin = { kind: 'status', id: misled.status } as const;
  const turned: Cause = { source: enemy.uid, target: misled.victim.uid, origin, depth: 0 };
  const blows = intent.effects.flatMap((effect): Effect[] => {
    if (effect.type !== 'DAMAGE') return [];
    const value = damageOf(fight, cause, amountOf(fight, cause, effect.value), undefined);
    return [{ type: 'DAMAGE', value, hits: effect.hits, pierce: effect.pierce, target: 'target' }];
  });
  const rest = intent.effects.filter(({ type }) => type !== 'DAMAGE');
  enqueue(fight, blows, turned);
  enqueue(fight, rest, cause);
}

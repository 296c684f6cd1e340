import { lookUp } from '../content/content.ts';
import type { DroidDef } from '../content/schemas/items.ts';
import { type DroidPlan, schedule } from '../droids/scheduler.ts';
import { bonusOf, hasFlag, refitsOf } from '../run/modifiers.ts';
import type { Cause } from '../state/battle.ts';
import type { Droid, Enemy } from '../state/drafts.ts';
import { type BattleContext, type BattleDraft, emit, enqueue } from './context.ts';
import { distanceOf, isTargetable } from './fighters.ts';
import { holds } from './measures.ts';
import { beginDeath, droidCause, removeDroid } from './squad.ts';
import { fireForAll, fireRefits } from './triggers.ts';

export function rangeOf(board: BattleContext, droid: Droid): number {
  const added = bonusOf(board, board.battle.player, 'droidRange') + bonusOf(board, refitsOf(droid), 'droidRange');
  return Math.max(0, lookUp(board.content.droids, droid.id).maxRange + added);
}

/** The enemy that a droid would shoot. Of two at one distance, it takes the one further forward. */
function scanForTarget(board: BattleContext, { aim }: DroidDef, range: number): Enemy | undefined {
  let best: { readonly enemy: Enemy; readonly distance: number } | undefined;
  for (const enemy of board.battle.enemies) {
    const distance = distanceOf(board, enemy);
    const isBetter = !best || (aim === 'nearest' ? distance < best.distance : distance > best.distance);
    if (isBetter && distance <= range && isTargetable(board, enemy)) best = { enemy, distance };
  }
  return best?.enemy;
}

export function planTick(board: BattleContext, droid: Droid, depth: number): { plan: DroidPlan; cause: Cause } {
  const def = lookUp(board.content.droids, droid.id);
  const target = scanForTarget(board, def, rangeOf(board, droid));
  const cause = droidCause(droid, target?.uid ?? null, depth);
  const isJammed = droid.hp > 0 && hasFlag(board, board.battle.player, 'jamsDroids');
  if (isJammed) return { plan: { task: 'none' }, cause };
  const plan = schedule(def, droid, { seesTarget: target !== undefined, holds: (it) => holds(board, cause, it) });
  return { plan, cause };
}

export function tickDroid(fight: BattleDraft, uid: number): void {
  const { battle } = fight;
  const droid = battle.droids.find((candidate) => candidate.uid === uid);
  if (!droid || battle.enemies.length === 0 || battle.player.hp === 0) return;
  const { plan, cause } = planTick(fight, droid, fight.depth);
  switch (plan.task) {
    case 'none':
      return;
    case 'leave':
      removeDroid(fight, droid);
      return;
    case 'die':
      beginDeath(fight, droid);
      return;
    case 'repair':
    case 'support':
      emit(fight, { type: 'droidWorked', droid: uid, task: plan.task });
      enqueue(fight, plan.effects, cause);
      return;
    case 'combat':
      droid.state = plan.tick.next;
      for (const signal of plan.tick.signals)
        emit(fight, { type: 'droidActed', droid: uid, signal, state: droid.state });
      enqueue(fight, plan.effects, cause);
      if (plan.effects.length === 0) return;
      fireRefits(fight, 'droidFired', droid, cause);
      fireForAll(fight, 'droidFired', { other: cause.target ?? undefined });
      return;
    default:
      plan satisfies never;
  }
}

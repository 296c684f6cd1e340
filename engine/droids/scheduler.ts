import { type BattleContext, type BattleDraft, emit, enqueue } from '../battle/context.ts';
import { holds } from '../battle/measures.ts';
import type { Cause, Droid } from '../battle/state.ts';
import { fireForAll } from '../battle/triggers.ts';
import { lookUp } from '../content/content.ts';
import type { Effect } from '../content/schemas/effects.ts';
import type { DroidTask } from '../content/schemas/items.ts';
import { PLAYER } from '../state/events.ts';
import { type CombatTick, DroidCombatTask } from './combat-task.ts';
import { scanForTarget } from './sight.ts';
import { beginDeath, removeDroid } from './squad.ts';

/** What a droid's next tick will be. The tick and the screen's "next" both come from this. */
export type DroidPlan =
  | { readonly task: 'die' | 'leave' | 'none' }
  | { readonly task: 'repair' | 'support'; readonly effects: readonly Effect[]; readonly cause: Cause }
  | { readonly task: 'combat'; readonly effects: readonly Effect[]; readonly cause: Cause; readonly tick: CombatTick };

function wantsToRun(board: BattleContext, droid: Droid, cause: Cause, task: DroidTask): boolean {
  switch (task.type) {
    case 'combat':
      return true;
    case 'repair':
      return droid.hp < droid.maxHp;
    case 'support':
      return holds(board, cause, task.if);
  }
}

export function planTick(board: BattleContext, droid: Droid, depth: number): DroidPlan {
  if (droid.state === 'DIE') return { task: 'leave' };
  if (droid.hp === 0) return { task: 'die' };
  const def = lookUp(board.content.droids, droid.id);
  const target = scanForTarget(board, def);
  const cause: Cause = { source: PLAYER, target: target?.uid ?? null, origin: { kind: 'droid', id: droid.id }, depth };
  const [task] = def.tasks.filter((it) => wantsToRun(board, droid, cause, it)).sort((a, b) => b.priority - a.priority);
  if (!task) return { task: 'none' };
  if (task.type !== 'combat') return { task: task.type, effects: task.effects, cause };
  const tick = DroidCombatTask[droid.state][target ? 'seen' : 'unseen'];
  const effects = tick.signals.includes('ShootUp') ? task.high : tick.signals.includes('ShootDown') ? task.low : [];
  return { task: 'combat', effects, cause, tick };
}

export function tickDroid(fight: BattleDraft, uid: number): void {
  const { battle } = fight;
  const droid = battle.droids.find((candidate) => candidate.uid === uid);
  if (!droid || battle.enemies.length === 0 || battle.player.hp === 0) return;
  const plan = planTick(fight, droid, fight.depth);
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
      enqueue(fight, plan.effects, plan.cause);
      return;
    case 'combat':
      droid.state = plan.tick.next;
      for (const signal of plan.tick.signals)
        emit(fight, { type: 'droidActed', droid: uid, signal, state: droid.state });
      enqueue(fight, plan.effects, plan.cause);
      if (plan.effects.length > 0) fireForAll(fight, 'droidFired', { other: plan.cause.target ?? undefined });
      return;
    default:
      plan satisfies never;
  }
}

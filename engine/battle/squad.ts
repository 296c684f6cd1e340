import { clamp } from '../common/helpers.ts';
import { lookUp } from '../content/content.ts';
import { isDucked } from '../droids/combat-task.ts';
import { trackOccasion } from '../memory/tracker.ts';
import { bonusOf, hasFlag } from '../run/modifiers.ts';
import { type Cause, DROID_LIMIT, MOST_DROIDS } from '../state/battle.ts';
import type { Droid } from '../state/drafts.ts';
import { PLAYER } from '../state/events.ts';
import { type BattleContext, type BattleDraft, emit, emitSeen, enqueue } from './context.ts';
import { addToCount } from './counts.ts';
import { fireForAll, fireRefits, MAX_DEPTH } from './triggers.ts';

export const droidSlots = (board: BattleContext): number =>
  clamp(DROID_LIMIT + bonusOf(board, board.battle.player, 'droidSlots'), 1, MOST_DROIDS);

export function droidCause({ uid, id }: Droid, target: number | null, depth: number): Cause {
  return { source: PLAYER, target, origin: { kind: 'droid', id }, depth, droid: uid };
}

export function deployDroid(fight: BattleDraft, id: string): void {
  const { battle } = fight;
  const replaced = battle.droids.find(({ hp }) => hp === 0) ?? battle.droids[0];
  if (replaced && battle.droids.length >= droidSlots(fight)) {
    if (hasFlag(fight, battle.player, 'scrapsReplaced')) replaced.hp = 0;
    // A wreck that is cleared away before its next tick has still died.
    if (replaced.hp === 0 && replaced.state !== 'DIE') beginDeath(fight, replaced);
    removeDroid(fight, replaced);
  }
  const { hp } = lookUp(fight.content.droids, id);
  const uid = battle.nextUid++;
  battle.droids.push({ uid, id, hp, maxHp: hp, state: 'WALK' });
  emitSeen(fight, { type: 'droidDeployed', droid: uid, id, hp }, trackOccasion);
  fireForAll(fight, 'droidDeployed');
}

export function beginDeath(fight: BattleDraft, droid: Droid): void {
  droid.state = 'DIE';
  emit(fight, { type: 'droidActed', droid: droid.uid, signal: 'deathStart', state: 'DIE' });
  addToCount(fight, 'droidsLost');
  const cause = droidCause(droid, null, fight.depth + 1);
  if (fight.depth < MAX_DEPTH) enqueue(fight, lookUp(fight.content.droids, droid.id).onDeath ?? [], cause);
  fireRefits(fight, 'droidDied', droid, cause);
  fireForAll(fight, 'droidDied');
}

export function removeDroid(fight: BattleDraft, droid: Droid): void {
  fight.battle.droids = fight.battle.droids.filter((other) => other !== droid);
  emit(fight, { type: 'droidRemoved', droid: droid.uid });
}

/** A droid at 0 HP is past repair. Its death plays out on its next ticks. */
export function changeDroidHp(fight: BattleDraft, droid: Droid, change: number): void {
  const hp = Math.max(0, Math.min(droid.hp + change, droid.maxHp));
  if (droid.hp === 0 || hp === droid.hp) return;
  emit(fight, { type: 'droidHpChanged', droid: droid.uid, amount: hp - droid.hp, hp });
  droid.hp = hp;
}

export function sweepDroids(fight: BattleDraft, damage: number): void {
  for (const droid of fight.battle.droids) {
    if (droid.hp > 0 && isDucked(droid.state)) emit(fight, { type: 'droidMissed', droid: droid.uid });
    else changeDroidHp(fight, droid, -damage);
  }
}

export function queueDroidTicks({ battle, depth }: BattleDraft, belowUid: number): void {
  for (const { uid } of battle.droids) {
    if (uid < belowUid) battle.queue.push({ kind: 'droid', droid: uid, depth });
  }
}

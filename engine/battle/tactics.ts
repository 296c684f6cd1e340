import type { EffectOf } from '../content/schemas/effects.ts';
import { trackHarm } from '../memory/tracker.ts';
import { streamFor } from '../run/context.ts';
import { type Cause, LINE_LIMIT } from '../state/battle.ts';
import type { Fighter } from '../state/drafts.ts';
import { copyLastPlay } from './commit.ts';
import { type BattleDraft, emit, emitSeen, enqueue } from './context.ts';
import { findFighter, isEnemy } from './fighters.ts';
import { createEnemy } from './line.ts';
import { holdsAt } from './stage-hold.ts';

export function callOff(fight: BattleDraft, enemy: Fighter): void {
  if (!isEnemy(enemy) || !enemy.intent) return;
  enemy.intent = { type: 'WAIT', move: 'called-off', name: 'Called Off', effects: [] };
  if (!enemy.opening?.isMet) enemy.opening = undefined;
  emit(fight, { type: 'moveCalledOff', enemy: enemy.uid });
}

/** The twin has the same statuses and cooldowns, so it does not split again in its turn. A boss keeps its stages whole. */
export function split(fight: BattleDraft, { source, origin }: Cause): void {
  const { battle, content, run } = fight;
  const enemy = battle.enemies.find(({ uid }) => uid === source);
  if (!enemy || enemy.hp < 2 || battle.enemies.length >= LINE_LIMIT || holdsAt(content, enemy) > 0) return;
  const { id, maxHp, statuses, ai } = enemy;
  const half = Math.floor(enemy.hp / 2);
  enemy.hp -= half;
  emit(fight, { type: 'enemySplit', enemy: source });
  emitSeen(fight, { type: 'hpLost', source, target: source, origin, hpLost: half, hp: enemy.hp }, trackHarm);
  const uid = battle.nextUid++;
  const twin = createEnemy(content, id, uid, streamFor(run, `summon ${uid}`));
  battle.enemies.unshift({ ...twin, hp: half, maxHp, armour: 0, statuses, ai });
  emit(fight, { type: 'enemySummoned', enemy: uid, id });
}

/** A move's copy was made as its intent was chosen. A trigger's is made now, so it follows the turn just played. */
export function mimicNow(fight: BattleDraft, effect: EffectOf<'MIMIC'>, cause: Cause): void {
  const enemy = findFighter(fight, cause.source);
  if (isEnemy(enemy) && enemy.hp > 0) enqueue(fight, copyLastPlay(fight, enemy, effect), cause);
}

import { FRESH_AI_STATE } from '../ai/context.ts';
import type { Stream } from '../common/random.ts';
import { type Content, lookUp } from '../content/content.ts';
import { trackOccasion } from '../memory/tracker.ts';
import { streamFor } from '../run/context.ts';
import { LINE_LIMIT } from '../state/battle.ts';
import type { Enemy, Fighter } from '../state/drafts.ts';
import { type BattleDraft, emit, emitSeen, roll } from './context.ts';
import { dropLoot } from './theft.ts';
import { fire, fireForAll } from './triggers.ts';

export function createEnemy(content: Content, id: string, uid: number, stream: Stream): Enemy {
  const { hp, armour, statuses } = lookUp(content.enemies, id);
  return {
    uid,
    id,
    hp,
    maxHp: hp,
    block: 0,
    armour,
    statuses,
    intent: null,
    previousIntent: null,
    ai: FRESH_AI_STATE,
    stream,
  };
}

export function summon(fight: BattleDraft, id: string): void {
  const { battle } = fight;
  if (battle.enemies.length >= LINE_LIMIT) return;
  const uid = battle.nextUid++;
  battle.enemies.unshift(createEnemy(fight.content, id, uid, streamFor(fight.run, `summon ${uid}`)));
  emit(fight, { type: 'enemySummoned', enemy: uid, id });
}

export function killEnemy(fight: BattleDraft, enemy: Enemy): void {
  const { battle } = fight;
  battle.enemies = battle.enemies.filter((other) => other !== enemy);
  battle.fallen = [...battle.fallen, enemy];
  emitSeen(fight, { type: 'enemyDied', enemy: enemy.uid, id: enemy.id }, trackOccasion);
  dropLoot(fight, enemy);
  fire(fight, 'died', enemy);
  fireForAll(fight, 'enemyDied', { other: enemy.uid });
  dismissMinions(fight, enemy);
}

export function flee(fight: BattleDraft, uid: number): void {
  const enemy = fight.battle.enemies.find((it) => it.uid === uid);
  if (!enemy) return;
  leaveLine(fight, enemy);
  dismissMinions(fight, enemy);
}

function leaveLine(fight: BattleDraft, enemy: Enemy): void {
  const { battle } = fight;
  // Whatever is still aimed at it, such as the rest of a sweep, must find nothing to hit.
  enemy.hp = 0;
  battle.enemies = battle.enemies.filter((other) => other !== enemy);
  battle.fallen = [...battle.fallen, enemy];
  emit(fight, { type: 'enemyFled', enemy: enemy.uid, id: enemy.id });
}

/** Minions flee once their last master has gone, and drop what they took. */
function dismissMinions(fight: BattleDraft, gone: Enemy): void {
  const { enemies } = fight.battle;
  const isMinion = ({ id }: Enemy): boolean => lookUp(fight.content.enemies, id).tier === 'minion';
  if (isMinion(gone) || !enemies.every(isMinion)) return;
  for (const minion of enemies) {
    leaveLine(fight, minion);
    dropLoot(fight, minion);
  }
}

export function retreat(fight: BattleDraft, uid: number): void {
  const { enemies } = fight.battle;
  const place = enemies.findIndex((enemy) => enemy.uid === uid);
  if (place < 0 || place === enemies.length - 1) return;
  enemies.push(...enemies.splice(place, 1));
  emit(fight, { type: 'enemyMoved', enemy: uid, teleported: false, line: enemies.map((enemy) => enemy.uid) });
}

export function pullToFront(fight: BattleDraft, fighter: Fighter): void {
  const { enemies } = fight.battle;
  const place = enemies.findIndex(({ uid }) => uid === fighter.uid);
  if (place <= 0) return;
  enemies.unshift(...enemies.splice(place, 1));
  emit(fight, { type: 'enemyMoved', enemy: fighter.uid, teleported: false, line: enemies.map(({ uid }) => uid) });
}

export function teleport(fight: BattleDraft, uid: number): void {
  const { battle } = fight;
  const mover = battle.enemies.find((enemy) => enemy.uid === uid);
  const other = roll(fight, (dice) => dice.pick(battle.enemies.filter((enemy) => enemy !== mover)));
  if (!mover || !other) return;
  battle.enemies = battle.enemies.map((enemy) => (enemy === mover ? other : enemy === other ? mover : enemy));
  emit(fight, { type: 'enemyMoved', enemy: uid, teleported: true, line: battle.enemies.map((enemy) => enemy.uid) });
}

import { FRESH_AI_STATE } from '../ai/context.ts';
import { clamp, sumBy } from '../common/helpers.ts';
import type { Stream } from '../common/random.ts';
import { type Content, lookUp } from '../content/content.ts';
import type { EnemyDef } from '../content/schemas/enemies.ts';
import { MAX_NUMBER } from '../content/schemas/primitives.ts';
import { trackOccasion } from '../memory/tracker.ts';
import { streamFor } from '../run/context.ts';
import { LINE_LIMIT } from '../state/battle.ts';
import type { Enemy, Fighter } from '../state/drafts.ts';
import type { Status } from '../state/fighters.ts';
import type { RunRules } from '../state/run.ts';
import { type BattleDraft, emit, emitSeen, roll } from './context.ts';
import { dropLoot } from './theft.ts';
import { fire, fireForAll } from './triggers.ts';
import { worstWound } from './wounds.ts';

type Boosts = RunRules['enemyBoosts'];

/** Joins the entries for each status into one. */
export function stacked(statuses: readonly Status[]): Status[] {
  const totals = new Map<string, number>();
  for (const { id, stacks } of statuses) totals.set(id, Math.min((totals.get(id) ?? 0) + stacks, MAX_NUMBER));
  return Array.from(totals, ([id, stacks]) => ({ id, stacks }));
}

/** What an enemy starts with, once the run's twists have added to it. */
export function boosted(
  def: Pick<EnemyDef, 'tier' | 'hp' | 'statuses'>,
  all: Boosts,
): Pick<EnemyDef, 'hp' | 'statuses'> {
  const boosts = all?.filter(({ tiers }) => tiers?.includes(def.tier) ?? true);
  if (!boosts) return def;
  const hp = clamp(Math.round(def.hp * (1 + sumBy(boosts, ({ moreHp }) => moreHp) / 100)), 1, MAX_NUMBER);
  return { hp, statuses: stacked([def, ...boosts].flatMap(({ statuses }) => statuses)) };
}

export function createEnemy(content: Content, id: string, uid: number, stream: Stream, boosts?: Boosts): Enemy {
  const def = lookUp(content.enemies, id);
  const { hp, statuses } = boosted(def, boosts);
  return {
    uid,
    id,
    hp,
    maxHp: hp,
    block: 0,
    armour: def.armour,
    statuses,
    intent: null,
    previousIntent: null,
    ai: FRESH_AI_STATE,
    stream,
  };
}

export function summon(fight: BattleDraft, id: string): void {
  const { battle, content, run } = fight;
  if (battle.enemies.length >= LINE_LIMIT) return;
  const uid = battle.nextUid++;
  battle.enemies.unshift(createEnemy(content, id, uid, streamFor(run, `summon ${uid}`), run.rules.enemyBoosts));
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
  if (enemy.rival) fight.battle.bolt = worstWound(enemy.rival);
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

export const isMinion = (content: Content, { id, witness }: Pick<Enemy, 'id' | 'witness'>): boolean =>
  witness !== undefined || lookUp(content.enemies, id).tier === 'minion';

/** Minions flee once their last master has gone, and drop what they took. */
function dismissMinions(fight: BattleDraft, gone: Enemy): void {
  const { enemies } = fight.battle;
  if (isMinion(fight.content, gone) || !enemies.every((enemy) => isMinion(fight.content, enemy))) return;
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

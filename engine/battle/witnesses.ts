import { FRESH_AI_STATE } from '../ai/context.ts';
import { lookUp } from '../content/content.ts';
import type { EffectOf } from '../content/schemas/effects.ts';
import type { EnemyDef } from '../content/schemas/enemies.ts';
import type { Amount } from '../content/schemas/measures.ts';
import { type RunContext, streamFor } from '../run/context.ts';
import { witnessesOf } from '../run/court.ts';
import { LINE_LIMIT } from '../state/battle.ts';
import { type BattleDraft, emit } from './context.ts';
import { boosted, createEnemy, stacked, summon } from './line.ts';
import type { Watcher } from './watching.ts';

/** An amount that scales is taken at one of whatever it counts, or at the enemy's own attack. */
const usual = (amount: Amount, attack: number): number =>
  typeof amount === 'number' ? amount : amount.base + amount.times * (amount.per === 'attack' ? attack : 1);

function attacksOf({ moves, attack }: EnemyDef): { readonly total: number; readonly hits: number }[] {
  const attacks = moves.flatMap(({ effects: [blow] }) => {
    if (blow?.type !== 'DAMAGE') return [];
    const hits = Math.max(1, usual(blow.hits, attack));
    return { total: usual(blow.value, attack) * hits, hits };
  });
  return attacks.length > 0 ? attacks : [{ total: attack, hits: 1 }];
}

/** The most Strength, which may be below 0, with which none of its attacks is heavier than the stand-in's heaviest. */
function strengthToMatch(witness: EnemyDef, standIn: EnemyDef): number {
  const heaviest = Math.max(...attacksOf(standIn).map(({ total }) => total));
  return Math.min(...attacksOf(witness).map(({ total, hits }) => Math.floor((heaviest - total) / hits)));
}

/** The witnesses that an enemy will call as the fight begins, for telling what they will look for. */
export function firstWitnesses(context: RunContext, { id, uid }: Watcher): Watcher[] {
  const { ai } = lookUp(context.content.enemies, id);
  const [first] = ai.type === 'staged' ? ai.stages : ai.type === 'boss' ? ai.phases : [];
  return (first?.onEnter ?? []).flatMap((effect, place) => {
    const witness = effect.type === 'SUMMON' && effect.witness && witnessesOf(context)[effect.witness - 1];
    return witness ? { uid: uid + LINE_LIMIT + place, id: witness.enemy, ai: FRESH_AI_STATE, witness } : [];
  });
}

/** A witness keeps its own moves, traits and reactions. It has the size of the enemy that comes when there is none. */
export function callWitness(fight: BattleDraft, { enemy: standInId, witness: rank = 1 }: EffectOf<'SUMMON'>): void {
  const { battle, content, run } = fight;
  const called = witnessesOf(fight)[rank - 1];
  if (!called || battle.enemies.length >= LINE_LIMIT) {
    summon(fight, standInId);
    return;
  }
  const { enemy: id, ...witness } = called;
  const [def, standIn] = [lookUp(content.enemies, id), lookUp(content.enemies, standInId)];
  const strength = { id: run.rules.tuning.escalation.status, stacks: strengthToMatch(def, standIn) };
  const { hp, statuses } = boosted({ ...standIn, statuses: def.statuses }, run.rules.enemyBoosts);
  const uid = battle.nextUid++;
  battle.enemies.unshift({
    ...createEnemy(content, id, uid, streamFor(run, `summon ${uid}`)),
    hp,
    maxHp: hp,
    armour: Math.round(def.armour * Math.min(1, hp / def.hp)),
    statuses: stacked([...statuses, strength]).filter(({ stacks }) => stacks !== 0),
    witness,
  });
  emit(fight, { type: 'enemySummoned', enemy: uid, id });
  emit(fight, { type: 'witnessCalled', enemy: uid, ...witness });
}

import type { Frozen } from '../../common/frozen.ts';
import { clamp } from '../../common/helpers.ts';
import { type Content, lookUp } from '../../content/content.ts';
import type { EnemyDef } from '../../content/schemas/enemies.ts';
import type { BattleState } from '../../state/battle.ts';
import type { Enemy } from '../../state/drafts.ts';
import { type Dossier, dossierOn, intentCost } from '../appraisal/enemies.ts';
import { type Outlook, rateOf, USUAL_PRICES, usualOutlook } from '../appraisal/outlook.ts';
import { passiveWorth, statusWorth } from '../appraisal/passives.ts';
import type { Prospects } from './drafting.ts';
import { habitsCost } from './tells.ts';
import { WEIGHTS } from './weights.ts';

interface Rival {
  readonly before: Frozen<Enemy>;
  readonly def: EnemyDef;
  readonly dossier: Dossier;
  /** The HP that each of its turns costs. */
  readonly threat: number;
  /** The HP saved by each point of damage to it. */
  readonly rate: number;
  /** As seen from this enemy: how long it will last, and what damage to it is worth. */
  readonly outlook: Outlook;
}

/** A fight seen as a race: each enemy costs its threat on every turn until its place in the order of killing comes. */
export interface Race {
  readonly rivals: readonly Rival[];
  readonly outlook: Outlook;
  readonly mindsTells: boolean;
}

const LEAST_THREAT = 3;

function isShielded(content: Content, { statuses }: Frozen<Enemy>): boolean {
  return statuses.some(({ id }) => lookUp(content.statuses, id).modifiers.damageTaken === 0);
}

function threatOf(outlook: Outlook, dossier: Dossier, enemy: Frozen<Enemy>): number {
  let { threat } = dossier;
  for (const { id, stacks } of enemy.statuses) {
    const status = lookUp(outlook.content.statuses, id);
    if (status.fades === 'never' && status.kind === 'buff') threat -= passiveWorth(outlook, status, stacks, 'enemy', 1);
  }
  return Math.max(LEAST_THREAT, threat);
}

export function sizeUp({ outlook: usual, firepower }: Prospects, battle: BattleState, mindsTells: boolean): Race {
  const { content } = usual;
  const line = battle.enemies
    .map((before) => {
      const def = lookUp(content.enemies, before.id);
      const dossier = dossierOn(content, def, before.ai.phase);
      const threat = threatOf(usualOutlook(content), dossier, before);
      const health = before.hp + before.armour;
      return { before, def, dossier, threat, health, urgency: isShielded(content, before) ? 0 : threat / health };
    })
    .sort((a, b) => b.urgency - a.urgency);
  const allThreat = line.reduce((total, { threat }) => total + threat, 0);
  const isLoneMaster = line.filter(({ def }) => def.tier !== 'minion').length === 1;
  const priceOf = (threat: number): number => clamp((WEIGHTS.race * threat) / firepower, 0.25, 2);
  const outlookAt = (health: number, threat: number, damage: number): Outlook => {
    const tempo = (damage + usual.prices.block) / (usual.prices.damage + usual.prices.block);
    const { energy, draw } = usual.prices;
    return {
      ...usual,
      prices: {
        ...usual.prices,
        damage,
        hurt: USUAL_PRICES.hurt,
        heal: 1,
        energy: energy * tempo,
        draw: draw * tempo,
        secrecy: mindsTells ? 1 : 0,
      },
      turns: clamp(health / (WEIGHTS.pace * firepower) - 0.7, 0.3, 9),
      foes: line.length,
      threat,
    };
  };

  let threatLeft = allThreat;
  let healthSoFar = 0;
  const rivals = line.map(({ before, def, dossier, threat, health }): Rival => {
    // Minions flee when their master falls, so damage to it shortens their fight too.
    const rate = priceOf(isLoneMaster && def.tier !== 'minion' ? (allThreat + threatLeft) / 2 : threatLeft);
    threatLeft -= threat;
    healthSoFar += health;
    return { before, def, dossier, threat, rate, outlook: outlookAt(healthSoFar, threat, rate) };
  });
  return { rivals, outlook: outlookAt(healthSoFar, allThreat / line.length, priceOf(0.85 * allThreat)), mindsTells };
}

/** What the enemies will yet cost. Newcomers are left out, or the planner would put off whatever brings them. */
export function enemiesCost({ rivals, mindsTells }: Race, battle: BattleState): number {
  let total = 0;
  for (const rival of rivals) {
    const enemy = battle.enemies.find(({ uid }) => uid === rival.before.uid);
    if (!enemy) continue;
    total += rivalCost(rival, enemy);
    if (mindsTells) total += WEIGHTS.habit * habitsCost(rival.outlook, rival.dossier, battle.memory.snapshot);
  }
  return total;
}

function rivalCost({ before, def, dossier, threat, rate, outlook }: Rival, enemy: Frozen<Enemy>): number {
  // A new stage has to come some time, so what it brings is no reason to hold back.
  const isNewStage = enemy.ai.phase !== before.ai.phase;
  const { armour, block, statuses } = isNewStage ? before : enemy;
  const health = rate * (enemy.hp + armour + (isNewStage ? 0 : 0.7 * block));
  let afflictions = 0;
  for (const { id, stacks } of statuses) {
    const status = lookUp(outlook.content.statuses, id);
    if (status.kind !== 'trait') afflictions += statusWorth(outlook, status, stacks, 'enemy');
  }
  const { intent } = enemy;
  const isNext = intent && intent !== before.intent && !isNewStage;
  const isForeseen = isNext && (intent.reason || (def.ai.type !== 'weighted' && def.ai.type !== 'boss'));
  const next = isForeseen ? intentCost(outlook, intent) : dossier.threat;
  const unblockable = Math.max(0, next - Math.max(dossier.threat, rateOf(outlook, 'block')));
  const surprise = WEIGHTS.nextMove * (next - dossier.threat) + WEIGHTS.unblockable * unblockable;
  const presence = Math.max(1, WEIGHTS.survivor * threat + surprise);
  const cost = health + presence;
  return cost - Math.min(WEIGHTS.future * afflictions, 0.9 * cost);
}

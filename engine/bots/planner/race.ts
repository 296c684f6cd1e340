import { tellsIn } from '../../battle/context.ts';
import { isMinion } from '../../battle/line.ts';
import { clamp, remembered, sumBy } from '../../common/helpers.ts';
import { type Content, lookUp } from '../../content/content.ts';
import type { Effect } from '../../content/schemas/effects.ts';
import type { TellId } from '../../content/schemas/primitives.ts';
import { type Tells, tellProgress } from '../../memory/tells.ts';
import type { BattleState } from '../../state/battle.ts';
import type { EnemyState, Intent, Status } from '../../state/fighters.ts';
import type { PlayerMemory } from '../../state/memory.ts';
import type { RunRules, RunState } from '../../state/run.ts';
import { blowIn } from '../study/dummies.ts';
import { type Dossier, dossierOn, intentCost } from '../study/enemies.ts';
import type { Study } from '../study/study.ts';
import { worthOf } from '../study/yield.ts';
import { WEIGHTS } from '../weights.ts';

/** What the planner has learnt by sparring: of its own deck, and of decks in general. */
export interface Knowledge {
  readonly content: Content;
  readonly own: Study;
  readonly usual: Study;
}

interface Foe {
  readonly before: EnemyState;
  readonly dossier: Dossier;
  /** Whether its next move follows from this one. */
  readonly isRegular: boolean;
  readonly splits: boolean;
  /** The HP that each of its turns costs. */
  readonly threat: number;
  /** The HP saved by each point of damage to it. */
  readonly rate: number;
  /** How long it will last. */
  readonly turns: number;
  /** What meeting its opening would be worth. */
  readonly prize: number;
  /** The prices of the tells that build up. */
  readonly habits: readonly (readonly [TellId, number])[];
  readonly costs: Map<string, number>;
  readonly afflictions: Map<readonly Status[], number>;
}

const LEAST_THREAT = 3;

function buildsUp(tells: Tells, tell: TellId): boolean {
  const lifetime = lookUp(tells, tell).counters[0]?.lifetime;
  return lifetime !== 'turn' && lifetime !== 'unbroken';
}

/** For how many later turns a tell that builds up is expected to show, or to restrict play. */
function turnsExposed(tells: Tells, tell: TellId, memory: PlayerMemory, turns: number): number {
  const { counters, outweighs } = lookUp(tells, tell);
  const { lifetime, count } = counters[0] ?? {};
  const { value, needed } = tellProgress(tell, memory, tells);
  const nearness = Math.min(1, value / needed) ** 2 / 2;
  if (outweighs) return Math.min(turns, 2) * clamp((value - needed + 3) / 4, 0, 2);
  if (lifetime !== 'battle') return Math.min(turns, 1) * nearness;
  return value >= needed ? turns : count === 'largest' ? 0 : turns * nearness;
}

/** A fight seen as a race: each enemy costs its threat on every turn until its place in the order of killing comes. */
export class Race {
  /** The HP saved by a point of damage, and how long the fight will last. */
  readonly rate: number;
  readonly turns: number;
  readonly #knowledge: Knowledge;
  readonly #rules: RunRules;
  readonly #tells: Tells;
  readonly #turn: number;
  readonly #foes: readonly Foe[];

  constructor(knowledge: Knowledge, run: RunState, battle: BattleState) {
    const { rules } = run;
    const { content, own } = knowledge;
    this.#knowledge = knowledge;
    this.#rules = rules;
    this.#turn = battle.turn;
    this.#tells = tellsIn({ content, run });
    const line = battle.enemies.map((enemy) => this.#sizeUp(enemy)).sort((a, b) => b.urgency - a.urgency);
    const { firepower } = own;
    const rateAgainst = (threat: number): number => clamp((WEIGHTS.race * threat) / firepower, 0.25, 2);
    const turnsToDeal = (damage: number): number => clamp(damage / (WEIGHTS.pace * firepower) - 0.7, 0.3, 9);
    const allThreat = sumBy(line, ({ threat }) => threat);
    const isLoneMaster = line.filter(({ isMaster }) => isMaster).length === 1;
    const { openings } = rules.tuning;

    let threatLeft = allThreat;
    let healthSoFar = 0;
    this.#foes = line.map(({ before, dossier, threat, health, isMaster, isRegular }): Foe => {
      // Minions flee when their master falls, so damage to it shortens their fight too.
      const rate = rateAgainst(isLoneMaster && isMaster ? (allThreat + threatLeft) / 2 : threatLeft);
      threatLeft -= threat;
      healthSoFar += health;
      const turns = turnsToDeal(healthSoFar);
      const prize = openings
        ? openings.energy * worthOf(own.energy, rate) + worthOf(own.status('enemy', openings.status, 1, 1), rate)
        : 0;
      const habits = [...dossier.prices].filter(([tell]) => buildsUp(this.#tells, tell));
      const splits = before.intent?.effects.some(({ type }) => type === 'SPLIT') ?? false;
      const known = { habits, splits, costs: new Map(), afflictions: new Map() };
      return { before, dossier, isRegular, threat, rate, turns, prize: prize * clamp(turns - 1, 0, 1), ...known };
    });
    this.rate = rateAgainst(0.85 * allThreat);
    this.turns = turnsToDeal(healthSoFar);
  }

  #sizeUp(before: EnemyState): Pick<Foe, 'before' | 'dossier' | 'threat' | 'isRegular'> & {
    readonly health: number;
    readonly urgency: number;
    readonly isMaster: boolean;
  } {
    const { content, usual } = this.#knowledge;
    const { ai } = lookUp(content.enemies, before.id);
    const dossier = dossierOn(content, usual, before.id, before.ai.phase);
    let { threat } = dossier;
    let exposure = 1;
    for (const { id, stacks } of before.statuses) {
      const { kind, fades } = lookUp(content.statuses, id);
      if (fades !== 'never') continue;
      if (kind === 'buff') threat -= usual.status('enemy', id, stacks, 5).health / 5;
      if (kind === 'trait') exposure += usual.status('enemy', id, 1, 5).damage / (5 * usual.usualTurn.damage);
    }
    threat = Math.max(LEAST_THREAT, threat);
    const health = before.hp + before.armour;
    const urgency = exposure < 0.35 ? 0 : threat / health;
    const isRegular = ai.type !== 'weighted' && ai.type !== 'boss';
    return { before, dossier, threat, health, urgency, isRegular, isMaster: !isMinion(content, before) };
  }

  /** What the enemies will yet cost. Newcomers are left out, or the planner would put off whatever brings them. */
  cost({ enemies, memory, turn }: BattleState): number {
    let total = 0;
    for (const foe of this.#foes) {
      const enemy = enemies.find(({ uid }) => uid === foe.before.uid);
      if (!enemy) continue;
      total += this.#foeCost(foe, enemy, turn > this.#turn);
      if (foe.splits && turn > this.#turn) total += this.#twinCost(foe, enemies);
      if (this.#rules.enemiesRemember) total += WEIGHTS.habit * this.#habitsCost(foe, memory.snapshot);
    }
    return total;
  }

  /** A twin is no newcomer: without it, a split would pass for a heavy blow of the player's. */
  #twinCost({ before, rate, threat }: Foe, enemies: readonly EnemyState[]): number {
    const twin = enemies.find(({ id, uid }) => id === before.id && this.#foes.every((it) => it.before.uid !== uid));
    return twin ? rate * twin.hp + threat : 0;
  }

  /** A rehearsal shows the enemy's very next move. This is the price of the tells that build up and last. */
  #habitsCost({ habits, turns, prize }: Foe, memory: PlayerMemory): number {
    let total = 0;
    for (const [tell, price] of habits) {
      const net = Math.max(0, price - WEIGHTS.opening * prize);
      total += net * turnsExposed(this.#tells, tell, memory, Math.max(0, turns - 1));
    }
    return total;
  }

  #foeCost(foe: Foe, enemy: EnemyState, isLater: boolean): number {
    const { before, dossier, threat, rate } = foe;
    // A new stage has to come some time, so what it brings is no reason to hold back.
    const isNewStage = enemy.ai.phase !== before.ai.phase;
    const { armour, block, statuses } = isNewStage ? before : enemy;
    const health = rate * (enemy.hp + armour + (isNewStage ? 0 : 0.7 * block));
    const { intent, opening } = enemy;
    const isNext = intent && isLater && !isNewStage;
    const next = isNext && (intent.reason || foe.isRegular) ? this.#moveCost(foe, enemy, intent) : dossier.threat;
    const unblockable = Math.max(0, next - Math.max(dossier.threat, this.#knowledge.own.usualTurn.health));
    const surprise = WEIGHTS.nextMove * (next - dossier.threat) + WEIGHTS.unblockable * unblockable;
    const cost = health + Math.max(1, WEIGHTS.survivor * threat + surprise);
    const afflictions = remembered(foe.afflictions, statuses, () => sumBy(statuses, (it) => this.#affliction(foe, it)));
    const hope = isNext && opening ? WEIGHTS.opening * foe.prize : 0;
    return cost - Math.min(WEIGHTS.future * afflictions + hope, 0.9 * cost);
  }

  #moveCost({ costs }: Foe, enemy: EnemyState, intent: Intent): number {
    const key = intent.reason ? `${intent.move} ${intent.reason.tell}` : intent.move;
    const { content, usual } = this.#knowledge;
    // The rest of what it did at once is in the state, and is counted there.
    const isUncounted = (effect: Effect): boolean =>
      effect.type === 'SUMMON' ||
      (effect.type === 'STATUS' && lookUp(content.statuses, effect.status).kind === 'trait');
    return remembered(costs, key, () => intentCost(usual, enemy, intent, intent.reason?.atOnce?.filter(isUncounted)));
  }

  #affliction({ threat, rate, turns }: Foe, { id, stacks }: Status): number {
    const { content, own, usual } = this.#knowledge;
    const { kind } = lookUp(content.statuses, id);
    if (kind === 'buff') return worthOf(usual.status('enemy', id, stacks, turns), rate);
    if (kind === 'trait' && id !== this.#rules.tuning.openings?.status) return 0;
    // It was tried on the front dummy, whose blow is about two thirds of them all.
    const { damage, health } = own.status('enemy', id, stacks, turns);
    return rate * damage + (health * threat) / (0.7 * blowIn(own.kits[0]?.dungeonIndex ?? 0));
  }
}

import { costOf } from '../../battle/costs.ts';
import { escapedWith } from '../../battle/wounds.ts';
import { clamp, meanBy, remembered, sumBy } from '../../common/helpers.ts';
import type { BattleState } from '../../state/battle.ts';
import type { FighterState, Status } from '../../state/fighters.ts';
import type { Card } from '../../state/primitives.ts';
import type { RunState } from '../../state/run.ts';
import { viewIntent } from '../../view/battle-view.ts';
import { battleOf, FIRST_IMAGINED_UID } from '../imagined-run.ts';
import { type Reading, readCard, readPotion, surplusOf } from '../study/cards.ts';
import { pilesOf } from '../study/trials.ts';
import { ARMOUR, BLOCK, COIN, MAX_HP, worthOf } from '../study/yield.ts';
import { RELIC_WORTH } from '../taste.ts';
import { WEIGHTS } from '../weights.ts';
import { type Knowledge, Race } from './race.ts';

/** Puts any win above, and any death below, every state in which the battle goes on. */
export const DECIDED = 1000;
const DANGER_HP = 25;
const POTION_RATE = 0.7;
/** Energy beyond the usual goes on the hand's worse cards, so saving it for its own sake is a loss. */
const SPARE_ENERGY_LOSS = 0.2;
/** The penalty for a line that looks fatal at a glance. It is small, since only a rehearsal can be sure. */
const FATAL = 10;

/** How many times its usual damage a hand may deal, with statuses and the best order. */
const LUCKY_DAMAGE = 2;

const toughnessOf = ({ hp, block, armour }: FighterState): number => hp + block + armour;

/** The last few HP count for more. */
const safetyOf = (hp: number): number => hp - Math.max(0, DANGER_HP - hp) ** 2 / (2 * DANGER_HP);

/** What a card in hand is worth in this fight. */
interface Note {
  readonly reading: Reading;
  readonly surplus: number;
  readonly held: number;
  readonly leastCost: number;
}

/** Scores the states that a turn can lead to, in HP. */
export class Judge {
  /** What one energy is worth in this fight. */
  readonly energyPrice: number;
  readonly #knowledge: Knowledge;
  readonly #start: RunState;
  readonly #race: Race;
  readonly #potionShare: number;
  readonly #boonsOf = new Map<readonly Status[], number>();
  readonly #notes = new Map<Card, Note>();
  #usualSurplus: number | undefined;

  constructor(knowledge: Knowledge, start: RunState, isBeltFull: boolean) {
    const battle = battleOf(start);
    this.#knowledge = knowledge;
    this.#start = start;
    this.#race = new Race(knowledge, start, battle);
    this.energyPrice = worthOf(knowledge.own.energy, this.#race.rate);
    this.#potionShare = WEIGHTS.potion * (battle.tier === 'boss' ? 0.5 : isBeltFull ? 0.6 : 1.2);
  }

  /** Takes the state at the start of a later turn, or at the end of the battle. */
  score(run: RunState): number {
    const battle = battleOf(run);
    const { hp, maxHp, armour, block } = battle.player;
    const kept = this.#belongings(run) + safetyOf(hp) + MAX_HP * maxHp;
    // A rival that gets away takes the prize with it, and is still to be fought.
    if (run.ending?.outcome === 'victory')
      return escapedWith(battle) ? kept - RELIC_WORTH - this.#race.cost(battleOf(this.#start)) : DECIDED + kept;
    const enemies = this.#race.cost(battle);
    if (run.ending) return -DECIDED - enemies;
    const { own } = this.#knowledge;
    const { rate, turns } = this.#race;
    const nextTurn = worthOf(own.means(battle), rate) - worthOf(own.usualMeans, rate) + ARMOUR * armour + BLOCK * block;
    const glut = SPARE_ENERGY_LOSS * this.energyPrice * Math.max(0, battle.energy - run.rules.tuning.energy);
    const lasting = this.#boons(battle) + this.#deckChange(battle);
    return kept - enemies + Math.min(1, turns) * (nextTurn - glut + this.#savedFor(battle)) + WEIGHTS.future * lasting;
  }

  /** The damage that the enemies show. */
  incoming(run: RunState): number {
    const battle = battleOf(run);
    const board = { content: this.#knowledge.content, run, battle };
    return sumBy(battle.enemies, (enemy) => {
      if (enemy.intent?.type !== 'ATTACK') return 0;
      const { value, hits } = viewIntent(board, enemy);
      return value * hits;
    });
  }

  /** A rough score for the middle of a turn, if nothing more is played. */
  glance(run: RunState): number {
    if (run.ending) return this.score(run);
    const battle = battleOf(run);
    const { hp, block, armour } = battle.player;
    const unblocked = Math.max(0, this.incoming(run) - block);
    const left = hp - Math.max(0, unblocked - armour);
    const health = safetyOf(left) + ARMOUR * Math.max(0, armour - unblocked) - (left > 0 ? 0 : FATAL);
    const lasting = WEIGHTS.future * this.#boons(battle) - this.#race.cost(battle);
    const hand = sumBy(battle.hand, (card) => this.#note(card).held);
    return health + lasting + hand + this.#belongings(run) + this.#openings(run, unblocked);
  }

  /** What the energy and cards in hand might yet add to a glance. */
  unspent(run: RunState): number {
    if (run.ending) return 0;
    const { hand, energy } = battleOf(run);
    let wanted = 0;
    let surplus = 0;
    for (const card of hand) {
      const note = this.#note(card);
      if (note.leastCost > energy) continue;
      wanted += note.reading.energy;
      surplus += note.surplus - note.held;
    }
    return Math.min(energy, wanted) * this.energyPrice + surplus / 2;
  }

  /** The damage that the hand can usually still deal. */
  #damageInHand({ hand, energy }: BattleState): number {
    let left = energy;
    let damage = 0;
    for (const note of hand.map((card) => this.#note(card)).sort((a, b) => b.reading.damage - a.reading.damage)) {
      if (note.leastCost > left || note.reading.damage <= 0) continue;
      left -= note.leastCost;
      damage += note.reading.damage;
    }
    return damage;
  }

  /** Higher for a line that can leave the enemies with less HP. */
  reach(run: RunState): number {
    const battle = battleOf(run);
    return this.#damageInHand(battle) - sumBy(battle.enemies, toughnessOf);
  }

  mayKill(run: RunState): boolean {
    const battle = battleOf(run);
    const most = LUCKY_DAMAGE * this.#damageInHand(battle);
    return battle.enemies.some((enemy) => toughnessOf(enemy) <= most);
  }

  /** What comes of an opening that has been met, or will be once the blows are blocked. */
  #openings(run: RunState, unblocked: number): number {
    const { wrongFootedOn, turn, enemies, player } = battleOf(run);
    const isBlocked = unblocked <= player.armour && enemies.some(({ opening }) => opening?.type === 'block');
    // One that has been met has left its status, which is counted already.
    return this.energyPrice * (isBlocked ? 2 : Number(wrongFootedOn === turn));
  }

  /** A small bonus for good cards in the hand and the draw pile. It breaks ties between answers to a choice. */
  prospects(run: RunState): number {
    const { hand, draw } = battleOf(run);
    const surplus = (card: Card): number => this.surplus(card);
    this.#usualSurplus ??= meanBy(this.#start.deck, surplus);
    const usual = this.#usualSurplus;
    const toCome = sumBy(draw, (card) => surplus(card) - usual) / Math.max(run.rules.tuning.draw, draw.length);
    return 0.1 * (sumBy(hand, surplus) + sumBy(draw.slice(-1), surplus)) + 2 * toCome;
  }

  read(card: Card): Reading {
    return this.#note(card).reading;
  }

  surplus(card: Card): number {
    return this.#note(card).surplus;
  }

  #note(card: Card): Note {
    return remembered(this.#notes, card, () => {
      const { content, usual } = this.#knowledge;
      const reading = readCard(usual, card);
      const battle = { ...battleOf(this.#start), energy: 0 };
      return {
        reading,
        surplus: surplusOf(reading, this.#race.rate, this.energyPrice),
        held: worthOf(reading.held, this.#race.rate),
        leastCost: costOf({ content, run: this.#start, battle }, card),
      };
    });
  }

  /** What comes of having saved the energy for a card that was kept, and that no usual turn could pay for. */
  #savedFor({ hand, energy }: BattleState): number {
    const kept = battleOf(this.#start).hand;
    let most = 0;
    for (const card of hand) {
      if (!kept.some(({ uid }) => uid === card.uid)) continue;
      const { leastCost, surplus } = this.#note(card);
      if (leastCost > this.#start.rules.tuning.energy && leastCost <= energy) most = Math.max(most, surplus);
    }
    return most;
  }

  #belongings({ gold, potions }: RunState): number {
    const { usual } = this.#knowledge;
    return gold * COIN + this.#potionShare * sumBy(potions, (id) => worthOf(readPotion(usual, id), POTION_RATE));
  }

  /** What the player's statuses and droids will yield, beyond those that were there at the start. */
  #boons(battle: BattleState): number {
    const { own } = this.#knowledge;
    const { rate, turns } = this.#race;
    const start = battleOf(this.#start);
    const statuses = remembered(this.#boonsOf, battle.player.statuses, () =>
      worthOf(own.statusGain('player', start.player, battle.player, turns), rate),
    );
    return statuses + worthOf(own.droidGain(start, battle, turns), rate);
  }

  /** Cards that have joined or left the deck change what the rest of the fight will draw. */
  #deckChange(battle: BattleState): number {
    const start = battleOf(this.#start);
    const edge = (card: Card): number => this.surplus(card) - this.energyPrice / 2;
    let total = 0;
    for (const card of battle.exhausted.slice(start.exhausted.length)) {
      if (card.uid < FIRST_IMAGINED_UID) total -= edge(card);
    }
    if (battle.nextUid > FIRST_IMAGINED_UID) {
      for (const card of pilesOf(battle)) if (card.uid >= FIRST_IMAGINED_UID) total += edge(card);
    }
    const size = start.hand.length + start.draw.length + start.discard.length;
    return total * clamp((this.#race.turns * this.#start.rules.tuning.draw) / (size + 1) - 0.3, 0, 0.7);
  }
}

import { clamp, remembered, sumBy } from '../../common/helpers.ts';
import type { BattleState } from '../../state/battle.ts';
import type { Status } from '../../state/fighters.ts';
import type { Card } from '../../state/primitives.ts';
import type { RunState } from '../../state/run.ts';
import { viewIntent } from '../../view/battle-view.ts';
import { battleOf, FIRST_IMAGINED_UID } from '../stand-in.ts';
import { pilesOf, type Reading, readCard, readPotion, surplusOf } from '../study/cards.ts';
import { ARMOUR, BLOCK, COIN, worthOf } from '../study/yield.ts';
import { WEIGHTS } from '../weights.ts';
import { type Knowledge, Race } from './race.ts';

/** Puts any win above, and any death below, every state in which the battle goes on. */
export const DECIDED = 1000;
const DANGER_HP = 25;
const POTION_RATE = 0.7;

/** Scores the states that a turn can lead to, in HP. */
export class Judge {
  /** What one energy is worth in this fight. */
  readonly energyPrice: number;
  readonly #knowledge: Knowledge;
  readonly #start: RunState;
  readonly #race: Race;
  readonly #potionShare: number;
  readonly #boonsOf = new Map<readonly Status[], number>();

  constructor(knowledge: Knowledge, start: RunState, isBeltFull: boolean) {
    const battle = battleOf(start);
    this.#knowledge = knowledge;
    this.#start = start;
    this.#race = new Race(knowledge, start.rules, battle);
    this.energyPrice = worthOf(knowledge.own.energy, this.#race.rate);
    this.#potionShare = WEIGHTS.potion * (battle.tier === 'boss' ? 0.5 : isBeltFull ? 0.6 : 1.2);
  }

  /** Takes the state at the start of a later turn, or at the end of the battle. */
  score(run: RunState): number {
    const battle = battleOf(run);
    const { hp, maxHp, armour, block } = battle.player;
    const kept = this.#belongings(run) + hp + maxHp - Math.max(0, DANGER_HP - hp) ** 2 / (2 * DANGER_HP);
    if (run.ending?.outcome === 'victory') return DECIDED + kept;
    const enemies = this.#race.cost(battle);
    if (run.ending) return -DECIDED - enemies;
    const { own } = this.#knowledge;
    const { rate, turns } = this.#race;
    const nextTurn = worthOf(own.means(battle), rate) - worthOf(own.usualMeans, rate) + ARMOUR * armour + BLOCK * block;
    const lasting = this.#boons(battle) + this.#deckChange(battle);
    return kept - enemies + Math.min(1, turns) * nextTurn + WEIGHTS.future * lasting;
  }

  /** A rough score for the middle of a turn, good enough to compare two ways of playing the same cards. */
  glance(run: RunState): number {
    if (run.ending) return this.score(run);
    const battle = battleOf(run);
    const board = { content: this.#knowledge.content, run, battle };
    const incoming = sumBy(battle.enemies, (enemy) => {
      if (enemy.intent?.type !== 'ATTACK') return 0;
      const { value, hits } = viewIntent(board, enemy);
      return value * hits;
    });
    const { hp, block, armour } = battle.player;
    const left = hp + armour - Math.max(0, incoming - block);
    const energy = battle.energy + Number(battle.wrongFootedOn === battle.turn);
    const lasting = WEIGHTS.future * this.#boons(battle) - this.#race.cost(battle);
    return left + lasting + energy * this.energyPrice - (left > 0 ? 0 : DECIDED);
  }

  /** A little for having good cards in hand and on top of the draw pile, to part answers that end the turn alike. */
  prospects(run: RunState): number {
    const { hand, draw } = battleOf(run);
    return 0.1 * sumBy([...hand, ...draw.slice(-1)], (card) => this.surplus(card));
  }

  read(card: Card): Reading {
    return readCard(this.#knowledge.usual, card);
  }

  surplus(card: Card): number {
    return surplusOf(this.read(card), this.#race.rate, this.energyPrice);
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

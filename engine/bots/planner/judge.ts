import { hitsOf } from '../../battle/effects.ts';
import { moveCause } from '../../battle/enemy-turn.ts';
import { clamp } from '../../common/helpers.ts';
import { cardDef, lookUp } from '../../content/content.ts';
import type { CardDef } from '../../content/schemas/cards.ts';
import type { DroidDef } from '../../content/schemas/items.ts';
import type { BattleState } from '../../state/battle.ts';
import type { Status } from '../../state/fighters.ts';
import type { Card } from '../../state/primitives.ts';
import type { RunState } from '../../state/run.ts';
import { liveValue } from '../../view/live-value.ts';
import { droidWorth, effectsWorth, surplusOf } from '../appraisal/effects.ts';
import { FROM_PLAYER } from '../appraisal/guesses.ts';
import { type Outlook, usualOutlook } from '../appraisal/outlook.ts';
import { statusWorth } from '../appraisal/passives.ts';
import type { Prospects } from './drafting.ts';
import { enemiesCost, type Race, sizeUp } from './race.ts';
import { FIRST_IMAGINED_UID } from './rebuild.ts';
import { WEIGHTS } from './weights.ts';

const DECIDED = 1000;
const GOLD_WORTH = 0.1;
const DANGER_HP = 25;

/** Scores the states that one turn can lead to, in HP. */
export class Judge {
  readonly outlook: Outlook;
  readonly #start: BattleState;
  readonly #race: Race;
  readonly #potionShare: number;
  readonly #worths = new Map<CardDef | DroidDef | Status, number>();

  constructor(prospects: Prospects, run: RunState, battle: BattleState, isBeltFull: boolean) {
    this.#start = battle;
    this.#race = sizeUp(prospects, battle, run.rules.enemiesRemember);
    this.outlook = this.#race.outlook;
    this.#potionShare = WEIGHTS.potion * (battle.tier === 'boss' ? 0.5 : isBeltFull ? 0.6 : 1.2);
  }

  /** Takes the state at the start of the next turn, or at the end of the battle. */
  score(run: RunState): number {
    const battle = run.encounter?.kind === 'battle' ? run.encounter : run.ending?.battle;
    if (!battle) throw new Error('A rehearsal left its battle');
    const { player } = battle;
    const kept = this.#belongings(run) + player.hp - Math.max(0, DANGER_HP - player.hp) ** 2 / (2 * DANGER_HP);
    if (run.ending?.outcome === 'victory') return DECIDED + kept;
    const enemies = enemiesCost(this.#race, battle);
    if (run.ending) return -DECIDED - enemies;
    const { prices, turns } = this.outlook;
    const nextTurn = battle.energy * prices.energy + battle.hand.length * prices.draw + player.block * prices.block;
    const lasting = this.#boons(battle) + this.#deckChange(battle);
    return kept - enemies + Math.min(1, turns) * (nextTurn + player.armour * prices.block) + WEIGHTS.future * lasting;
  }

  /** A rough score for the middle of a turn, good enough to compare two ways of playing the same cards. */
  glance(run: RunState): number {
    const battle = run.encounter;
    if (battle?.kind !== 'battle') return this.score(run);
    const board = { content: this.outlook.content, run, battle };
    let incoming = 0;
    for (const enemy of battle.enemies) {
      const attack = enemy.intent?.effects[0];
      if (!enemy.intent || attack?.type !== 'DAMAGE') continue;
      const cause = moveCause(enemy, enemy.intent);
      incoming += liveValue(board, cause, attack) * hitsOf(board, cause, attack);
    }
    const { hp, block, armour } = battle.player;
    const left = hp + armour - Math.max(0, incoming - block);
    const lasting = WEIGHTS.future * this.#boons(battle) - enemiesCost(this.#race, battle);
    return left + lasting + battle.energy * this.outlook.prices.energy - (left > 0 ? 0 : DECIDED);
  }

  surplus(card: Card): number {
    const def = cardDef(this.outlook.content, card);
    return this.#worths.get(def) ?? this.#note(def, surplusOf(this.outlook, def));
  }

  #note(key: CardDef | DroidDef | Status, worth: number): number {
    this.#worths.set(key, worth);
    return worth;
  }

  #belongings({ gold, potions }: RunState): number {
    const { content } = this.outlook;
    let total = gold * GOLD_WORTH;
    for (const id of potions) total += this.#potionShare * potionWorth(usualOutlook(content), id);
    return total;
  }

  #boons({ player, droids }: BattleState): number {
    const { outlook } = this;
    let total = 0;
    for (const status of player.statuses) {
      total +=
        this.#worths.get(status) ??
        this.#note(status, statusWorth(outlook, lookUp(outlook.content.statuses, status.id), status.stacks, 'player'));
    }
    for (const { id, hp, maxHp } of droids) {
      const def = lookUp(outlook.content.droids, id);
      if (hp > 0)
        total += (this.#worths.get(def) ?? this.#note(def, droidWorth(outlook, def, 0))) * (0.8 + (0.2 * hp) / maxHp);
    }
    return total;
  }

  /** Cards that have joined or left the deck change what the rest of the fight will draw. */
  #deckChange({ hand, draw, discard, exhausted, nextUid }: BattleState): number {
    const { prices, turns, content } = this.outlook;
    let total = 0;
    for (const card of exhausted.slice(this.#start.exhausted.length)) {
      if (card.uid < FIRST_IMAGINED_UID) total -= this.surplus(card) - prices.draw;
    }
    if (nextUid > FIRST_IMAGINED_UID) {
      for (const pile of [hand, draw, discard]) {
        for (const card of pile) if (card.uid >= FIRST_IMAGINED_UID) total += this.surplus(card) - prices.draw;
      }
    }
    const size = this.#start.hand.length + this.#start.draw.length + this.#start.discard.length;
    return total * clamp((turns * content.tuning.draw) / (size + 1) - 0.3, 0, 0.7);
  }
}

export function potionWorth(outlook: Outlook, id: string): number {
  return effectsWorth(outlook, FROM_PLAYER, lookUp(outlook.content.potions, id).effects);
}

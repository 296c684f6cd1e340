import { meanBy, memoize, remembered, sumBy } from '../common/helpers.ts';
import type { Content } from '../content/content.ts';
import { OCCASIONS, type Occasion } from '../content/schemas/items.ts';
import { ANSWERS, answer, checkAnswer, pendingQuestion } from '../rooms/questions.ts';
import { restHealing } from '../rooms/rest.ts';
import { openReward } from '../rooms/reward.ts';
import { priceOf } from '../rooms/shop.ts';
import { potionSlots } from '../run/belongings.ts';
import { markOccasion } from '../run/changes.ts';
import { applyPick, pickableCards } from '../run/deck.ts';
import { draftRun } from '../state/drafts.ts';
import type { Question } from '../state/grudges.ts';
import type { Card } from '../state/primitives.ts';
import type { DeckPick, RunState } from '../state/run.ts';
import { readPotion } from './study/cards.ts';
import { cardWorths } from './study/deck.ts';
import { filePartsOf, worthBeyond } from './study/file.ts';
import { percentOf, relicWorth } from './study/kit.ts';
import type { Study } from './study/study.ts';
import { draftWorth } from './study/yield.ts';
import { WEIGHTS } from './weights.ts';

/** Outside battle, worth is counted in per cent of the deck's strength. */
export const RELIC_WORTH = 7;
const GOLD_WORTH = 0.04;
/** In HP. */
const MAX_HP_WORTH = 3.7;
const DEATH_WORTH = -200;
/** A potion helps in one fight of about this many that a card would. */
const FIGHTS_TO_COME = 6;
const LARGE_GAIN = 12;
/** What sparring does not show of a relic is taken to be good. */
const RELIC_TRUST = 2;
/** The File is left alone unless a change is clearly better. */
const FILE_DOUBT = 2;

/** HP is dearer the less of it there is. */
export function healthWorth(hp: number, maxHp: number): number {
  return hp <= 0 ? DEATH_WORTH : WEIGHTS.hp * (hp - 180 * (1 - Math.min(1, hp / maxHp)) ** 2.5);
}

/** Real enemies make a player pay for big turns in more ways than dummies do, so a large gain is not all kept. */
const diminished = (gain: number): number => (gain > 0 ? LARGE_GAIN * Math.log1p(gain / LARGE_GAIN) : gain);

const comfortsIn = memoize((_: Study) => new Map<string, number>());

/** How often each occasion is usually still to come when a relic is found. */
const OCCASIONS_TO_COME: Readonly<Record<Occasion, number>> = {
  rested: 1.5,
  smithed: 2,
  laidLow: 0.2,
  shopEntered: 1.5,
  eliteBeaten: 2,
  cardsSkipped: 0.5,
};

/** What a relic brings on each occasion, found by letting it come about in a usual run. */
function occasionsOf(content: Content, usual: Study, kit: RunState, relic: string): number {
  const run = { ...kit, relics: [relic], hp: Math.ceil(0.7 * kit.maxHp) };
  const taste = new Taste(content, run, usual, usual, { leaning: () => 0, skill: 0 });
  return sumBy(OCCASIONS, (occasion) => {
    const draft = { content, run: draftRun(run), events: [] };
    markOccasion(draft, occasion);
    // Relics that it brings are not tried in their turn, since they might bring this one.
    const gain = taste.gain({ ...draft.run, relics: run.relics }) + RELIC_WORTH * (draft.run.relics.length - 1);
    return OCCASIONS_TO_COME[occasion] * gain;
  });
}

/** What a relic does outside battle, found by asking the rooms what they would give. */
function comfortOf(content: Content, usual: Study, relic: string): number {
  const comfortWith = (kit: RunState, relics: readonly string[]): number => {
    const draft = { content, run: { ...kit, relics, hp: 1, maxHp: 100, gold: 0 }, events: [] };
    const { cards } = openReward(draft, 'elite', false);
    draft.run.relics = relics;
    const services = potionSlots(draft) + 0.27 * restHealing(draft) - 0.15 * priceOf(draft, 100);
    return services + 3 * cards.length + 0.4 * draft.run.gold;
  };
  return remembered(comfortsIn(usual), relic, () =>
    meanBy(
      usual.kits.slice(0, 1),
      (kit) => comfortWith(kit, [relic]) - comfortWith(kit, []) + occasionsOf(content, usual, kit, relic),
    ),
  );
}

export interface Preferences {
  /** Added to the worth of a card that is new to the deck. */
  readonly leaning: (card: Card) => number;
  /** How much the player gets out of a card by timing it, from 0 to 1. */
  readonly skill: number;
}

/** Judges what has changed in a run. `study` is of its own deck or, for a rough answer, the same as `usual`. */
export class Taste {
  readonly content: Content;
  readonly run: RunState;
  readonly #study: Study;
  readonly #usual: Study;
  readonly #preferences: Preferences;
  #cardWorth: ((card: Card) => number) | undefined;

  constructor(content: Content, run: RunState, study: Study, usual: Study, preferences: Preferences) {
    this.content = content;
    this.run = run;
    this.#study = study;
    this.#usual = usual;
    this.#preferences = preferences;
  }

  /** How much better off the player would be in another run than in this one. */
  gain(other: RunState): number {
    const { run } = this;
    if (other.hp === 0) return DEATH_WORTH;
    const question = pendingQuestion(other);
    if (question) return this.#bestAnswer(other, question);
    const health = healthWorth(other.hp, other.maxHp) - healthWorth(run.hp, run.maxHp);
    const relics = other.relics.filter((id) => !run.relics.includes(id));
    return (
      health +
      WEIGHTS.hp * MAX_HP_WORTH * (other.maxHp - run.maxHp) +
      this.gold(other.gold - run.gold) +
      this.#deckGain(other.deck) +
      sumBy(relics, (id) => this.#relic(id)) +
      (other.potions === run.potions ? 0 : this.potions(other.potions) - this.potions(run.potions)) +
      this.#fileGain(other) +
      (run.picks.length > 0 ? 0 : this.#picks(other))
    );
  }

  /** Gold is only worth what the next shop will give for it, and a full purse will outlast that too. */
  gold(amount: number): number {
    const isShopping = this.run.encounter?.kind === 'shop';
    return amount * GOLD_WORTH * (!isShopping ? 1 : this.run.gold > 200 ? 0.35 : 0.6);
  }

  potions(ids: readonly string[]): number {
    const usual = this.#usual;
    return (
      percentOf(
        usual,
        sumBy(ids, (id) => draftWorth(readPotion(usual, id))),
      ) / FIGHTS_TO_COME
    );
  }

  #card(card: Card): number {
    this.#cardWorth ??= cardWorths(this.#study, this.run, this.#preferences.skill);
    return this.#cardWorth(card);
  }

  #deckGain(deck: readonly Card[]): number {
    const before = this.run.deck;
    if (deck === before) return 0;
    const gained = deck.filter((card) => !before.includes(card));
    const lost = before.filter((card) => !deck.includes(card));
    const fresh = gained.filter((card) => !lost.some(({ uid }) => uid === card.uid));
    return (
      sumBy(gained, (it) => this.#card(it)) -
      sumBy(lost, (it) => this.#card(it)) +
      sumBy(fresh, this.#preferences.leaning)
    );
  }

  #picks({ picks }: RunState): number {
    const best = (verb: DeckPick): number => {
      const gains = pickableCards(this, verb).map(({ uid }) => {
        const draft = { content: this.content, run: draftRun(this.run), events: [] };
        applyPick(draft, verb, uid);
        return this.#deckGain(draft.run.deck);
      });
      return gains.length > 0 ? Math.max(...gains) : 0;
    };
    return sumBy(picks, best);
  }

  /** A few bouts are a small sample, so what they show is averaged with what usual decks do. */
  #tempered(worthIn: (study: Study) => number): number {
    return (worthIn(this.#study) + worthIn(this.#usual)) / 2;
  }

  #relic(id: string): number {
    // Only the usual study has bouts enough to see through the luck that comes with real stakes.
    const inBattle = (relicWorth(this.#study, id) + relicWorth(this.#usual, id, 'normal')) / 2;
    return diminished(inBattle) + comfortOf(this.content, this.#usual, id) + RELIC_TRUST;
  }

  #fileGain(other: RunState): number {
    const { content, run } = this;
    if (other.file === run.file) return 0;
    const [before, now] = [filePartsOf(content, run), filePartsOf(content, other)];
    if (before.length === now.length && before.every(({ name }) => now.some((part) => part.name === name))) return 0;
    const doubt = pendingQuestion(run) ? 0 : FILE_DOUBT;
    return this.#tempered((study) => worthBeyond(study, now, before) - worthBeyond(study, before, now)) - doubt;
  }

  /** A question that the File would ask is worth its best answer. */
  #bestAnswer(other: RunState, question: Question): number {
    const gains = ANSWERS.map((action) => {
      const draft = { content: this.content, run: draftRun(other), events: [] };
      if (checkAnswer(draft, question, action)) return -Infinity;
      answer(draft, question, action.index);
      return this.gain(draft.run);
    });
    return Math.max(...gains);
  }
}

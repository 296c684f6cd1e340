// What a card would add to one deck, in per cent of what the deck does in a fight.
import { clamp, meanBy, sumBy } from '../../common/helpers.ts';
import { cardDef, lookUp } from '../../content/content.ts';
import type { Card } from '../../state/primitives.ts';
import type { RunState } from '../../state/run.ts';
import { battleOf } from '../imagined-run.ts';
import { WEIGHTS } from '../weights.ts';
import { type Reading, readCard, readCopy } from './cards.ts';
import type { Study } from './study.ts';
import { draftWorth, plus, worthOf, type Yield } from './yield.ts';

/** The HP that a usual deck saves for each point of damage that it deals. */
const USUAL_BALANCE = 0.25;
/** In turns. A boss that has not been seen yet is taken to be a usual one. */
const CORRIDOR_FIGHT = 4.5;
const BOSS_FIGHT = { usual: 8, least: 5, most: 12 };
/** How far a deck is built for the boss, and not for the way there. */
const BOSS_SHARE = 0.35;
/** The part of a fight's last turn that never happens. */
const LAST_TURN = 0.7;
const FIGHTS_IN_A_DUNGEON = 6;
/** The share of a usual turn that a card must add to each later turn to count as a whole piece of setting up. */
const WHOLE_SET_UP = 0.12;
const WHOLE_SPLASH = 3;
/** The chance that a card can be discarded on purpose: for each card in the deck that discards, and at most. */
const DISCARDING = { each: 0.2, most: 0.7 };
/** Dummies cannot die. Of the blow that kills a real enemy with this much HP, about half is wasted. */
const ENEMY_HP = 70;

/** How long the fights ahead will last, each with its share in what the deck is built for. */
function fightsAhead(study: Study): readonly { readonly turns: number; readonly share: number }[] {
  const { ring, boss } = study.sparring;
  const turns = boss
    ? clamp(lookUp(ring.enemies, boss).hp / study.firepower, BOSS_FIGHT.least, BOSS_FIGHT.most)
    : BOSS_FIGHT.usual;
  return [
    { turns: CORRIDOR_FIGHT, share: 1 - BOSS_SHARE },
    { turns, share: BOSS_SHARE },
  ];
}

/** Whatever a deck has none of is worth more to it, and each card that brings it makes the next worth less. */
function needOf(readings: readonly Reading[], amountIn: (reading: Reading) => number, glut: number): number {
  return WEIGHTS.lack / (1 + glut * sumBy(readings, (it) => clamp(amountIn(it), 0, 1)));
}

/** The price at which a hand would spend just its energy, if each card were played as often as it beat that price. */
function priceOfEnergy(spendingAt: (price: number) => number, energy: number, most: number): number {
  let price = 0;
  for (let step = most / 2; step > 0.05; step /= 2) if (spendingAt(price + step) > energy) price += step;
  return price;
}

/** `skill`, from 0 to 1, is how much of a card's upside the player will get out of it. */
export function cardWorths(study: Study, run: RunState, skill: number): (card: Card) => number {
  const { deck, rules, dungeonIndex } = run;
  const usual = study.prior ?? study;
  const readings = deck.map((card) => readCard(usual, card));
  // Whichever of attack and defence the deck is short of is worth more to it.
  const [attack, defence] = [sumBy(readings, (it) => it.played.damage), sumBy(readings, (it) => it.played.health)];
  const rate =
    WEIGHTS.draftDamage *
    clamp(Math.max(defence, 1) / Math.max(attack, 1) / USUAL_BALANCE, 0.4, 2.5) ** WEIGHTS.balance;
  const worth = (gain: Yield): number => worthOf(gain, rate);

  const fights = fightsAhead(study);
  const turns = sumBy(fights, (fight) => fight.share * fight.turns);
  const turnsToPass = (deck.length + 1) / rules.tuning.draw;
  const stepsToGrow = (WEIGHTS.growth * (rules.dungeons.length - dungeonIndex - 0.5) * FIGHTS_IN_A_DUNGEON) / 2;
  const wholeSetUp = WHOLE_SET_UP * worth(usual.usualTurn);
  const setUpNeed = needOf(readings, (it) => worth(it.perTurn) / wholeSetUp, WEIGHTS.setUpGlut);
  const splashNeed = needOf(readings, (it) => it.splash / WHOLE_SPLASH, WEIGHTS.glut);
  const drawNeed = needOf(readings, (it) => it.draws / 2, WEIGHTS.glut);

  const discarders = sumBy(readings, (it) => Math.min(1, it.discards));
  const chanceToDiscard = Math.min(DISCARDING.most, DISCARDING.each * discarders);

  /** What playing it is worth here, beyond holding it. */
  function worthOfPlaying(card: Card, reading: Reading): number {
    const { played, held, perTurn, perLateTurn, upside, growth, damage, splash, draws, spent } = reading;
    const lasting = sumBy(fights, (fight) => {
      const firstDrawn = cardDef(study.sparring.ring, card).opener ? 1 : (Math.min(turnsToPass, fight.turns) + 1) / 2;
      const playedOn = spent * firstDrawn + ((1 - spent) * (fight.turns + 1)) / 2;
      const beyond = (fight.turns - playedOn - LAST_TURN) * setUpNeed - WEIGHTS.draftTurns;
      return fight.share * beyond * worth(beyond > 0 ? perLateTurn : perTurn);
    });
    const total = plus(plus(played, upside, skill), growth, stepsToGrow);
    const needs = (splashNeed - 1) * rate * splash + (drawNeed - 1) * 2 * worth(usual.draw) * Math.max(0, draws);
    const blow = Math.max(0, damage - splash);
    const overkill = (rate * damage * blow) / (2 * ENEMY_HP + blow);
    return worth(total) + lasting + needs - overkill - worth(held);
  }

  const spread = WEIGHTS.spread * worth(usual.energy);
  const own = deck.map((card) => {
    const reading = readCard(usual, card);
    return { reading, gain: worthOfPlaying(card, reading) };
  });
  const spendingAt = (price: number): number =>
    rules.tuning.draw *
    meanBy(own, ({ reading, gain }) => {
      const chanceToPlay = 1 / (1 + Math.exp((reading.energy * price - gain) / spread));
      return (reading.energy - Math.max(0, reading.energyGained)) * chanceToPlay;
    });
  const energy = meanBy(study.bouts.flat(), ({ start }) => battleOf(start).energy);
  const price = priceOfEnergy(spendingAt, energy, 4 * worth(usual.energy));

  /** What it is worth in a hand, where it is played only if it beats the other uses of its energy. */
  function surplusOf(card: Card, reading: Reading): number {
    const { energy: cost, energyGained, played } = reading;
    const repriced = Math.max(0, energyGained) * (price - worth(usual.energy));
    // The first energy is taken from the hand's worst card, and each one after that from a better.
    const dearness = (spread * cost * Math.max(0, cost - 1)) / 4;
    const margin = (worthOfPlaying(card, reading) + repriced - cost * price - dearness) / spread;
    const smoothed = Math.max(margin, 0) + Math.log1p(Math.exp(-Math.abs(margin)));
    const isPlayable = cost > 0 || worth(played) !== 0;
    const kept = worth(reading.held) + (isPlayable ? spread * smoothed : 0);
    return (
      worth(reading.drawn) + kept + skill * chanceToDiscard * Math.max(0, worth(reading.discarded) - Math.max(0, kept))
    );
  }

  const passes = turns / turnsToPass;
  const drawsOf = ({ spent }: Reading): number => passes - spent * Math.max(0, passes - 1);
  const usualSurplus = (card: Card): number => surplusOf(card, readCard(usual, card));
  const usualDraw =
    sumBy(deck, (card) => drawsOf(readCard(usual, card)) * usualSurplus(card)) / Math.max(1, sumBy(readings, drawsOf));

  return (card) => {
    const reading = readCopy(study, card);
    // Each further copy of a card is worth less.
    const copies = deck.some(({ uid }) => uid === card.uid) ? 0 : deck.filter(({ id }) => id === card.id).length;
    const surplus = surplusOf(card, reading);
    const novel = surplus > 0 ? surplus * WEIGHTS.repeat ** copies : surplus;
    const left = sumBy(reading.leaves, ([made, count]) => count * (usualSurplus(made) - usualDraw));
    return (100 * drawsOf(reading) * (novel - usualDraw + left / 2)) / (turns * draftWorth(study.usualTurn));
  };
}

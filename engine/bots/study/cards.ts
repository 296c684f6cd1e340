import { meanBy, memoize, remembered } from '../../common/helpers.ts';
import { cardDef } from '../../content/content.ts';
import type { CardDef } from '../../content/schemas/cards.ts';
import { legalActions } from '../../reduce/reduce.ts';
import type { BattleState } from '../../state/battle.ts';
import type { Card } from '../../state/primitives.ts';
import type { RunState } from '../../state/run.ts';
import { bestBy } from '../bot.ts';
import { altered, battleOf, FIRST_IMAGINED_UID } from '../stand-in.ts';
import { WEIGHTS } from '../weights.ts';
import type { Turn } from './sparring.ts';
import type { Study } from './study.ts';
import { meanOf, minus, NOTHING, plus, worthOf, type Yield, yieldBetween } from './yield.ts';

/** What a card was seen to do, on average, when it was slipped into a hand and its energy was given back. */
export interface Reading {
  /** By the start of the next turn, with all that it left behind. */
  readonly played: Yield;
  /** If it is not played. */
  readonly held: Yield;
  readonly energy: number;
  /** Set if it does best after the rest of the hand: the energy that it was given then. */
  readonly lateEnergy: number | undefined;
  /** What it does at once. */
  readonly damage: number;
  readonly block: number;
  readonly draws: number;
  /** How often it is gone for the battle once it has been played. */
  readonly spent: number;
  /** The cards that it leaves in the piles, each with how many. */
  readonly leaves: readonly (readonly [Card, number])[];
}

interface Trial extends Omit<Reading, 'held' | 'leaves' | 'lateEnergy'> {
  readonly leaves: readonly Card[];
}

const TRIED = FIRST_IMAGINED_UID - 1;
const MOST_ANSWERS = 3;
/** How many times a growing card will have grown, on average, when it is played. */
const STEPS_IN_A_BATTLE = 0.7;
const STEPS_IN_A_RUN = 6;
const UNPLAYED: Trial = { played: NOTHING, energy: 0, damage: 0, block: 0, draws: 0, spent: 0, leaves: [] };

export const isTwin = (a: Card, b: Card): boolean =>
  a.id === b.id && (Object.keys({ ...a, ...b }) as (keyof Card)[]).every((key) => key === 'uid' || a[key] === b[key]);

export const pilesOf = ({ hand, draw, discard }: BattleState): Card[] => hand.concat(draw, discard);
const draftWorth = (gain: Yield): number => worthOf(gain, WEIGHTS.draftDamage);

/** Some turns from each bout, early and late. */
const turnsOf = memoize(({ bouts }: Study) =>
  bouts.flatMap((turns, bout) => turns.filter(({ end }, turn) => turn < 6 && (turn + bout) % 3 === 0 && !end.ending)),
);

interface Play {
  readonly start: RunState;
  readonly paid: number;
  /** One state, or one for each of the first few answers if the card offers a choice of effects. */
  readonly outcomes: readonly RunState[];
}

/** Slips the card into the hand and plays it: before the others or, given energy for it, after them. */
function play({ sparring }: Study, usual: Turn, card: Card, lateEnergy?: number): Play | undefined {
  const start = altered(lateEnergy === undefined ? usual.start : usual.spent, (battle, run) => {
    run.deck = [...run.deck, card];
    battle.hand = [...battle.hand, card];
    battle.energy += lateEnergy ?? 0;
  });
  const result = sparring.play(start, card);
  if (!result) return undefined;
  const { state, events } = result;
  const { energy } = battleOf(start);
  const paid = energy - (events.find((event) => event.type === 'cardPlayed')?.energy ?? energy);
  if (state.ending || !battleOf(state).choice) return { start, paid, outcomes: [state] };
  // The best of several picks from the hand would be mostly luck.
  const answers = legalActions(sparring.ring, state).filter(({ type }, index) => index === 0 || type !== 'pickCard');
  return { start, paid, outcomes: answers.slice(0, MOST_ANSWERS).map((answer) => sparring.take(state, answer)) };
}

/** Plays the card and the rest of the turn. */
function tryCard(study: Study, usual: Turn, card: Card, lateEnergy?: number): Trial {
  const { sparring } = study;
  const { start = usual.start, paid = 0, outcomes = [] } = play(study, usual, card, lateEnergy) ?? {};
  const before = battleOf(start);
  const finishTurn = (run: RunState): RunState => {
    // The card is taken out again, so that the shuffles stay as they were without it.
    const refunded = altered(run, (battle) => {
      battle.discard = battle.discard.filter(({ uid }) => uid !== TRIED);
      if (lateEnergy === undefined) battle.energy += paid;
    });
    return sparring.endTurn(lateEnergy === undefined ? sparring.playHand(refunded) : refunded);
  };
  const trials = outcomes.map((run): Trial => {
    const end = run.ending ? run : finishTurn(run);
    const now = battleOf(run);
    const kept = new Set(pilesOf(battleOf(end)).map(({ uid }) => uid));
    const piles = pilesOf(now);
    const isMade = ({ uid }: Card): boolean => uid >= before.nextUid && uid !== TRIED;
    const draws = now.hand.filter((it) => !isMade(it)).length + 1 - before.hand.length;
    return {
      // Sparring plays a hand as it comes, so it makes nothing of the choice that a fuller one gives.
      played: plus(study.gain(usual.end, end), study.draw, lateEnergy === undefined ? draws : 0),
      energy: paid,
      damage: yieldBetween(start, run).damage,
      block: now.player.block - before.player.block,
      draws,
      spent: Number(!piles.some(({ uid }) => uid === TRIED)),
      leaves: piles.filter((it) => isMade(it) && kept.has(it.uid)),
    };
  });
  return bestBy(trials, ({ played }) => draftWorth(played)) ?? UNPLAYED;
}

function heldYield(study: Study, card: Card): Yield {
  const usual = bestBy(turnsOf(study), (turn) => -turn.yield.health);
  if (!usual) return NOTHING;
  const end = study.sparring.endTurn(
    altered(usual.spent, (battle) => Object.assign(battle, { hand: [...battle.hand, card] })),
  );
  // Whatever it breeds is taken to be junk, and the card itself is no gain if it stays in hand.
  const bred = battleOf(end).nextUid - battleOf(usual.end).nextUid;
  const without = end.ending
    ? end
    : altered(end, (battle) => {
        battle.hand = battle.hand.filter(({ uid }) => uid !== TRIED);
      });
  return plus(study.gain(usual.end, without), study.energy, -bred);
}

function readInFull(study: Study, card: Card): Reading {
  const turns = turnsOf(study);
  const early = turns.map((turn) => tryCard(study, turn, card));
  const cost = Math.max(0, ...early.map(({ energy }) => energy));
  const isPlayable = early.some((trial) => trial !== UNPLAYED);
  const lateEnergy = isPlayable ? cost : (turns[0]?.start.rules.tuning.energy ?? 0);
  const late = turns.map((turn) => tryCard(study, turn, card, lateEnergy));
  const trials = bestBy([early, late], (all) => meanBy(all, ({ played }) => draftWorth(played))) ?? early;
  const timing = trials === late ? lateEnergy : undefined;
  const mean = (key: 'energy' | 'damage' | 'block' | 'draws' | 'spent'): number => meanBy(trials, (it) => it[key]);
  return {
    played: plus(meanOf(trials.map(({ played }) => played)), growthOf(study, card, timing)),
    held: heldYield(study, card),
    lateEnergy: timing,
    energy: mean('energy'),
    damage: mean('damage'),
    block: mean('block'),
    draws: mean('draws'),
    spent: mean('spent'),
    leaves: trials.flatMap(({ leaves }) => leaves.map((left) => [left, 1 / trials.length] as const)),
  };
}

/** What the card has done the moment that it is played, which takes a tenth of the work of a full reading. */
function glimpse(study: Study, card: Card, lateEnergy: number | undefined): Yield {
  const gainOn = (usual: Turn): Yield => {
    const { start = usual.start, outcomes = [] } = play(study, usual, card, lateEnergy) ?? {};
    return (
      bestBy(
        outcomes.map((run) => study.plainGain(start, run)),
        draftWorth,
      ) ?? NOTHING
    );
  };
  return meanOf(turnsOf(study).map(gainOn));
}

/** What a card that changes as it is played will gain by it. One that stays changed in the deck gains far more. */
function growthOf(study: Study, card: Card, lateEnergy: number | undefined): Yield {
  for (const usual of turnsOf(study)) {
    const [run] = play(study, usual, card, lateEnergy)?.outcomes ?? [];
    if (!run) continue;
    const isGrown = (copy: Card): boolean => copy.uid === TRIED && !isTwin(copy, card);
    const forGood = run.deck.find(isGrown);
    const grown = forGood ?? pilesOf(battleOf(run)).find(isGrown);
    if (!grown) return NOTHING;
    const step = minus(glimpse(study, grown, lateEnergy), glimpse(study, card, lateEnergy));
    return plus(NOTHING, step, forGood ? STEPS_IN_A_RUN : STEPS_IN_A_BATTLE);
  }
  return NOTHING;
}

const readingsIn = memoize((_: Study) => new Map<CardDef, Reading>());
const glimpsesIn = memoize((_: Study) => new Map<Reading, Yield>());

/** How a fresh copy of the card does. A study with a prior takes that one's reading, and corrects it by a glimpse. */
export function readCard(study: Study, { id, upgraded }: Pick<Card, 'id' | 'upgraded'>): Reading {
  return remembered(readingsIn(study), cardDef(study.sparring.ring, { id, upgraded }), () => {
    const card = { uid: TRIED, id, upgraded };
    return study.prior ? corrected(study, study.prior, card) : readInFull(study, card);
  });
}

/** How one copy does, with whatever it has grown by. */
export function readCopy(study: Study, card: Card): Reading {
  const { uid, id, upgraded } = card;
  if (!study.prior || isTwin(card, { uid, id, upgraded })) return readCard(study, card);
  return corrected(study, study.prior, { ...card, uid: TRIED });
}

function corrected(study: Study, prior: Study, card: Card): Reading {
  const { uid, id, upgraded } = card;
  const usual = readCard(prior, card);
  const seen = remembered(glimpsesIn(prior), usual, () => glimpse(prior, { uid, id, upgraded }, usual.lateEnergy));
  const difference = minus(glimpse(study, card, usual.lateEnergy), seen);
  return { ...usual, played: plus(usual.played, difference, 1 - WEIGHTS.prior) };
}

/** What a card in hand is worth beyond the energy that it takes. Below 0 for one that harms whoever holds it. */
export function surplusOf({ played, held, energy }: Reading, rate: number, energyPrice: number): number {
  return Math.max(worthOf(played, rate) - energy * energyPrice, worthOf(held, rate));
}

const potionsIn = memoize((_: Study) => new Map<string, Yield>());

export function readPotion(study: Study, id: string): Yield {
  const { sparring } = study;
  const drink = (usual: Turn): Yield => {
    const start = altered(usual.start, (_, run) => Object.assign(run, { potions: [id] }));
    const action = legalActions(sparring.ring, start).find(({ type }) => type === 'usePotion');
    return action ? study.gain(usual.end, sparring.playTurn(sparring.take(start, action)).end) : NOTHING;
  };
  return remembered(potionsIn(study), id, () => meanOf(turnsOf(study).map(drink)));
}

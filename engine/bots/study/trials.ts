// One card, slipped into one turn of sparring.
import { memoize, sumBy } from '../../common/helpers.ts';
import { legalActions } from '../../reduce/reduce.ts';
import type { BattleState } from '../../state/battle.ts';
import type { Battle } from '../../state/drafts.ts';
import type { Card } from '../../state/primitives.ts';
import type { RunState } from '../../state/run.ts';
import { bestBy } from '../bot.ts';
import { altered, battleOf, FIRST_IMAGINED_UID } from '../imagined-run.ts';
import { WEIGHTS } from '../weights.ts';
import type { Turn } from './sparring.ts';
import type { Study } from './study.ts';
import { draftWorth, meanOf, minus, NOTHING, plus, type Yield, yieldBetween } from './yield.ts';

/** The uid of the card that is being tried. */
export const TRIED = FIRST_IMAGINED_UID - 1;
const MOST_ANSWERS = 3;
/** The share of a drawn card that each doubling of the cards to pick from is worth. */
const PICK_SHARE = 0.3;

/** A card is played before the rest of the hand or, with this much energy lent for it, after. */
export type Loan = number | undefined;

/** What a card does the moment that it is played. */
export interface Effects {
  readonly energy: number;
  readonly energyGained: number;
  readonly damage: number;
  /** The part of the damage that is spread over more enemies than one. */
  readonly splash: number;
  readonly block: number;
  readonly draws: number;
  /** Other cards that it sends to the discards. */
  readonly discards: number;
  /** 1 if it is gone for the battle. */
  readonly spent: number;
}

/** What a card has become, and whether it stays so in the deck. */
export interface Growth {
  readonly copy: Card;
  readonly isForGood: boolean;
}

export interface Trial extends Effects {
  /** By the start of the next turn, with all that it left behind. */
  readonly played: Yield;
  /** How that changes for each turn that a fight is shorter than usual, and for each that it is longer. */
  readonly perTurn: Yield;
  readonly perLateTurn: Yield;
  /** The cards that it made, and those of them that are still in the piles. */
  readonly makes: readonly Card[];
  readonly leaves: readonly Card[];
  readonly growth: Growth | undefined;
}

const UNPLAYED: Trial = {
  ...{ energy: 0, energyGained: 0, damage: 0, splash: 0, block: 0, draws: 0, discards: 0, spent: 0 },
  ...{ played: NOTHING, perTurn: NOTHING, perLateTurn: NOTHING, makes: [], leaves: [], growth: undefined },
};

export const isTwin = (a: Card, b: Card): boolean =>
  a.id === b.id && (Object.keys({ ...a, ...b }) as (keyof Card)[]).every((key) => key === 'uid' || a[key] === b[key]);

export const pilesOf = ({ hand, draw, discard }: BattleState): Card[] => hand.concat(draw, discard);

/** Some turns from each bout, early and late. */
export const turnsOf = memoize(({ bouts }: Study) =>
  bouts.flatMap((turns, bout) => turns.filter(({ end }, turn) => (turn + bout) % 3 === 0 && !end.ending)),
);

/** A turn with something changed by hand, for glimpses only. */
export const staged = (turn: Turn, change: (battle: Battle) => void): Turn => ({
  ...turn,
  start: altered(turn.start, change),
  spent: altered(turn.spent, change),
});

interface Play {
  readonly start: RunState;
  readonly paid: number;
  /** One state, or one for each of the first few answers if the card offers a choice of effects. */
  readonly outcomes: readonly RunState[];
  /** How many cards it gave a pick of. */
  readonly picks: number;
}

export function play({ sparring }: Study, usual: Turn, card: Card, loan: Loan): Play | undefined {
  const start = altered(loan === undefined ? usual.start : usual.spent, (battle, run) => {
    run.deck = [...run.deck, card];
    battle.hand = [...battle.hand, card];
    battle.energy += loan ?? 0;
  });
  const result = sparring.play(start, card);
  if (!result) return undefined;
  const { state, events } = result;
  const { energy } = battleOf(start);
  const left = events.find((event) => event.type === 'cardPlayed')?.energy ?? energy;
  // Lent energy that the card uses up counts as its cost, even if an effect took it.
  const paid = energy - (loan === undefined ? left : Math.min(left, battleOf(state).energy));
  if (state.ending || !battleOf(state).choice) return { start, paid, outcomes: [state], picks: 0 };
  const legal = legalActions(sparring.ring, state);
  // The best of several picks of a card would be mostly luck.
  const answers = legal.filter(({ type }, index) => index === 0 || type !== 'pickCard').slice(0, MOST_ANSWERS);
  const outcomes = answers.map((answer) => sparring.take(state, answer));
  return { start, paid, outcomes, picks: sumBy(legal, ({ type }) => Number(type === 'pickCard')) };
}

export function growthIn(run: RunState, card: Card): Growth | undefined {
  const isGrown = (copy: Card): boolean => copy.uid === TRIED && !isTwin(copy, card);
  const forGood = run.deck.find(isGrown);
  const copy = forGood ?? pilesOf(battleOf(run)).find(isGrown);
  return copy && { copy, isForGood: forGood !== undefined };
}

/** Plays the card, gives its energy back, and plays the rest of the turn. */
export function tryCard(study: Study, usual: Turn, card: Card, loan: Loan): Trial {
  const { sparring } = study;
  const { start = usual.start, paid = 0, outcomes = [], picks = 0 } = play(study, usual, card, loan) ?? {};
  const before = battleOf(start);
  const finishTurn = (run: RunState): RunState => {
    // The card is taken out again, so that the shuffles stay as they were without it.
    const refunded = altered(run, (battle) => {
      battle.discard = battle.discard.filter(({ uid }) => uid !== TRIED);
      battle.energy = Math.max(0, battle.energy + paid - (loan ?? 0));
    });
    return sparring.endTurn(sparring.playHand(refunded));
  };
  const trials = outcomes.map((run): Trial => {
    const end = run.ending ? run : finishTurn(run);
    const now = battleOf(run);
    const kept = new Set(pilesOf(battleOf(end)).map(({ uid }) => uid));
    const piles = pilesOf(now);
    const isMade = ({ uid }: Card): boolean => uid >= before.nextUid && uid !== TRIED;
    const draws = now.hand.filter((it) => !isMade(it)).length + 1 - before.hand.length;
    // Sparring plays a hand as it comes and takes the first answer, so it makes nothing of having a choice.
    const choice = (loan === undefined ? draws : 0) + PICK_SHARE * Math.log2(Math.max(1, picks));
    const gain = study.gain(usual.end, end);
    const slopeOver = (turns: number): Yield =>
      plus(NOTHING, minus(study.gain(usual.end, end, WEIGHTS.draftTurns + turns), gain), 1 / turns);
    const wounds = before.enemies.map(({ uid, hp }) => hp - (now.enemies.find((it) => it.uid === uid)?.hp ?? 0));
    return {
      played: plus(gain, study.draw, choice),
      perTurn: slopeOver(-2),
      perLateTurn: slopeOver(2),
      energy: paid,
      energyGained: now.energy + paid - before.energy,
      damage: yieldBetween(start, run).damage,
      splash: sumBy(wounds, (it) => it) - Math.max(0, ...wounds),
      block: now.player.block - before.player.block,
      draws,
      discards: now.discard.filter((it) => it.uid !== TRIED && !isMade(it) && !before.discard.includes(it)).length,
      spent: Number(!piles.some(({ uid }) => uid === TRIED)),
      makes: now.hand.filter(isMade),
      leaves: piles.filter((it) => isMade(it) && kept.has(it.uid)),
      growth: growthIn(run, card),
    };
  });
  return bestBy(trials, ({ played }) => draftWorth(played)) ?? UNPLAYED;
}

/** What the card has done the moment that it is played, less its cost. It takes a tenth of the work of a trial. */
export function glimpse(study: Study, card: Card, loan: Loan, turns: readonly Turn[] = turnsOf(study)): Yield {
  // Energy and cards are priced alike in every deck here, so that two studies' glimpses can be compared.
  const prices = study.prior ?? study;
  const gainOn = (usual: Turn): Yield => {
    const { start = usual.start, outcomes = [] } = play(study, usual, card, loan) ?? {};
    const gainTo = (run: RunState): Yield =>
      plus(study.plainGain(start, run), minus(prices.means(battleOf(run)), prices.means(battleOf(start))));
    return bestBy(outcomes.map(gainTo), draftWorth) ?? NOTHING;
  };
  return meanOf(turns.map(gainOn));
}

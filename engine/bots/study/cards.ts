import { tellsIn } from '../../battle/context.ts';
import { meanBy, memoize, remembered } from '../../common/helpers.ts';
import { cardDef } from '../../content/content.ts';
import type { CardDef } from '../../content/schemas/cards.ts';
import { withTellShowing } from '../../memory/tells.ts';
import { legalActions } from '../../reduce/reduce.ts';
import type { Card } from '../../state/primitives.ts';
import { bestBy } from '../bot.ts';
import { altered, battleOf } from '../imagined-run.ts';
import { WEIGHTS } from '../weights.ts';
import type { Turn } from './sparring.ts';
import type { Study } from './study.ts';
import {
  type Effects,
  type Growth,
  glimpse,
  growthIn,
  isTwin,
  type Loan,
  play,
  staged,
  TRIED,
  type Trial,
  tryCard,
  turnsOf,
} from './trials.ts';
import { draftWorth, meanOf, minus, NOTHING, plus, worthOf, type Yield, yieldBetween } from './yield.ts';

/** Cards, each with how many there usually are. */
type Batch = readonly (readonly [Card, number])[];

/** What a card was seen to do, on average over its trials. */
export interface Reading extends Effects, Pick<Trial, 'played' | 'perTurn' | 'perLateTurn'> {
  /** If it is not played. */
  readonly held: Yield;
  /** Whether it is played or not. */
  readonly drawn: Yield;
  /** If another card discards it. */
  readonly discarded: Yield;
  /** What a player adds who picks the moment, or makes one. */
  readonly upside: Yield;
  /** What each play adds to every later one in the run. */
  readonly growth: Yield;
  /** Set if it does best after the rest of the hand. */
  readonly loan: Loan;
  readonly makes: Batch;
  readonly leaves: Batch;
}

/** More energy than any card costs. */
const PLENTY = 10;
/** What a card that takes all the energy is tried with. */
const LOANS = [1, 2, 3];
/** The share of an energy that such a card saves from being wasted. */
const LEFTOVERS = 0.3;
/** Playing late must do this much better, as a share of what playing early does, to be worth waiting for. */
const LATE_MARGIN = 0.15;
/** How many times a card that grows for the battle will have grown when it is played, and one that grows while held. */
const STEPS_PLAYED = 0.5;
const STEPS_HELD = 1.5;
/** The share of its plays in which a card that pays for a kill gets one. */
const KILL_CHANCE = 0.35;
const POTION_TURNS = 3.5;

const netOf = (study: Study, { played, energy }: Trial): Yield => plus(played, study.energy, -energy);

function batchOf(lists: readonly (readonly Card[])[]): Batch {
  const kinds = new Map<string, readonly [Card, number]>();
  for (const card of lists.flat()) {
    const key = `${card.id} ${card.upgraded}`;
    kinds.set(key, [card, (kinds.get(key)?.[1] ?? 0) + 1 / lists.length]);
  }
  return [...kinds.values()];
}

/** Tries the card before the rest of the hand and after it, and keeps the trials of the better way. */
function bestTiming(study: Study, card: Card): { loan: Loan; trials: Trial[]; takesAll: boolean } {
  const turns = turnsOf(study);
  const cost = Math.max(0, ...turns.map((turn) => play(study, turn, card, PLENTY)?.paid ?? 0));
  const takesAll = cost >= PLENTY;
  const ways = [undefined, ...(takesAll ? LOANS : [cost])].map((loan) => {
    const trials = turns.map((turn) => tryCard(study, turn, card, loan));
    const bias = loan === undefined ? LATE_MARGIN * Math.abs(meanBy(trials, ({ played }) => draftWorth(played))) : 0;
    const isTried = trials.some(({ energy, played }) => energy > 0 || draftWorth(played) !== 0);
    const worth = isTried ? bias + meanBy(trials, (trial) => draftWorth(netOf(study, trial))) : -Infinity;
    return { loan, trials, takesAll, worth };
  });
  return bestBy(ways, ({ worth }) => worth) ?? { loan: undefined, trials: [], takesAll };
}

/** How far a turn usually is from the card's average against as many enemies. */
function swingOf(study: Study, trials: readonly Trial[]): Yield {
  const sizes = turnsOf(study).map(({ start }) => battleOf(start).enemies.length);
  const nets = trials.map((trial) => netOf(study, trial));
  const gaps = nets.map((net, turn) => minus(net, meanOf(nets.filter((_, other) => sizes[other] === sizes[turn]))));
  return meanOf(gaps.map((gap) => plus(NOTHING, gap, Math.sign(draftWorth(gap)))));
}

const orNothing = (gain: Yield): Yield => (draftWorth(gain) > 0 ? gain : NOTHING);

/** What the card gains when every tell shows, since sparring shows only those that come of its one way of playing. */
function gainFromTells(study: Study, card: Card, loan: Loan): Yield {
  const turns = turnsOf(study).slice(0, 3);
  const showingAll = (turn: Turn): Turn => {
    const tells = tellsIn({ content: study.sparring.ring, run: turn.start });
    return staged(turn, (battle) => {
      const snapshot = [...tells.keys()].reduce((it, tell) => withTellShowing(tell, it, tells), battle.memory.snapshot);
      battle.memory = { ...battle.memory, snapshot };
    });
  };
  return orNothing(minus(glimpse(study, card, loan, turns.map(showingAll)), glimpse(study, card, loan, turns)));
}

/** What the card brings, besides its damage, when it kills. */
function tryKilling(study: Study, card: Card, loan: Loan): { prize: Yield; growth: Growth | undefined } {
  const usual = turnsOf(study).find(({ start }) => battleOf(start).enemies.length > 1);
  if (!usual) return { prize: NOTHING, growth: undefined };
  const fatal = staged(usual, ({ enemies: [front] }) => Object.assign(front ?? {}, { hp: 1, block: 0, armour: 0 }));
  const [plain, killing] = [usual, fatal].map((turn) => {
    const { start = turn.start, outcomes: [run = start] = [] } = play(study, turn, card, loan) ?? {};
    const damage = { damage: yieldBetween(start, run).damage, health: 0 };
    return { besides: minus(glimpse(study, card, loan, [turn]), damage), growth: growthIn(run, card) };
  });
  return {
    prize: orNothing(minus(killing?.besides ?? NOTHING, plain?.besides ?? NOTHING)),
    growth: plain?.growth ? undefined : killing?.growth,
  };
}

function tryHolding(study: Study, card: Card): { held: Yield; isKept: boolean; growth: Growth | undefined } {
  const usual = bestBy(turnsOf(study), (turn) => -turn.yield.health);
  if (!usual) return { held: NOTHING, isKept: false, growth: undefined };
  const end = study.sparring.endTurn(
    altered(usual.spent, (battle) => {
      battle.hand = [...battle.hand, card];
    }),
  );
  const now = battleOf(end);
  // One that was discarded may have been shuffled in and drawn again, which leaves the hand no larger.
  const isKept = !end.ending && now.hand.length > battleOf(usual.end).hand.length;
  // Whatever it breeds is taken to be junk, and the card itself is no gain if it stays in hand.
  const bred = now.nextUid - battleOf(usual.end).nextUid;
  const held = plus(plus(study.gain(usual.end, end), study.draw, -Number(isKept)), study.energy, -bred);
  return { held, isKept, growth: growthIn(end, card) };
}

function tryDrawing(study: Study, card: Card): { drawn: Yield; growth: Growth | undefined } {
  const usual = turnsOf(study).find(({ spent }) => battleOf(spent).draw.length > 0);
  if (!usual) return { drawn: NOTHING, growth: undefined };
  const end = study.sparring.endTurn(
    altered(usual.spent, (battle) => {
      battle.draw = [...battle.draw.slice(0, -1), card];
    }),
  );
  return { drawn: study.gain(usual.end, end), growth: growthIn(end, card) };
}

function tryDiscarding(study: Study, card: Card): Yield {
  const [usual] = turnsOf(study);
  if (!usual) return NOTHING;
  const asked = altered(usual.start, (battle) => {
    battle.hand = [...battle.hand, card];
    battle.choice = { verb: 'discard', remaining: 1, depth: 0 };
  });
  return study.gain(usual.start, study.sparring.take(asked, { type: 'pickCard', card: TRIED }));
}

function readInFull(study: Study, card: Card): Reading {
  const { loan, trials, takesAll } = bestTiming(study, card);
  const mean = (key: keyof Effects): number => meanBy(trials, (it) => it[key]);
  const steps = new Map<string, Yield>();
  const stepOf = ({ copy }: Growth): Yield =>
    remembered(steps, JSON.stringify(copy), () => minus(glimpse(study, copy, loan), glimpse(study, card, loan)));
  const stepIf = (isForGood: boolean, growth: Growth | undefined): Yield =>
    growth?.isForGood === isForGood ? stepOf(growth) : NOTHING;
  const meanStep = (isForGood: boolean): Yield => meanOf(trials.map(({ growth }) => stepIf(isForGood, growth)));
  const holding = tryHolding(study, card);
  const drawing = tryDrawing(study, card);
  const killing = tryKilling(study, card, loan);
  const chances: readonly (readonly [Yield, number])[] = [
    [swingOf(study, trials), holding.isKept ? WEIGHTS.keptTiming : WEIGHTS.timing],
    [gainFromTells(study, card, loan), WEIGHTS.tellsShown],
    [killing.prize, KILL_CHANCE],
    [stepIf(false, holding.growth), STEPS_HELD],
    [stepIf(false, drawing.growth), 1 + STEPS_PLAYED],
    [study.energy, takesAll ? LEFTOVERS : 0],
  ];
  return {
    played: plus(meanOf(trials.map(({ played }) => played)), meanStep(false), STEPS_PLAYED),
    perTurn: meanOf(trials.map(({ perTurn }) => perTurn)),
    perLateTurn: meanOf(trials.map(({ perLateTurn }) => perLateTurn)),
    held: holding.held,
    drawn: drawing.drawn,
    discarded: tryDiscarding(study, card),
    upside: chances.reduce((total, [gain, share]) => plus(total, gain, share), NOTHING),
    growth: plus(meanStep(true), stepIf(true, killing.growth), KILL_CHANCE),
    loan,
    energy: mean('energy'),
    energyGained: mean('energyGained'),
    damage: mean('damage'),
    splash: mean('splash'),
    block: mean('block'),
    draws: mean('draws'),
    discards: mean('discards'),
    spent: mean('spent'),
    makes: batchOf(trials.map(({ makes }) => makes)),
    leaves: batchOf(trials.map(({ leaves }) => leaves)),
  };
}

const readingsIn = memoize((_: Study) => new Map<CardDef, Reading>());
const glimpsesIn = memoize((_: Study) => new Map<CardDef, Yield>());

type Printed = Pick<Card, 'id' | 'upgraded' | 'stamp'>;

/** The copy as it would begin a battle, before any growth. */
const freshCopy = ({ id, upgraded, stamp }: Printed): Card => ({ uid: TRIED, id, upgraded, ...(stamp && { stamp }) });

/** How a fresh copy of the card does. A study with a prior takes that one's reading, and corrects it by a glimpse. */
export function readCard(study: Study, printed: Printed): Reading {
  const card = freshCopy(printed);
  return remembered(readingsIn(study), cardDef(study.sparring.ring, card), () =>
    study.prior ? corrected(study, study.prior, card) : readInFull(study, card),
  );
}

/** How one copy does, with whatever it has grown by. */
export function readCopy(study: Study, card: Card): Reading {
  if (!study.prior || isTwin(card, freshCopy(card))) return readCard(study, card);
  return corrected(study, study.prior, card);
}

/** How much more a card does at once in this study than a fresh copy does in the prior. */
function edgeOf(study: Study, prior: Study, card: Card): Yield {
  const { loan } = readCard(prior, card);
  const seenIn = (where: Study, copy: Card): Yield =>
    remembered(glimpsesIn(where), cardDef(where.sparring.ring, copy), () => glimpse(where, copy, loan));
  return minus(seenIn(study, { ...card, uid: TRIED }), seenIn(prior, freshCopy(card)));
}

function corrected(study: Study, prior: Study, card: Card): Reading {
  const usual = readCard(prior, card);
  const edge = usual.makes
    .filter(([, count]) => count >= 0.5)
    .reduce(
      (total, [made, count]) => plus(total, edgeOf(study, prior, freshCopy(made)), count),
      edgeOf(study, prior, card),
    );
  return { ...usual, played: plus(usual.played, edge, 1 - WEIGHTS.prior) };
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
    return action ? study.gain(usual.end, sparring.playTurn(sparring.take(start, action)).end, POTION_TURNS) : NOTHING;
  };
  return remembered(potionsIn(study), id, () => meanOf(turnsOf(study).map(drink)));
}

import { sumBy } from '../../common/helpers.ts';
import type { Content } from '../../content/content.ts';
import { legalActions } from '../../reduce/reduce.ts';
import type { Action } from '../../state/actions.ts';
import type { BattleState } from '../../state/battle.ts';
import type { Card } from '../../state/primitives.ts';
import type { RunState } from '../../state/run.ts';
import { bestBy } from '../bot.ts';
import { after, battleOf, END_TURN } from '../stand-in.ts';
import { isTwin } from '../study/cards.ts';
import { WEIGHTS } from '../weights.ts';
import type { Judge } from './judge.ts';

/** One action of a plan, and the position that it was meant for. */
export interface PlannedAction {
  readonly action: Action;
  readonly position: BattleState;
}

/** One way to play the turn so far. */
export interface Line {
  readonly run: RunState;
  readonly plan: readonly PlannedAction[];
  /** Where ending the turn here leads, and its score. */
  readonly ended: RunState;
  readonly score: number;
}

interface OpenLine extends Line {
  readonly options: readonly Action[];
  /** The score, plus what the energy and cards in hand might yet add. */
  readonly promise: number;
}

export interface Search {
  readonly content: Content;
  readonly judge: Judge;
  readonly mayDrink: boolean;
  /** The fields of the memory that some enemy watches, and that depend on the order of the cards. */
  readonly orderFields: readonly string[];
}

const LONGEST_PLAN = 10;
const MOST_ANSWERS = 6;

/** Takes an action with the real reducer, and answers any question that it brings by trying the answers. */
export function rehearse(search: Search, run: RunState, action: Action): RunState {
  const { content, judge } = search;
  const promiseOf = (state: RunState): number =>
    judge.glance(state) + sumBy(battleOf(state).hand, (card) => judge.surplus(card)) / 2;
  let next = after(content, run, action);
  while (!next.ending && battleOf(next).choice) {
    const asked = next;
    const answers = legalActions(content, asked).slice(0, MOST_ANSWERS);
    next =
      bestBy(
        answers.map((answer) => after(content, asked, answer)),
        promiseOf,
      ) ?? asked;
  }
  return next;
}

function lineTo(search: Search, run: RunState, plan: readonly PlannedAction[]): OpenLine {
  const { content, judge, mayDrink } = search;
  if (run.ending) return { run, plan, ended: run, score: judge.score(run), options: [], promise: -Infinity };
  const ended = rehearse(search, run, END_TURN);
  const score = judge.score(ended);
  const { hand, energy } = battleOf(run);
  const options: Action[] = [];
  const playable = new Set<Card>();
  for (const action of legalActions(content, run)) {
    if (action.type === 'usePotion' && mayDrink && plan.length === 0) options.push(action);
    const card = action.type === 'playCard' && hand.find(({ uid }) => uid === action.card);
    if (!card) continue;
    playable.add(card);
    if (hand.find((other) => other === card || isTwin(other, card)) !== card) continue;
    // Cards that draw come first, so that ties go to playing them early.
    if (judge.read(card).draws > 0) options.unshift(action);
    else options.push(action);
  }
  const cards = [...playable];
  const spendable = Math.min(
    energy,
    sumBy(cards, (card) => judge.read(card).energy),
  );
  const unspent = spendable * judge.energyPrice + sumBy(cards, (card) => judge.surplus(card)) / 2;
  return { run, plan, ended, score, options, promise: score + unspent };
}

/** Equal for lines that have played the same cards, at whatever targets and in any order that no enemy minds. */
function spendingKey({ orderFields }: Search, run: RunState): number {
  if (run.ending) return run.ending.outcome === 'victory' ? Infinity : -Infinity;
  const { memory, hand } = battleOf(run);
  const mix = (key: number, part: number): number => (Math.imul(key, 0x2c1b3c6d) + part) | 0;
  const order = orderFields.reduce((key, field) => mix(key, memory.snapshot[field] ?? 0), run.potions.length + 1);
  return hand.reduce((key, { uid }) => mix(key, uid), order);
}

/** Ending a turn is the costly part of a rehearsal, so only the likeliest plays go on, and one way of making each. */
function extend(search: Search, beam: readonly OpenLine[], most: number): OpenLine[] {
  const ways = new Map<number, Pick<Line, 'run' | 'plan' | 'score'>>();
  for (const line of beam) {
    const position = battleOf(line.run);
    for (const action of line.options) {
      const run = rehearse(search, line.run, action);
      const key = spendingKey(search, run);
      const score = search.judge.glance(run);
      if (score > (ways.get(key)?.score ?? -Infinity))
        ways.set(key, { run, score, plan: [...line.plan, { action, position }] });
    }
  }
  const likeliest = [...ways.values()].sort((a, b) => b.score - a.score).slice(0, most);
  return likeliest.map(({ run, plan }) => lineTo(search, run, plan));
}

/** A turn with much at stake gets more thought. */
function widthFor({ run, ended }: Line): number {
  const risk = Math.max(0, 1 - battleOf(ended).player.hp / Math.max(1, battleOf(run).player.hp));
  return Math.min(WEIGHTS.widestBeam, WEIGHTS.beam + Math.floor(WEIGHTS.beamPerRisk * risk));
}

/** A beam search over the rest of the turn. It returns every line that it scored, shortest first. */
export function explore(search: Search, start: RunState, width?: number): Line[] {
  const root = lineTo(search, start, []);
  const kept = width ?? widthFor(root);
  const all = [root];
  let beam = [root];
  for (let depth = 0; depth < LONGEST_PLAN && beam.length > 0; depth++) {
    const lines = extend(search, beam, WEIGHTS.scored * kept);
    all.push(...lines);
    if (lines.some(({ run }) => run.ending?.outcome === 'victory')) break;
    beam = lines
      .filter(({ options }) => options.length > 0)
      .sort((a, b) => b.promise - a.promise)
      .slice(0, kept);
  }
  return all;
}

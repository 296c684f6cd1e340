import { tellsIn } from '../../battle/context.ts';
import { battleCandidates } from '../../battle/legality.ts';
import type { Content } from '../../content/content.ts';
import type { TellId } from '../../content/schemas/primitives.ts';
import { countingOf, settledValue } from '../../memory/memory.ts';
import { isShowing } from '../../memory/tells.ts';
import { reduce } from '../../reduce/reduce.ts';
import type { Action } from '../../state/actions.ts';
import type { BattleState } from '../../state/battle.ts';
import type { RunState } from '../../state/run.ts';
import { bestBy, chosen } from '../bot.ts';
import { after, battleOf, END_TURN } from '../imagined-run.ts';
import { isTwin } from '../study/trials.ts';
import { WEIGHTS } from '../weights.ts';
import type { Judge } from './judge.ts';

/** One action of a plan, and the position that it was meant for. */
export interface PlannedAction {
  readonly action: Action;
  readonly position: BattleState;
}

/** One way to play the turn so far. */
interface Sketch {
  readonly run: RunState;
  readonly plan: readonly PlannedAction[];
  /** Its rough score, and that plus what the energy and cards in hand might yet add. */
  readonly standing: number;
  readonly promise: number;
}

/** A way to play the turn, with where ending the turn there leads, and the score of that. */
export interface Line extends Pick<Sketch, 'run' | 'plan'> {
  readonly ended: RunState;
  readonly score: number;
}

export interface Search {
  readonly content: Content;
  readonly judge: Judge;
  readonly mayDrink: boolean;
  /** The id of a card that is not to be played yet. */
  readonly kept: string | undefined;
  /** Whether an enemy shows an attack that sweeps. */
  readonly isSwept: boolean;
  /** The tells that some enemy watches, and those fields of theirs that depend on the order of the cards. */
  readonly watched: readonly TellId[];
  readonly orderFields: readonly string[];
}

const LONGEST_PLAN = 12;
/** Beyond this many cards, one line fewer is followed for each card more, down to half of them. */
const FULL_WIDTH_DEPTH = 4;
const MOST_ANSWERS = 4;

/** Answers any questions by trying a few answers. Where it may stop early, it tries only that and one pick. */
function answered({ content, judge }: Search, run: RunState): RunState {
  const promiseOf = (state: RunState): number => judge.glance(state) + judge.unspent(state) + judge.prospects(state);
  let next = run;
  while (!next.ending) {
    const asked = next;
    const battle = battleOf(asked);
    if (!battle.choice) break;
    const all = battleCandidates({ content, run: asked, battle });
    const answers = battle.choice.upTo ? [...all.slice(-1), ...all.slice(0, 1)] : all.slice(0, MOST_ANSWERS);
    const outcomes = answers.map((answer) => after(content, asked, answer));
    next = chosen(outcomes.length > 1 ? bestBy(outcomes, promiseOf) : outcomes[0]);
  }
  return next;
}

/** Takes an action with the real reducer, and answers any question that it brings. */
export const rehearse = (search: Search, run: RunState, action: Action): RunState =>
  answered(search, after(search.content, run, action));

function sketch({ judge }: Search, run: RunState, plan: readonly PlannedAction[]): Sketch {
  const standing = judge.glance(run);
  return { run, plan, standing, promise: standing + judge.unspent(run) };
}

const targetOf = (action: Action): number | undefined => ('target' in action ? action.target : undefined);

/** For each card, the enemy that it does best against when it is played first. */
type Aims = ReadonlyMap<number, number | undefined>;

/** What might be played next. Copies of a card count once, and a potion is drunk first or not at all. */
function optionsAfter({ content, judge, mayDrink, kept }: Search, { run, plan }: Sketch, aims: Aims): Action[] {
  if (run.ending) return [];
  const battle = battleOf(run);
  // A card keeps its aim while that enemy stands, or joins in on one that has been picked on already.
  const isAimed = (card: number, target: number | undefined): boolean =>
    target === aims.get(card) ||
    !battle.enemies.some(({ uid }) => uid === aims.get(card)) ||
    plan.some(({ action }) => targetOf(action) === target);
  const options: Action[] = [];
  for (const action of battleCandidates({ content, run, battle })) {
    if (action.type === 'usePotion' && mayDrink && plan.length === 0) options.push(action);
    const card = action.type === 'playCard' && battle.hand.find(({ uid }) => uid === action.card);
    if (!card || battle.hand.find((other) => other === card || isTwin(other, card)) !== card) continue;
    if (card.id === kept || !isAimed(card.uid, targetOf(action))) continue;
    // Cards that draw come first, so that ties go to playing them early.
    if (judge.read(card).draws > 0) options.unshift(action);
    else options.push(action);
  }
  return options;
}

/** Equal for lines that have played the same cards, at whatever targets and in any order that no enemy minds. */
function spendingKey({ orderFields }: Search, run: RunState): number {
  if (run.ending) return run.ending.outcome === 'victory' ? Infinity : -Infinity;
  const { memory, hand } = battleOf(run);
  const mix = (key: number, part: number): number => (Math.imul(key, 0x2c1b3c6d) + part) | 0;
  const order = orderFields.reduce((key, field) => mix(key, memory.snapshot[field] ?? 0), run.potions.length + 1);
  return hand.reduce((key, { uid }) => mix(key, uid), order);
}

/** The most promising come first, but the line that comes nearest to a kill is always among those followed. */
function inOrderOfTrying({ judge }: Search, lines: readonly Sketch[], width: number): Sketch[] {
  const ranked = lines.toSorted((a, b) => b.promise - a.promise);
  const fiercest = ranked.length > width ? bestBy(ranked, ({ run }) => judge.reach(run)) : undefined;
  if (!fiercest || ranked.indexOf(fiercest) < width || !judge.mayKill(fiercest.run)) return ranked;
  return ranked.filter((line) => line !== fiercest).toSpliced(Math.max(1, width - 1), 0, fiercest);
}

/** Plays one more card in each of the first lines that can, and keeps the best way of playing each set of cards. */
function extend(search: Search, lines: readonly Sketch[], width: number, aims: Aims): Sketch[] {
  const ways = new Map<number, Sketch>();
  let extended = 0;
  for (const line of inOrderOfTrying(search, lines, width)) {
    let isOpen = false;
    for (const action of optionsAfter(search, line, aims)) {
      const result = reduce(search.content, line.run, action);
      if (!result.ok) continue;
      isOpen = true;
      const run = answered(search, result.state);
      const way = sketch(search, run, [...line.plan, { action, position: battleOf(line.run) }]);
      const key = spendingKey(search, run);
      if (way.promise > (ways.get(key)?.promise ?? -Infinity)) ways.set(key, way);
    }
    if (isOpen && ++extended === width) break;
  }
  return [...ways.values()];
}

/** Equal for lines that would show the same watched tells, leave energy or not, and stand the droids alike to a sweep. */
function impressionOf({ content, watched, isSwept }: Search, run: RunState): string {
  const { memory, energy, droids } = battleOf(run);
  const tells = tellsIn({ content, run });
  const snapshot = { ...memory.snapshot };
  for (const counter of countingOf(tells).settled) snapshot[counter.field] = settledValue(counter, memory);
  const shown = watched.filter((tell) => isShowing(tell, snapshot, tells));
  return `${shown} ${energy > 0} ${isSwept ? droids.map(({ state }) => state) : ''}`;
}

/** Ending a turn is costly to rehearse, so it is done only for the best lines, and the best for each set of tells. */
function finalists(search: Search, lines: readonly Sketch[], width: number): Sketch[] {
  const ranked = lines.toSorted((a, b) => b.standing - a.standing);
  const least = (ranked[0]?.standing ?? 0) - WEIGHTS.scoredMargin;
  const kept = new Set<Sketch>();
  const seen = new Set<string>();
  for (const [rank, line] of ranked.entries()) {
    if (line.standing < least || kept.size > width + WEIGHTS.impressions) break;
    const impression = impressionOf(search, line.run);
    if (rank < width || !seen.has(impression)) kept.add(line);
    seen.add(impression);
  }
  return lines.filter((line) => kept.has(line));
}

function finish(search: Search, { run, plan }: Sketch): Line {
  const ended = run.ending ? run : rehearse(search, run, END_TURN);
  return { run, plan, ended, score: search.judge.score(ended) };
}

/** A turn with much at stake gets more thought. */
function widthFor({ judge }: Search, run: RunState): number {
  const risk = judge.incoming(run) / Math.max(1, battleOf(run).player.hp);
  return Math.min(WEIGHTS.widestBeam, WEIGHTS.beam + Math.floor(WEIGHTS.beamPerRisk * risk));
}

/** A beam search over the rest of the turn. It returns the lines that it scored, shortest first. */
export function explore(search: Search, start: RunState, width: number = widthFor(search, start)): Line[] {
  let lines = [sketch(search, start, [])];
  const all = [...lines];
  const aims = new Map<number, number | undefined>();
  for (let depth = 0; depth < LONGEST_PLAN && lines.length > 0; depth++) {
    const narrowed = Math.max(Math.ceil(width / 2), width - Math.max(0, depth - FULL_WIDTH_DEPTH));
    lines = extend(search, lines, narrowed, aims);
    for (const { plan } of depth === 0 ? lines : []) {
      const action = plan[0]?.action;
      if (action?.type === 'playCard') aims.set(action.card, action.target);
    }
    all.push(...lines);
    if (lines.some(({ run }) => run.ending?.outcome === 'victory')) break;
  }
  return finalists(search, all, WEIGHTS.scored * width).map((line) => finish(search, line));
}

/** How many of a question's answers, that seem to differ, are played on from. */
const ANSWERS_PLAYED_ON = 3;

/** Answers a real question. The likeliest answers that make a difference to this turn are scored by playing it out. */
export function answer(search: Search, run: RunState, actions: readonly Action[]): Action {
  const { content, judge } = search;
  const tried = actions.flatMap((action) => {
    const result = reduce(content, run, action);
    if (!result.ok) return [];
    const next = answered(search, result.state);
    return [{ action, next, promise: judge.glance(next) + judge.unspent(next), prospects: judge.prospects(next) }];
  });
  const ranked = tried.sort((a, b) => b.promise + b.prospects - a.promise - a.prospects);
  const keyOf = ({ next, promise }: (typeof tried)[number]): string =>
    `${promise} ${battleOf(next).hand.map(({ id }) => id)} ${next.ending ? '' : impressionOf(search, next)}`;
  const keys = ranked.map(keyOf);
  const different = ranked.filter((_, place) => keys.indexOf(keys[place] ?? '') === place).slice(0, ANSWERS_PLAYED_ON);
  const scoreOf = ({ next, prospects }: (typeof tried)[number]): number =>
    prospects + Math.max(...explore({ ...search, mayDrink: false }, next, 1).map(({ score }) => score));
  // A rebuilt battle may refuse what the real one allows.
  return chosen((different.length > 1 ? bestBy(different, scoreOf) : different[0])?.action ?? actions[0]);
}

import type { LoadedDice } from '../battle/context.ts';
import type { Chooser } from '../common/random.ts';

/** The least and the most that a number can come to. */
export interface Span {
  readonly min: number;
  readonly max: number;
}

export type Likelihood = 'no' | 'maybe' | 'yes';

export const spanOf = (values: readonly number[]): Span => ({ min: Math.min(...values), max: Math.max(...values) });
export const spanText = ({ min, max }: Span): string => (min === max ? `${min}` : `${min}-${max}`);

export function likelihoodOf(outcomes: readonly boolean[]): Likelihood {
  return !outcomes.includes(true) ? 'no' : outcomes.includes(false) ? 'maybe' : 'yes';
}

/** Past this many events in all, the other ways are only sampled, so that no content can make a screen slow. */
const MOST_WORK = 4000;
const MOST_SCRIPTS = 400;
const SAMPLES = 5;

/** Answers chance by `choose`, which is told how many options there are. The order of the draw is left as it is. */
function chooserFrom(choose: (options: number) => number): Chooser {
  const pick = <Item>(items: readonly Item[]): Item | undefined => items[items.length > 1 ? choose(items.length) : 0];
  return { pick, weighted: pick, between: (low) => low, shuffle: (items) => items.slice() };
}

export const FIRST_WAY: LoadedDice = { battle: chooserFrom(() => 0), enemies: chooserFrom(() => 0) };

export interface Ways<Outcome> {
  readonly outcomes: readonly [Outcome, ...Outcome[]];
  /** False if there were too many to try them all. */
  readonly isExact: boolean;
}

/**
 * Runs a rehearsal once for each way that chance could go, and reads no real stream, so it gives no secret away.
 * Enemies choose their moves apart from each other, so one pass can try the nth option of them all.
 */
export function everyWay<Outcome>(
  rehearse: (loadedDice: LoadedDice) => Outcome,
  workIn: (outcome: Outcome) => number,
  mostWork = MOST_WORK,
): Ways<Outcome> {
  const outcomes: Outcome[] = [];
  let work = 0;
  let isExact = true;
  const attempt = (loadedDice: LoadedDice): void => {
    const outcome = rehearse(loadedDice);
    work += workIn(outcome) + 1;
    outcomes.push(outcome);
  };
  for (let nth = 0, mostOptions = 1; nth < mostOptions; nth++) {
    const enemies = chooserFrom((options) => {
      mostOptions = Math.max(mostOptions, options);
      return nth % options;
    });
    const untried: number[][] = [[]];
    while (untried.length > 0 && work < mostWork) attempt({ enemies, battle: following(untried.pop() ?? [], untried) });
    isExact &&= untried.length === 0;
    for (let always = 0; untried.length > 0 && always < SAMPLES && work < 2 * mostWork; always++) {
      attempt({ enemies, battle: chooserFrom((options) => always % options) });
    }
  }
  return { outcomes: outcomes as [Outcome, ...Outcome[]], isExact };
}

/** Every way that each of those could go on. They share the work, so that the count of both cannot multiply past it. */
export function everyWayOn<From, Outcome>(
  { outcomes: starts, isExact }: Ways<From>,
  goOn: (from: From, loadedDice: LoadedDice) => Outcome,
  workIn: (outcome: Outcome) => number,
): Ways<Outcome> {
  const ways = starts.map((from) =>
    everyWay((loadedDice) => goOn(from, loadedDice), workIn, MOST_WORK / starts.length),
  );
  return {
    outcomes: ways.flatMap(({ outcomes }) => outcomes) as [Outcome, ...Outcome[]],
    isExact: isExact && ways.every((way) => way.isExact),
  };
}

/** Follows a script of choices. Past its end it takes the first option, and notes the others as scripts to try. */
function following(script: readonly number[], untried: number[][]): Chooser {
  const taken: number[] = [];
  return chooserFrom((options) => {
    const scripted = script[taken.length];
    if (scripted === undefined && untried.length < MOST_SCRIPTS) {
      for (let other = 1; other < options; other++) untried.push([...taken, other]);
    }
    taken.push(scripted ?? 0);
    return scripted ?? 0;
  });
}

import type { Content } from '../../engine/index.ts';
import { MET_KINDS, type MetKind } from './met.ts';
import { type Experiment, logRun, type RunLog, type RunResult } from './run-log.ts';

export type ReactionCounter = 'fightsWithReaction' | 'turnsWithReaction' | 'reactions' | 'wrongFooted' | 'metIdly';

/** What is counted, and of what. */
export type Counter =
  | readonly ['runs' | 'wins' | 'actions' | 'deaths' | 'peeked']
  | readonly ['reached' | 'reachedAndWon', dungeon: string]
  | readonly ['diedOn', dungeon: string, floor: number]
  | readonly ['fought' | 'hpLost' | 'turns' | 'killed' | 'wonEarly' | ReactionCounter, encounter: string]
  | readonly ['offered' | 'picked' | 'runsPicked' | 'runsPickedAndWon', dungeon: string, card: string]
  | readonly ['met' | 'metAndWon', kind: MetKind, id: string]
  | readonly ['played', card: string]
  | readonly ['watched' | 'fired' | 'known', tell: string];

/** Whole numbers only, so that tallies add up the same in any order and however the runs were shared out. */
export interface Tally {
  readonly counts: Map<string, number>;
  /** By the number of the run. */
  readonly results: Map<number, RunResult>;
}

export const emptyTally = (): Tally => ({ counts: new Map(), results: new Map() });

export const countOf = ({ counts }: Tally, ...counter: Counter): number => counts.get(counter.join(' ')) ?? 0;

function increase({ counts }: Tally, key: string, amount: number): void {
  counts.set(key, (counts.get(key) ?? 0) + amount);
}

export function addTally(total: Tally, part: Tally): void {
  for (const [key, amount] of part.counts) increase(total, key, amount);
  for (const [run, result] of part.results) total.results.set(run, result);
}

export function addRun(tally: Tally, run: number, log: RunLog): void {
  const add = (amount: number | boolean, ...counter: Counter): void =>
    increase(tally, counter.join(' '), Number(amount));
  const result = log.result();
  const { won, dungeon: lastDungeon, floor, error } = result;
  tally.results.set(run, result);
  add(1, 'runs');
  add(log.actions, 'actions');
  if (error !== undefined) return;
  add(log.hasPeeked, 'peeked');
  for (const tell of log.known) add(1, 'known', tell);
  for (const card of log.played) add(1, 'played', card);
  for (const kind of MET_KINDS) {
    for (const id of log.met.ids[kind]) {
      add(1, 'met', kind, id);
      add(won, 'metAndWon', kind, id);
    }
  }
  add(won, 'wins');
  add(!won, 'deaths');
  add(!won, 'diedOn', lastDungeon, floor);
  for (const dungeon of log.dungeons) {
    add(1, 'reached', dungeon);
    add(won, 'reachedAndWon', dungeon);
    const offers = log.offers.filter((offer) => offer.dungeon === dungeon);
    for (const card of offers.flatMap(({ cards }) => cards)) add(1, 'offered', dungeon, card);
    const picks = offers.flatMap(({ picked }) => picked);
    for (const card of picks) add(1, 'picked', dungeon, card);
    for (const card of new Set(picks)) {
      add(1, 'runsPicked', dungeon, card);
      add(won, 'runsPickedAndWon', dungeon, card);
    }
  }
  for (const {
    encounter,
    hpLost,
    turns,
    isLost,
    stagesUnseen,
    watched,
    fired,
    reactions,
    reactionTurns,
    wrongFooted,
    metIdly,
  } of log.fights) {
    add(reactions > 0, 'fightsWithReaction', encounter);
    add(reactionTurns.size, 'turnsWithReaction', encounter);
    add(reactions, 'reactions', encounter);
    add(wrongFooted, 'wrongFooted', encounter);
    add(metIdly, 'metIdly', encounter);
    add(1, 'fought', encounter);
    add(hpLost, 'hpLost', encounter);
    add(turns, 'turns', encounter);
    add(isLost, 'killed', encounter);
    add(!isLost && stagesUnseen.size > 0, 'wonEarly', encounter);
    for (const tell of new Set([...watched, ...fired])) add(1, 'watched', tell);
    for (const tell of fired) add(1, 'fired', tell);
  }
}

/** Both ends are included. */
export interface Batch {
  readonly first: number;
  readonly last: number;
}

export function playBatch(content: Content, experiment: Experiment, { first, last }: Batch): Tally {
  const tally = emptyTally();
  for (let run = first; run <= last; run++) addRun(tally, run, logRun(content, experiment, run));
  return tally;
}

import {
  actsOf,
  type Content,
  DEFAULT_CHARACTER,
  type DeckStyle,
  lookUp,
  PRACTICE_MODE,
  STANDARD_MODE,
  type TellId,
} from '../../engine/index.ts';
import { type PackReport, reportPacks } from './pack-report.ts';
import type { Experiment, RunResult } from './run-log.ts';
import { countOf, type ReactionCounter, type Tally } from './tally.ts';

/** A share of nothing is null. */
export type Rate = number | null;

export interface DungeonReport {
  readonly id: string;
  readonly reached: number;
  /** Of the runs that reached it. */
  readonly winRate: Rate;
  /** Floor 1 first. */
  readonly deathsByFloor: readonly number[];
}

/**
 * `reactions` are intents that a tell changed, `wrongFooted` those of them that were wrong-footed, and `metIdly` those
 * that playing nothing would have wrong-footed.
 */
type FightCounts = Readonly<Record<'fights' | 'turns' | ReactionCounter, number>>;

export interface EncounterReport extends FightCounts {
  readonly id: string;
  readonly pool: string;
  readonly meanHpLost: number;
  readonly meanTurns: number;
  readonly deaths: number;
  /** Wins that came before a staged enemy had entered all of its stages. */
  readonly earlyWins: number;
  readonly shareOfDeaths: Rate;
}

export interface CardReport {
  readonly id: string;
  readonly offered: number;
  readonly pickRate: Rate;
  readonly dungeons: readonly {
    readonly id: string;
    readonly offered: number;
    readonly pickRate: Rate;
    readonly runsPicked: number;
    readonly winRateWhenPicked: Rate;
  }[];
}

export interface Failure {
  readonly run: number;
  readonly seed: string;
  readonly message: string;
}

export interface Report extends FightCounts {
  /** A built-in bot's name, or an outside one's command. */
  readonly bot: string;
  readonly character: string;
  readonly notoriety: number;
  readonly fight: readonly string[] | null;
  readonly seed: string;
  readonly memory: boolean;
  readonly ignoreTells: boolean;
  readonly neverBait: boolean;
  readonly neverSteer: boolean;
  readonly style: DeckStyle | null;
  readonly runs: number;
  readonly wins: number;
  readonly actions: number;
  readonly errors: number;
  readonly winRate: number;
  readonly winRateInterval: readonly [number, number];
  readonly packs: readonly PackReport[];
  readonly dungeons: readonly DungeonReport[];
  readonly encounters: readonly EncounterReport[];
  readonly cards: readonly CardReport[];
  readonly tells: readonly {
    readonly id: TellId;
    readonly watched: number;
    readonly fired: number;
    readonly rate: Rate;
  }[];
  /** For each habit, the runs in which it became Known. */
  readonly known: Readonly<Record<TellId, number>>;
  /** The runs in which an outside bot took back a move in the seed's own game. */
  readonly peeked: number;
  readonly results: readonly RunResult[];
  readonly failures: readonly Failure[];
}

const Z_95 = 1.96;
/** Twelve, and the boss's. */
const USUAL_FLOORS = 13;

/** Wilson's 95% interval, which stays honest for few runs and for rates near 0 or 1. */
export function confidenceInterval(wins: number, runs: number): [number, number] {
  const centre = wins + Z_95 ** 2 / 2;
  const margin = Z_95 * Math.sqrt((wins * (runs - wins)) / runs + Z_95 ** 2 / 4);
  const scale = runs + Z_95 ** 2;
  return [Math.max(0, (centre - margin) / scale), Math.min(1, (centre + margin) / scale)];
}

const rate = (part: number, whole: number): Rate => (whole === 0 ? null : part / whole);

function reportDungeon(content: Content, tally: Tally, id: string): DungeonReport {
  const reached = countOf(tally, 'reached', id);
  const length = lookUp(content.dungeons, id).script?.length ?? USUAL_FLOORS;
  const deathsByFloor = Array.from({ length }, (_, index) => countOf(tally, 'diedOn', id, index + 1));
  return { id, reached, winRate: rate(countOf(tally, 'reachedAndWon', id), reached), deathsByFloor };
}

function countFights(tally: Tally, encounters: readonly string[]): FightCounts {
  const total = (counter: 'fought' | 'turns' | ReactionCounter): number =>
    encounters.reduce((sum, id) => sum + countOf(tally, counter, id), 0);
  return {
    fights: total('fought'),
    turns: total('turns'),
    fightsWithReaction: total('fightsWithReaction'),
    turnsWithReaction: total('turnsWithReaction'),
    reactions: total('reactions'),
    wrongFooted: total('wrongFooted'),
    metIdly: total('metIdly'),
  };
}

/** Enemies that `--fight` lists are no encounter of the content's, and count under this. */
const PRACTICE = { id: PRACTICE_MODE, pool: PRACTICE_MODE };

function reportEncounters(
  encounters: readonly Pick<EncounterReport, 'id' | 'pool'>[],
  tally: Tally,
): EncounterReport[] {
  return encounters.flatMap(({ id, pool }) => {
    const fights = countOf(tally, 'fought', id);
    if (fights === 0) return [];
    const deaths = countOf(tally, 'killed', id);
    const meanHpLost = countOf(tally, 'hpLost', id) / fights;
    const meanTurns = countOf(tally, 'turns', id) / fights;
    return {
      id,
      pool,
      ...countFights(tally, [id]),
      meanHpLost,
      meanTurns,
      deaths,
      earlyWins: countOf(tally, 'wonEarly', id),
      shareOfDeaths: rate(deaths, countOf(tally, 'deaths')),
    };
  });
}

function reportCard(tally: Tally, dungeonIds: readonly string[], card: string): CardReport {
  const overall = (counter: 'offered' | 'picked'): number =>
    dungeonIds.reduce((total, id) => total + countOf(tally, counter, id, card), 0);
  const dungeons = dungeonIds.map((id) => {
    const offered = countOf(tally, 'offered', id, card);
    const runsPicked = countOf(tally, 'runsPicked', id, card);
    const winRateWhenPicked = rate(countOf(tally, 'runsPickedAndWon', id, card), runsPicked);
    return { id, offered, pickRate: rate(countOf(tally, 'picked', id, card), offered), runsPicked, winRateWhenPicked };
  });
  return { id: card, offered: overall('offered'), pickRate: rate(overall('picked'), overall('offered')), dungeons };
}

export function reportOn(content: Content, experiment: Experiment, tally: Tally): Report {
  const { character = DEFAULT_CHARACTER, notoriety = 0, fight = null } = experiment.setup ?? {};
  const bot = experiment.botCommand ?? experiment.bot;
  const encounters = [...new Map([[PRACTICE.id, PRACTICE], ...content.encounters]).values()];
  const results = [...tally.results].sort(([a], [b]) => a - b);
  const failures = results.flatMap(([run, { seed, error }]) =>
    error === undefined ? [] : { run, seed, message: error },
  );
  const { seed, memory, ignoreTells = false, neverBait = false, neverSteer = false, style = null } = experiment;
  const runs = countOf(tally, 'runs');
  const wins = countOf(tally, 'wins');
  const dungeons = fight ? [] : [...new Set(actsOf(content, lookUp(content.modes, STANDARD_MODE)).flat())];
  return {
    ...{ bot, character, notoriety, fight, seed, memory, ignoreTells, neverBait, neverSteer, style, runs, wins },
    ...countFights(
      tally,
      encounters.map(({ id }) => id),
    ),
    actions: countOf(tally, 'actions'),
    errors: failures.length,
    winRate: wins / runs,
    winRateInterval: confidenceInterval(wins, runs),
    packs: reportPacks(content, tally),
    dungeons: dungeons.map((id) => reportDungeon(content, tally, id)),
    encounters: reportEncounters(encounters, tally),
    cards: [...content.cards.keys()].map((id) => reportCard(tally, dungeons, id)).filter(({ offered }) => offered > 0),
    tells: [...content.tells.keys()].map((id) => {
      const watched = countOf(tally, 'watched', id);
      const fired = countOf(tally, 'fired', id);
      return { id, watched, fired, rate: rate(fired, watched) };
    }),
    known: Object.fromEntries([...content.tells.keys()].map((id) => [id, countOf(tally, 'known', id)])),
    peeked: countOf(tally, 'peeked'),
    results: results.map(([, result]) => result),
    failures,
  };
}

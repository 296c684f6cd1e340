import {
  type Content,
  createBot,
  createRun,
  type GameEvent,
  PLAYER,
  type PlannerOptions,
  type RunSetup,
  type RunState,
  type TellId,
  type Transition,
  type View,
  viewOf,
} from '../../engine/index.ts';
import type { BotOptions } from '../options/options.ts';
import { describeError } from '../terminal/describe-error.ts';
import { metByPlayingNothing } from './idle-openings.ts';
import { Met } from './met.ts';
import { type Move, playRun } from './play-run.ts';

export interface Experiment extends PlannerOptions, BotOptions {
  readonly seed: string;
  readonly memory: boolean;
  /** What every run starts with. */
  readonly setup?: Omit<RunSetup, 'seed'> | undefined;
}

export interface FightLog {
  readonly encounter: string;
  readonly watched: Set<TellId>;
  readonly fired: Set<TellId>;
  /** The turns on which a tell had changed an intent. */
  readonly reactionTurns: Set<number>;
  /** The enemy's id and the stage's, for each stage that has yet to be entered. */
  readonly stagesUnseen: Set<string>;
  reactions: number;
  wrongFooted: number;
  /** The reactions that playing nothing would have wrong-footed. */
  metIdly: number;
  hpLost: number;
  turns: number;
  isLost: boolean;
}

export interface OfferLog {
  readonly dungeon: string;
  readonly cards: readonly string[];
  readonly picked: string[];
}

/** Runs count from 1, and any of them can be played again from its own seed. */
export const seedOfRun = (seed: string, run: number): string => `${seed}-${run}`;

export const setupOfRun = ({ setup, seed, memory }: Experiment, run: number): RunSetup => ({
  ...setup,
  seed: seedOfRun(seed, run),
  enemiesRemember: memory,
});

const stagesIn = ({ encounters, enemies }: Content, encounter: string): string[] =>
  (encounters.get(encounter)?.enemies ?? []).flatMap((enemy) => {
    const ai = enemies.get(enemy)?.ai;
    return ai?.type === 'staged' ? ai.stages.map(({ id }) => `${enemy} ${id}`) : [];
  });

const newFight = (content: Content, encounter: string): FightLog => ({
  encounter,
  watched: new Set(),
  fired: new Set(),
  reactionTurns: new Set(),
  stagesUnseen: new Set(stagesIn(content, encounter)),
  reactions: 0,
  wrongFooted: 0,
  metIdly: 0,
  hpLost: 0,
  turns: 0,
  isLost: false,
});

function noteInFight(fight: FightLog, event: GameEvent): void {
  if (event.type === 'turnStarted') fight.turns = event.turn;
  else if (event.type === 'wrongFooted') fight.wrongFooted += Number(!event.dared);
  else if (event.type === 'stageEntered') fight.stagesUnseen.delete(`${event.id} ${event.stage}`);
  else if (event.type === 'battleEnded') fight.isLost = !event.won;
  else if (event.type === 'tellNoticed') {
    fight.fired.add(event.tell);
    fight.reactionTurns.add(fight.turns + 1);
    fight.reactions++;
  } else if ((event.type === 'damaged' || event.type === 'hpLost') && event.target === PLAYER) {
    fight.hpLost += event.hpLost;
  }
}

/** How a run ended. One with an `error` is neither a win nor a death. */
export interface RunResult {
  readonly seed: string;
  readonly won: boolean;
  readonly dungeon: string;
  readonly floor: number;
  readonly error?: string;
}

/** What the report needs to know of one run. */
export class RunLog {
  readonly dungeons: string[] = [];
  readonly fights: FightLog[] = [];
  readonly offers: OfferLog[] = [];
  readonly known = new Set<TellId>();
  readonly met = new Met();
  /** The id of the card of each play. */
  readonly played: string[] = [];
  actions = 0;
  hasPeeked = false;
  readonly #content: Content;
  readonly #setup: RunSetup;
  #state: RunState | undefined;
  #error: string | undefined;

  constructor(content: Content, setup: RunSetup) {
    this.#content = content;
    this.#setup = setup;
  }

  begin(): RunState {
    const start = createRun(this.#content, this.#setup);
    this.met.noteStart(this.#content, start);
    this.#follow(start);
    return start.state;
  }

  readonly note = (move: Move): void => {
    const { view, action } = move;
    this.actions++;
    const fight = this.fights.at(-1);
    for (const { watching } of view.battle?.enemies ?? []) for (const { tell } of watching) fight?.watched.add(tell);
    const picked = action.type === 'takeCard' && view.reward?.cards[action.index];
    if (picked) this.offers.at(-1)?.picked.push(picked);
    this.#follow(move);
  };

  fail(error: unknown): void {
    this.#error = describeError(error);
  }

  result(): RunResult {
    const { screen, dungeon = '', floor = 0 } = this.#lastView() ?? {};
    const error = this.#error;
    const won = screen === 'victory' && error === undefined;
    return { seed: this.#setup.seed, won, dungeon, floor, ...(error !== undefined && { error }) };
  }

  #lastView(): View | undefined {
    try {
      return this.#state && viewOf(this.#content, this.#state);
    } catch (error) {
      this.fail(error);
      return undefined;
    }
  }

  #follow({ state, events }: Transition): void {
    this.#state = state;
    this.met.note({ state, events });
    for (const event of events) {
      if (event.type === 'dungeonEntered') this.#noteEntry(event.dungeon);
      else if (event.type === 'cardPlayed') this.played.push(event.card.id);
      else if (event.type === 'habitKnown') this.known.add(event.tell);
      else if (event.type === 'battleStarted') this.fights.push(newFight(this.#content, event.encounter));
      else if (event.type === 'battleEnded') this.#noteOffer({ state, events });
      const fight = this.fights.at(-1);
      if (fight) noteInFight(fight, event);
    }
    const fight = this.fights.at(-1);
    if (fight) fight.metIdly += metByPlayingNothing(this.#content, { state, events });
  }

  /** At a fork, the last boss's reward came before it was known which dungeon is next. */
  #noteEntry(dungeon: string): void {
    const last = this.offers.at(-1);
    if (last && !this.dungeons.includes(last.dungeon)) this.offers[this.offers.length - 1] = { ...last, dungeon };
    this.dungeons.push(dungeon);
  }

  /** A boss's reward is seen only by those who go on, so it is counted with the next dungeon. */
  #noteOffer({ state, events }: Transition): void {
    const wasBoss = events.some(({ type }) => type === 'dungeonCleared');
    const dungeon = state.rules.dungeons[state.dungeonIndex + Number(wasBoss)];
    if (dungeon && state.encounter?.kind === 'reward') {
      this.offers.push({ dungeon, cards: state.encounter.cards, picked: [] });
    }
  }
}

export function logRun(content: Content, experiment: Experiment, run: number): RunLog {
  const setup = setupOfRun(experiment, run);
  const log = new RunLog(content, setup);
  try {
    playRun(content, log.begin(), createBot(content, experiment.bot, setup.seed, experiment), log.note);
  } catch (error) {
    log.fail(error);
  }
  return log;
}

import {
  type BotName,
  type Content,
  createBot,
  createRun,
  PLAYER,
  type PlannerOptions,
  type TellId,
} from '../../engine/index.ts';
import { type Move, playRun } from './play-run.ts';

export interface Experiment extends PlannerOptions {
  readonly bot: BotName;
  readonly seed: string;
  readonly memory: boolean;
}

export interface FightLog {
  readonly encounter: string;
  readonly watched: Set<TellId>;
  readonly fired: Set<TellId>;
  /** The turns on which a tell had changed an intent. */
  readonly reactionTurns: Set<number>;
  reactions: number;
  wrongFooted: number;
  hpLost: number;
  turns: number;
  isLost: boolean;
}

export interface OfferLog {
  readonly dungeon: string;
  readonly cards: readonly string[];
  picked: string | undefined;
}

export interface RunLog {
  readonly seed: string;
  readonly dungeons: string[];
  readonly fights: FightLog[];
  readonly offers: OfferLog[];
  readonly known: Set<TellId>;
  actions: number;
  /** Of the room last entered. */
  floor: number;
  won: boolean;
  error: string | undefined;
}

/** Runs count from 1, and any of them can be played again from its own seed. */
export const seedOfRun = (seed: string, run: number): string => `${seed}-${run}`;

export function logRun(content: Content, experiment: Experiment, run: number): RunLog {
  const seed = seedOfRun(experiment.seed, run);
  const log: RunLog = {
    seed,
    dungeons: [],
    fights: [],
    offers: [],
    known: new Set(),
    actions: 0,
    floor: 0,
    won: false,
    error: undefined,
  };
  try {
    const { state } = createRun(content, { seed, enemiesRemember: experiment.memory });
    log.dungeons.push(...state.rules.dungeons.slice(0, 1));
    const end = playRun(content, state, createBot(content, experiment.bot, seed, experiment), (move) =>
      note(log, move),
    );
    log.won = end.ending?.outcome === 'victory';
  } catch (error) {
    log.error = error instanceof Error ? error.message : String(error);
  }
  return log;
}

function note(log: RunLog, { view, action, events, state }: Move): void {
  log.actions++;
  let fight = log.fights.at(-1);
  for (const { watching } of view.battle?.enemies ?? []) for (const { tell } of watching) fight?.watched.add(tell);
  const offer = log.offers.at(-1);
  if (offer && action.type === 'takeCard') offer.picked = offer.cards[action.index];

  for (const event of events) {
    if (event.type === 'dungeonEntered') log.dungeons.push(event.dungeon);
    else if (event.type === 'habitKnown') log.known.add(event.tell);
    else if (event.type === 'roomEntered') log.floor = view.floor + 1;
    else if (event.type === 'battleStarted') {
      fight = {
        encounter: event.encounter,
        watched: new Set(),
        fired: new Set(),
        reactionTurns: new Set(),
        reactions: 0,
        wrongFooted: 0,
        hpLost: 0,
        turns: 0,
        isLost: false,
      };
      log.fights.push(fight);
    } else if (!fight) continue;
    else if (event.type === 'turnStarted') fight.turns = event.turn;
    else if (event.type === 'wrongFooted') fight.wrongFooted++;
    else if (event.type === 'tellNoticed') {
      fight.fired.add(event.tell);
      fight.reactionTurns.add(fight.turns + 1);
      fight.reactions++;
    } else if ((event.type === 'damaged' || event.type === 'hpLost') && event.target === PLAYER)
      fight.hpLost += event.hpLost;
    else if (event.type === 'battleEnded') {
      fight.isLost = !event.won;
      // A boss's reward is seen only by those who go on, so it is counted with the next dungeon.
      const dungeon =
        state.rules.dungeons[state.dungeonIndex + Number(events.some(({ type }) => type === 'dungeonCleared'))];
      if (dungeon && state.encounter?.kind === 'reward') {
        log.offers.push({ dungeon, cards: state.encounter.cards, picked: undefined });
      }
    }
  }
}

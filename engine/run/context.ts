import type { BattleState, Card } from '../battle/state.ts';
import { Dice, deriveStream, type Stream } from '../common/random.ts';
import type { Content } from '../content/content.ts';
import type { MapGraph } from '../map/graph.ts';
import type { TellId } from '../memory/tells.ts';
import type { RoomState } from '../rooms/room.ts';
import type { GameEvent } from '../state/events.ts';

export type DeckPick = 'upgrade' | 'remove' | 'duplicate';

export interface Ending {
  readonly outcome: 'victory' | 'defeat';
  /** The name of what dealt the last blow. */
  readonly cause: string | null;
  /** The battle that ended the run, if one did. */
  readonly battle: BattleState | null;
}

/** Every field is readonly within, and is replaced whole, so a shallow copy is a safe draft. */
export interface Run {
  readonly seed: string;
  /** The id of the mode that it was started in, or "practice". */
  readonly mode: string;
  readonly enemiesRemember: boolean;
  readonly dungeons: readonly string[];
  dungeonIndex: number;
  map: MapGraph;
  activeNode: number | null;
  encounter: RoomState | null;
  /** Cards that the player must pick from the deck before anything else happens. */
  picks: readonly DeckPick[];
  ending: Ending | null;

  /** A battle holds the live value, and hands it back when it ends. */
  hp: number;
  maxHp: number;
  gold: number;
  deck: readonly Card[];
  relics: readonly string[];
  potions: readonly string[];

  nextUid: number;
  fightsInDungeon: number;
  recentFights: readonly string[];
  seenEvents: readonly string[];
  removalsBought: number;
  /** How many intents each tell has changed. */
  tellsCaught: Readonly<Partial<Record<TellId, number>>>;
  dungeonMs: number;
  totalMs: number;
}

export type RunState = Readonly<Run>;

/** A run to read. */
export interface RunContext {
  readonly content: Content;
  readonly run: RunState;
}

/** A run to change, for the length of one action. */
export interface RunDraft {
  readonly content: Content;
  readonly run: Run;
  readonly events: GameEvent[];
}

/** Named one by one for speed, as in `draftBattle`. */
export function draftRun(run: RunState): Run {
  return {
    seed: run.seed,
    mode: run.mode,
    enemiesRemember: run.enemiesRemember,
    dungeons: run.dungeons,
    dungeonIndex: run.dungeonIndex,
    map: run.map,
    activeNode: run.activeNode,
    encounter: run.encounter,
    picks: run.picks,
    ending: run.ending,
    hp: run.hp,
    maxHp: run.maxHp,
    gold: run.gold,
    deck: run.deck,
    relics: run.relics,
    potions: run.potions,
    nextUid: run.nextUid,
    fightsInDungeon: run.fightsInDungeon,
    recentFights: run.recentFights,
    seenEvents: run.seenEvents,
    removalsBought: run.removalsBought,
    tellsCaught: run.tellsCaught,
    dungeonMs: run.dungeonMs,
    totalMs: run.totalMs,
  };
}

export const dungeonIdOf = (run: RunState): string => run.dungeons[run.dungeonIndex] ?? '';

export function streamFor(run: RunState, name: string): Stream {
  return deriveStream(run.seed, `${run.dungeonIndex} ${run.activeNode} ${name}`);
}

export const diceFor = (run: RunState, name: string): Dice => new Dice(streamFor(run, name));

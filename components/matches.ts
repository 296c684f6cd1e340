import type { Session } from './session.ts';
import type { Sight } from './sight.ts';

export type MatchLength = 'sprint' | 'dungeon' | 'run';

/** What the host chooses. */
export interface MatchRules {
  readonly length: MatchLength;
  /** Everyone's. Null leaves each player to choose. */
  readonly character: string | null;
  readonly notoriety: number;
  readonly minutes: number;
  readonly informing: boolean;
  readonly bots: number;
}

export interface Entrant {
  readonly id: string;
  readonly name: string;
  readonly character: string;
  readonly isBot: boolean;
  readonly isHere: boolean;
  /** False for one who sits the next round out. */
  readonly isRacing: boolean;
  /** Over all the rounds that have ended. */
  readonly points: number;
}

export interface Standing extends Pick<Entrant, 'id' | 'name' | 'character' | 'isBot' | 'isHere'> {
  readonly status: 'running' | 'won' | 'fell';
  /** Floors, of `floors`. */
  readonly cleared: number;
  readonly floors: number;
  readonly hp: number;
  readonly maxHp: number;
  readonly score: number;
  /** How far into the round the last floor was cleared. */
  readonly clearedAtMs: number;
}

export interface Happening {
  readonly kind: 'fell' | 'won' | 'boss' | 'lead' | 'informed' | 'seat';
  readonly text: string;
}

export interface Foe {
  /** An enemy's id. Null for the shadow that stands for a whole fight which some racer has yet to reach. */
  readonly id: string | null;
  /** A shadow's are out of 100. */
  readonly hp: number;
  readonly maxHp: number;
}

/** What a racer's last move came to. */
export interface Blow {
  readonly dealt: number;
  readonly taken: number;
  readonly isWrongFooting: boolean;
}

/** The most exciting game of the moment. It names nothing that lies ahead of any racer, so all may see it. */
export interface Spotlight {
  readonly racer: Standing;
  /** The id of the dungeon to draw it in. */
  readonly dungeon: string;
  readonly foes: readonly Foe[];
  readonly blow: Blow;
}

export interface Award {
  readonly title: string;
  readonly reason: string;
  readonly name: string;
}

/** Where players connect. */
export interface Address {
  readonly host: string;
  readonly port: number;
}

export const sshLine = ({ host, port }: Address, door?: string): string =>
  `ssh ${port === 22 ? '' : `-p ${port} `}${door ? `${door}@` : ''}${host}`;

/** The same for everyone, racers included. */
export interface MatchState {
  readonly code: string;
  readonly address: Address;
  readonly phase: 'lobby' | 'countdown' | 'racing' | 'podium' | 'over';
  /** The one that is on or has just ended, from 1. */
  readonly round: number;
  readonly rules: MatchRules;
  readonly host: string | null;
  /** In the order that they came. */
  readonly entrants: readonly Entrant[];
  /** Of the countdown, of the round, or before the podium may be left. */
  readonly secondsLeft: number;
  /** First place first. */
  readonly standings: readonly Standing[];
  /** Newest last. */
  readonly feed: readonly Happening[];
  readonly spotlight: Spotlight | null;
  readonly awards: readonly Award[];
}

/** A match, as a projector has it. */
export interface MatchView {
  /** The same object until something changes. */
  snapshot(): MatchState;
  subscribe(listener: () => void): () => void;
  leave(): void;
}

/** A match, as one of its players has it. What only the host may do does nothing for anyone else. */
export interface MatchSeat extends MatchView {
  readonly id: string;
  isRemoved(): boolean;
  /** The player's run in this round, if they have one. */
  game(): Session | null;
  choose(change: Partial<Pick<Entrant, 'character' | 'isRacing'>>): void;
  /** Starts a latecomer's run in the round that is on. */
  joinRace(): void;
  /** Another racer's whole game, for one whose own run has ended. It is closed to anyone else. */
  watch(id: string, listener: (sight: Sight) => void): () => void;

  changeRules(change: Partial<MatchRules>): void;
  /** Returns why not, if it cannot. */
  startRound(): string | null;
  endRound(): void;
  backToLobby(): void;
  remove(id: string): void;
}

export type OrRefusal<Value> = Value | { readonly refusal: string };

/** One visit's way into a server's matches. A visit is in one at most. */
export interface Matches {
  open(): OrRefusal<MatchSeat>;
  join(code: string): OrRefusal<MatchSeat>;
  project(code: string): OrRefusal<MatchView>;
  /** The seat from which this key dropped, or why it is gone. Null if it had none. */
  resume(): OrRefusal<MatchSeat> | null;
}

export const CODE_LETTERS = 'BCDFGHJKLMNPQRSTVWXZ';
export const CODE_LENGTH = 4;
export const MOST_BOTS = 8;
export const TIME_LIMITS = [1, 3, 5, 8, 10, 12, 15, 20, 25, 30, 45, 60, 75, 90, 120] as const;

/** One for taking part, and one for each racer beaten. `place` counts from 0. */
export const pointsFor = (place: number, racers: number): number => racers - place;

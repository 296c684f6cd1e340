import { createContext } from 'react';
import type { Replay, RunRecord } from '../engine/index.ts';
import type { Matches } from './matches.ts';
import type { Session } from './session.ts';
import type { Sight } from './sight.ts';

export type { Sight };

/** What the host has left switched on. */
export interface Features {
  readonly watching: boolean;
  readonly boards: boolean;
  readonly sharedRivals: boolean;
  /** Whether players may choose their names. Otherwise they keep the generated ones. */
  readonly names: boolean;
  readonly matches: boolean;
}

export const MAX_NAME_COLUMNS = 20;
/** The name shown for a player who has no record, such as a guest. */
export const UNKNOWN_PLAYER = 'another player';

export interface CommunityState {
  readonly name: string;
  /** How many are watching. Null while the player's game is closed to them. */
  readonly watchers: number | null;
  /** What has happened since the last visit, in sentences. */
  readonly news: readonly string[];
  /** Whether the player's saved run is one for a board. Its seed would let them rehearse it. */
  readonly isRanked: boolean;
  /** A sentence on that run and the boards: that it is ranked, its place once it has ended, or why it is not. */
  readonly placing: string | null;
}

export interface OpenGame {
  readonly id: string;
  readonly name: string;
  readonly watchers: number;
  /** Null while the player is in the menus. */
  readonly run: {
    readonly character: string | undefined;
    readonly dungeon: string;
    readonly floor: number;
    readonly hp: number;
    readonly maxHp: number;
    readonly isDaily: boolean;
  } | null;
}

export interface BoardEntry {
  readonly id: string;
  readonly name: string;
  readonly isOwn: boolean;
  readonly score: number;
  readonly record: RunRecord;
}

/** The other players of a server, as one player's screens see them. Local play has none. */
export interface Community {
  readonly features: Features;
  /** Null if the host has switched them off. */
  readonly matches: Matches | null;
  /** The same object until something changes. */
  snapshot(): CommunityState;
  subscribe(listener: () => void): () => void;
  dismissNews(): void;

  /** Returns why not, if the name cannot be had. */
  rename(text: string): string | null;
  /** The present name of the player that a shared rival slew. */
  nameOf(victim: string): string;

  setOpen(isOpen: boolean): void;
  /** Says which game the player has on the screen, until the function that it returns is called. */
  show(session: Session): () => void;
  openGames(): readonly OpenGame[];
  /** The listener hears at once, and then of every change. Returns the way to leave. */
  watch(id: string, listener: (sight: Sight) => void): () => void;
  /** Starts the idle time afresh, for one who is watching something. */
  stayAwake(): void;

  /** A daily's board is named by its seed, and that of all time by null. Today's is first, and all time second. */
  boards(): readonly (string | null)[];
  /** Best first. */
  board(daily: string | null): readonly BoardEntry[];
  openReplay(entryId: string): Promise<{ readonly replay: Replay } | { readonly problem: string }>;
  couldBeRankedIn(daily: string): boolean;
  /** Whether another's game of it is held back: from one who could be ranked, or a guest, who could return with a key. */
  wouldSpoil(daily: string): boolean;
  /** Gives up the chance of a rank. A guest has none to give. */
  forfeit(daily: string): void;
}

export const CommunityContext = createContext<Community | null>(null);

import type {
  AchievementStanding,
  Action,
  Aftermath,
  Career,
  Compendium,
  Content,
  GrudgeBook,
  ProfileEvent,
  Ranking,
  Rejection,
  Replay,
  RunNotes,
  RunRecord,
  RunSetup,
  RunState,
  Settings,
  View,
} from '../engine/index.ts';

/** A pack in the folder beside the saves. */
export interface ShelvedPack {
  /** The name of its folder. */
  readonly id: string;
  readonly title: string;
  readonly description: string;
  /** Its place from 1 among the packs that are switched on, or null if it is off. */
  readonly place: number | null;
  /** Why it is left out, though it is switched on. */
  readonly problems: readonly string[];
}

export interface SessionState {
  /** The run in progress, or the one that has just ended. */
  readonly run: RunState | null;
  /** What that run began with, which may not be what the game has now. */
  readonly content: Content;
  /** For that run's dossier. */
  readonly notes?: RunNotes | undefined;
  readonly canUndo: boolean;
  readonly settings: Settings;
  readonly compendium: Compendium;
  readonly grudges: GrudgeBook;
  /** What the player has done in threads, oldest first. */
  readonly deeds?: readonly string[] | undefined;
  /** What the run did to the grudges, once it has ended. Null for a run that has none. */
  readonly aftermath: Aftermath | null;
  readonly career: Career;
  /** What the run counts for, if anything. */
  readonly ranking: Ranking | null;
  /** The ids of the one-line lessons that this player has been shown. */
  readonly lessons: readonly string[];
  /** Whether this profile has yet to start a run or the demo. */
  readonly isNewcomer: boolean;
  /** Whether its next run is its first, and so is offered eased. */
  readonly awaitsFirstRun: boolean;
  /** What the player must be told once, such as that a damaged save was restored. */
  readonly message: string | null;
  /** One line that stays on every screen while it holds, such as that the disk is full. */
  readonly notice: string | null;
  /** Set once the player asks to quit. `cause` comes when the last save has failed, and they must be asked again. */
  readonly quitting: { readonly cause: string | null } | null;
}

/** A racer who could be informed on. */
export interface Suspect {
  readonly id: string;
  readonly name: string;
  readonly place: number;
}

/** A race's part in a rest. */
export interface Informing {
  /** Those who are ahead, nearest first. */
  suspects(): readonly Suspect[];
  /** Takes the informer's action and the victim's, or neither. */
  inform(id: string): Rejection | null;
}

/** One player's game, as the screens see it. Whoever provides it owns the files, the clock and fresh seeds. */
export interface Session {
  /** What a new run would use. A run's own screens read the snapshot's. */
  readonly content: Content;
  /** Whether the player can run `grudgekeep export` on this history. */
  readonly canExport: boolean;
  /** Set on a watcher's copy of another player's game, whose seed must not be shown. */
  readonly isAnothers?: true;
  /** Set in a race that allows it. */
  readonly informing?: Informing;
  /** The same object until something changes. */
  snapshot(): SessionState;
  /** The listener hears every change, after it is made, with its events if it had any. */
  subscribe(listener: (events: readonly ProfileEvent[]) => void): () => void;

  /** Replaces any run in progress. Without a seed it takes a fresh one. */
  startRun(setup: Partial<RunSetup>): void;
  dailySeed(): string;
  act(action: Action): Rejection | null;
  undo(): void;
  /** The run timer counts only while this is on. */
  setPlaying(isPlaying: boolean): void;

  /** Saves at once. Resolves to why the latest moves are not saved, or to null. */
  flush(): Promise<string | null>;
  /** Saves first. If that fails it says no, and sets `quitting` for the screens to ask; a second call says yes. */
  mayQuit(): Promise<boolean>;
  cancelQuit(): void;

  changeSettings(change: Partial<Settings>): void;
  markLessonShown(id: string): void;
  dismissMessage(): void;
  achievements(): readonly AchievementStanding[];
  /** Null where the player has no folder of packs, as over SSH. */
  shelf(): { readonly folder: string; readonly packs: readonly ShelvedPack[] } | null;
  /** Reads that folder again. Changing the setting `packs` does so too. */
  reloadPacks(): void;
  /** Newest first. */
  history(): Promise<readonly RunRecord[]>;
  openReplay(recordId: string): Promise<{ readonly replay: Replay } | { readonly problem: string }>;

  /** A session on a blank profile that keeps nothing: for the demo, practice, replays and watching. It has no shelf. */
  throwaway(content?: Content): Session;
}

/** A bot that thinks without holding anyone else up. */
export type AsyncBot = (view: View, actions: readonly Action[]) => Promise<Action>;

import type { ACHIEVEMENT_CATEGORIES } from '../content/schemas/achievements.ts';
import type { RunSetup } from '../reduce/create-run.ts';
import type { Action } from '../state/actions.ts';
import type { GameEvent } from '../state/events.ts';

export interface Settings {
  readonly animation: boolean;
  readonly bell: boolean;
  readonly colour: 'auto' | 'off';
  readonly glyphs: 'auto' | 'unicode' | 'ascii';
}

export const DEFAULT_SETTINGS: Settings = { animation: true, bell: true, colour: 'auto', glyphs: 'auto' };

/** The ids of what the player has met. */
export interface Compendium {
  readonly cards: readonly string[];
  readonly relics: readonly string[];
  readonly enemies: readonly string[];
}

/** One achievement, ready to be drawn. */
export interface AchievementStanding {
  readonly name: string;
  readonly description: string;
  readonly category: (typeof ACHIEVEMENT_CATEGORIES)[number];
  readonly unlocked: boolean;
  /** From 0 to 1. */
  readonly progress: number;
  /** Such as "12/50" or "best 9:41". Empty when there is nothing to count. */
  readonly tally: string;
}

export type ProfileEvent = GameEvent | { readonly type: 'achievementUnlocked'; readonly name: string };

export interface RunRecord {
  readonly id: string;
  /** An ISO date and time. */
  readonly endedAt: string;
  readonly seed: string;
  readonly result: 'victory' | 'defeat' | 'abandoned';
  readonly cause: string | null;
  /** Names and not ids, so that a record outlives the content that it was played with. */
  readonly dungeon: string;
  readonly deck: readonly string[];
  readonly relics: readonly string[];
  readonly floor: number;
  readonly elapsedMs: number;
}

/** A run that is known to play back as it was played. */
export interface Replay {
  readonly setup: RunSetup;
  readonly actions: readonly Action[];
}

import type { Content } from '../content/content.ts';
import type { Action } from '../state/actions.ts';
import type { GameEvent } from '../state/events.ts';
import type { CurrentRun, SavedProfile, Settings } from '../state/profile.ts';
import type { RunSetup } from '../state/run.ts';
import { EMPTY_COMPENDIUM } from './compendium.ts';

/** A profile in play: what is saved, and the undo history, which is not. */
export interface Profile extends SavedProfile {
  /** What undo would go back to, which may hold an earlier one in turn. */
  readonly beforePlay: Checkpoint | null;
  /** One that will not be kept, and so earns no achievement. */
  readonly isThrowaway?: true;
}

export type Checkpoint = Pick<Profile, 'achievements' | 'compendium' | 'grudges' | 'beforePlay'> & {
  readonly run: CurrentRun;
};

export type ProfileEvent = GameEvent | { readonly type: 'achievementUnlocked'; readonly name: string };

/** A run that is known to play back as it was played. */
export interface Replay {
  readonly content: Content;
  readonly setup: RunSetup;
  readonly actions: readonly Action[];
}

export const DEFAULT_SETTINGS: Settings = {
  animation: true,
  bell: true,
  colour: 'auto',
  glyphs: 'auto',
  screenReader: false,
  rivals: true,
};

export const BLANK_PROFILE: Profile = {
  run: null,
  achievements: [],
  compendium: EMPTY_COMPENDIUM,
  grudges: { rivals: [], bosses: [], settled: [] },
  lessons: [],
  settings: DEFAULT_SETTINGS,
  isNewcomer: true,
  lastSeed: null,
  unfiled: [],
  beforePlay: null,
};

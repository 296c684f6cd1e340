import type { Content } from '../content/content.ts';
import type { Transition } from '../reduce/create-run.ts';
import type { Action } from '../state/actions.ts';
import type { GameEvent } from '../state/events.ts';
import type { CurrentRun, SavedProfile, Settings } from '../state/profile.ts';
import type { RunSetup } from '../state/run.ts';
import { EMPTY_COMPENDIUM } from './compendium.ts';

/** A profile in play: what is saved, and the undo history, which is not. */
export interface Profile extends SavedProfile {
  readonly run: CurrentRun | null;
  /** What undo would go back to, which may hold an earlier one in turn. */
  readonly beforePlay: Checkpoint | null;
  /** One that will not be kept, and so earns no achievement and records no steps. */
  readonly isThrowaway?: true;
  /** Set on a throwaway profile whose run another profile will keep, as with a match. */
  readonly isRecorded?: true;
}

export type Checkpoint = Pick<Profile, 'achievements' | 'compendium' | 'grudges' | 'beforePlay'> & {
  readonly run: CurrentRun;
};

export type ProfileEvent = GameEvent | { readonly type: 'achievementUnlocked'; readonly name: string };

/** The game after `at` actions, and the events that led there from the moment before. */
export interface ReplayMoment extends Transition {
  readonly at: number;
}

/** A recording that has been unpacked and checked. It is shown, and never played again. */
export interface Replay {
  readonly content: Content;
  readonly setup: RunSetup;
  readonly actions: readonly Action[];
  /** At least one, and one for each action unless part of the recording was lost. */
  readonly moments: readonly ReplayMoment[];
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
  awaitsFirstRun: true,
  lastSeed: null,
  unfiled: [],
  beforePlay: null,
};

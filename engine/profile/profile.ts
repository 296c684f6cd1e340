import type { Ledger } from '../achievements/ledger.ts';
import type { Attempt } from '../achievements/reporters.ts';
import type { RunState } from '../run/context.ts';
import { EMPTY_COMPENDIUM } from './compendium.ts';
import { type Compendium, DEFAULT_SETTINGS, type Replay, type RunRecord, type Settings } from './types.ts';

/** Far beyond any real run. It keeps a save bounded even for a player who never ends a turn. */
export const MAX_RECORDED_ACTIONS = 20_000;

/** A replay that has yet to be checked against this game's content and rules. */
export interface Recording extends Replay {
  readonly fingerprint: number;
  readonly trail: number;
}

export interface CurrentRun {
  readonly id: string;
  readonly state: RunState;
  readonly recording: Recording;
  readonly attempt: Attempt | null;
}

export interface PastRun {
  readonly record: RunRecord;
  readonly recording: Recording;
}

/** All that one player has. It changes as a whole, so a run and what it earned can never be out of step. */
export interface Profile {
  readonly run: CurrentRun | null;
  readonly achievements: Ledger;
  readonly compendium: Compendium;
  readonly settings: Settings;
  readonly isNewcomer: boolean;
  readonly lastSeed: string | null;
  /** Runs that are over and not yet in the history, oldest first. */
  readonly unfiled: readonly PastRun[];
  /** What undo would go back to, which may hold an earlier one in turn. */
  readonly beforePlay: Checkpoint | null;
}

export type Checkpoint = Pick<Profile, 'achievements' | 'compendium' | 'beforePlay'> & { readonly run: CurrentRun };

export const BLANK_PROFILE: Profile = {
  run: null,
  achievements: new Map(),
  compendium: EMPTY_COMPENDIUM,
  settings: DEFAULT_SETTINGS,
  isNewcomer: true,
  lastSeed: null,
  unfiled: [],
  beforePlay: null,
};

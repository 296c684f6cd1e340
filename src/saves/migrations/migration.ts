import type { Content } from '../../../engine/index.ts';

export type Fields = Readonly<Record<string, unknown>>;

/** A file or a part of one, not yet migrated or checked. */
export interface Dated {
  readonly format: number;
  readonly fields: unknown;
}

/** The rules that a run is played under: as today's game reads them, and as they were stored. */
export interface RunContent {
  readonly content: Content;
  readonly text: string;
}

type Step = (old: Fields) => Fields;

/**
 * Takes each thing that is saved from one format to the next, and leaves out what does not change. One thing within
 * another, such as the state within a run, gets its own step after the outer one's. Today's schema checks what comes
 * out of the last step, so a step checks only what it reads, and may throw.
 */
export interface Migration {
  /** All of a save but its run. */
  readonly profile?: Step;
  /** The run in progress. */
  readonly run?: (old: Fields, rules: RunContent) => Fields;
  /** The state of that run, or a recorded one. */
  readonly state?: (old: Fields, rules: RunContent) => Fields;
  /** A recorded event. */
  readonly event?: Step;
  /** A replay, or the recording within a run. Its steps name their own format, and are migrated when they are shown. */
  readonly recording?: Step;
  /** A past run, in the history or on a board. */
  readonly record?: Step;
  /** Stored content, in the rules folder or in an exported replay. */
  readonly rules?: Step;
  /** What a server keeps: a player's name and news, a place on a board, a rival, and where a new key came from. */
  readonly member?: Step;
  readonly entry?: Step;
  readonly sharedRival?: Step;
  readonly claim?: Step;
  /** The code and keys of a server's open match. */
  readonly match?: Step;
}

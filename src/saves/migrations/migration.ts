import type { Content } from '../../../engine/index.ts';

export type Fields = Readonly<Record<string, unknown>>;

/**
 * Takes each thing that is saved from one format to the next. Today's schema checks what comes out of the last step,
 * so a step checks only what it reads, and may throw.
 */
export interface Migration {
  /** All of a save but its run. */
  profile(old: Fields): Fields;
  /** The run in progress, with the content that it is played under. */
  run(old: Fields, content: Content): Fields;
  /** A replay, or the recording within a run. */
  recording(old: Fields): Fields;
  /** An entry in the history. */
  record(old: Fields): Fields;
  /** Stored content, in the rules folder or in an exported replay. */
  rules(old: Fields): Fields;
}

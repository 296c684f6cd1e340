import { Dice, deriveStream, type Stream } from '../common/random.ts';
import type { Content } from '../content/content.ts';
import type { Run } from '../state/drafts.ts';
import type { GameEvent } from '../state/events.ts';
import type { RunState } from '../state/run.ts';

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

export const dungeonIdOf = (run: RunState): string => run.rules.dungeons[run.dungeonIndex] ?? '';

export const roomKey = (run: RunState, node: number | null): string => `${run.dungeonIndex} ${node}`;

export function streamFor(run: RunState, name: string): Stream {
  return deriveStream(run.seed, `${roomKey(run, run.activeNode)} ${name}`);
}

export const diceFor = (run: RunState, name: string): Dice => new Dice(streamFor(run, name));

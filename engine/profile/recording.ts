import { deltaOf } from '../common/delta.ts';
import type { Transition } from '../reduce/create-run.ts';
import type { Recording } from '../state/profile.ts';
import type { RunSetup, RunState } from '../state/run.ts';

export const blankRecording = (rules: string, setup: RunSetup): Recording => ({
  rules,
  setup,
  actions: [],
  packedSteps: [],
  steps: [],
});

/**
 * What a recording keeps of the game after `at` actions. Given the state of the step before, that is only what changed.
 * Otherwise it is the whole state, from which a reader can begin.
 */
export function recordedStep(before: RunState | undefined, { state, events }: Transition, at: number): object {
  return before ? { events, change: deltaOf(before, state) } : { at, events, state };
}

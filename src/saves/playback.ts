import { setImmediate } from 'node:timers/promises';
import { type Recording, type Replay, type RunRecord, viewOf } from '../../engine/index.ts';
import { wereNeverStored } from './migrations/index.ts';
import { momentsOf, NewerStepError } from './moments.ts';
import { MAX_UNPACKED_MEGABYTES, UnpackLimitError } from './packed-steps.ts';
import type { Rules } from './rules.ts';

export interface Played {
  readonly replay: Replay;
  readonly recording: Recording;
  readonly rules: Rules;
  readonly end: Pick<RunRecord, 'result' | 'floor'>;
}

export type Playback = Played | { readonly problem: string };

export const NEWER_REPLAY = 'This replay is from a newer version of Grudgekeep.';
const NEEDS_PACK = 'This replay was made with a content pack. Start the game with the same --content as before.';
const NEEDS_RULES =
  'The rules that this run was played under are not here. "grudgekeep export" makes a replay that carries its own.';
const NOTHING_TO_SHOW =
  'This replay has nothing to show: its recording is lost, or its rules changed part-way through.';

/** A server has other players to attend to while it checks a replay. */
const SLICE_MS = 5;
/** A real run needs about a second. */
const MAX_SECONDS = 15;

class TimeLimitError extends Error {}

/** Returns a pause that lets other work run now and then, and that throws once the time allowed is spent. */
function timeSlices(): () => Promise<void> {
  let sliceStart = performance.now();
  let spentMs = 0;
  return async () => {
    const sliceMs = performance.now() - sliceStart;
    if (sliceMs < SLICE_MS) return;
    spentMs += sliceMs;
    if (spentMs > MAX_SECONDS * 1000) throw new TimeLimitError();
    await setImmediate();
    sliceStart = performance.now();
  };
}

function problemOf(error: unknown): string {
  if (error instanceof TimeLimitError) return `This replay takes over ${MAX_SECONDS} seconds to check.`;
  if (error instanceof UnpackLimitError) return `A replay's recording unpacks to at most ${MAX_UNPACKED_MEGABYTES} MB.`;
  return error instanceof NewerStepError ? NEWER_REPLAY : "This replay's recording is damaged.";
}

export async function openRecording(rules: Rules | null, recording: Recording): Promise<Playback> {
  if (!rules) return { problem: wereNeverStored(recording.rules) ? NEEDS_PACK : NEEDS_RULES };
  try {
    const moments = await momentsOf(rules, recording, timeSlices());
    const last = moments.at(-1)?.state;
    if (!last) return { problem: NOTHING_TO_SHOW };
    const { content } = rules;
    const end = { result: last.ending?.outcome ?? 'abandoned', floor: viewOf(content, last).floor } as const;
    return { replay: { content, setup: recording.setup, actions: recording.actions, moments }, recording, rules, end };
  } catch (error) {
    return { problem: problemOf(error) };
  }
}

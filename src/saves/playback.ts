import { setImmediate } from 'node:timers/promises';
import {
  createRun,
  extendTrail,
  MAX_RECORDED_ACTIONS,
  type Recording,
  type Replay,
  type RunRecord,
  reduce,
  viewOf,
} from '../../engine/index.ts';
import { isFormat1RulesId } from './migrations/format-1-rules.ts';
import type { Rules } from './rules.ts';

export interface Played {
  readonly replay: Replay;
  readonly recording: Recording;
  readonly rules: Rules;
  readonly end: Pick<RunRecord, 'result' | 'floor'>;
}

export type Playback = Played | { readonly problem: string };

const NEEDS_PACK = 'This replay was made with a content pack. Start the game with the same --content as before.';
const NEEDS_RULES =
  'The rules that this run was played under are not here. "grudgekeep export" makes a replay that carries its own.';
const OTHER_RULES = 'This replay was made with other rules, or the game changed part-way through the run.';
const TOO_LONG = 'This run was too long to record.';

/** A server has other players to attend to while it checks a replay. */
const SLICE_MS = 5;
/** A real run needs well under a second. */
const MAX_SECONDS = 15;

async function playThrough(rules: Rules, recording: Recording): Promise<Playback> {
  const { content } = rules;
  const { setup, actions } = recording;
  let step = createRun(content, setup);
  let trail = extendTrail(0, step.events);
  let sliceStart = performance.now();
  let spentMs = 0;
  for (const action of actions) {
    const result = reduce(content, step.state, action);
    if (!result.ok) return { problem: OTHER_RULES };
    step = result;
    trail = extendTrail(trail, step.events);

    const sliceMs = performance.now() - sliceStart;
    if (sliceMs < SLICE_MS) continue;
    spentMs += sliceMs;
    if (spentMs > MAX_SECONDS * 1000) return { problem: `This replay takes over ${MAX_SECONDS} seconds to check.` };
    await setImmediate();
    sliceStart = performance.now();
  }
  if (trail !== recording.trail) return { problem: OTHER_RULES };
  const end = { result: step.state.ending?.outcome ?? 'abandoned', floor: viewOf(content, step.state).floor } as const;
  return { replay: { content, setup, actions }, recording, rules, end };
}

/** Plays a recording through unseen, and passes it only if it is the very game that was recorded. */
export async function checkRecording(rules: Rules | null, recording: Recording): Promise<Playback> {
  if (!rules) return { problem: isFormat1RulesId(recording.rules) ? NEEDS_PACK : NEEDS_RULES };
  if (recording.actions.length >= MAX_RECORDED_ACTIONS) return { problem: TOO_LONG };
  // The engine throws on an id that the content lacks, and a file can name anything.
  return playThrough(rules, recording).catch(() => ({ problem: OTHER_RULES }));
}

import { setImmediate } from 'node:timers/promises';
import {
  type Content,
  createRun,
  extendTrail,
  fingerprintOf,
  MAX_RECORDED_ACTIONS,
  type Recording,
  type Replay,
  reduce,
} from '../../engine/index.ts';

export type Playback = { readonly replay: Replay } | { readonly problem: string };

const OTHER_CONTENT = 'This replay was made with other content: another version of the game, or another content pack.';
const OTHER_RULES = 'This replay was made with other rules, or the game changed part-way through the run.';
const TOO_LONG = 'This run was too long to record.';

/** A server has other players to attend to while it checks a replay. */
const ACTIONS_PER_SLICE = 50;

/** Plays a recording through unseen, and passes it only if it is the very game that was recorded. */
export async function checkRecording(content: Content, recording: Recording): Promise<Playback> {
  const { setup, actions } = recording;
  if (recording.fingerprint !== fingerprintOf(content)) return { problem: OTHER_CONTENT };
  if (actions.length >= MAX_RECORDED_ACTIONS) return { problem: TOO_LONG };
  const isKnown =
    (setup.mode === undefined || content.modes.has(setup.mode)) &&
    (setup.fight ?? []).every((id) => content.enemies.has(id)) &&
    (setup.deck ?? []).every((entry) => content.cards.has(entry.replace(/\+$/, '')));
  if (!isKnown) return { problem: OTHER_CONTENT };

  let step = createRun(content, setup);
  let trail = extendTrail(0, step.events);
  for (const [index, action] of actions.entries()) {
    if (index % ACTIONS_PER_SLICE === ACTIONS_PER_SLICE - 1) await setImmediate();
    const result = reduce(content, step.state, action);
    if (!result.ok) return { problem: OTHER_RULES };
    step = result;
    trail = extendTrail(trail, step.events);
  }
  return trail === recording.trail ? { replay: { setup, actions } } : { problem: OTHER_RULES };
}

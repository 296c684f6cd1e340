import type { Content } from '../content/content.ts';
import { deedsLeadingTo } from '../content/threads.ts';
import { recordSeen } from '../profile/compendium.ts';
import type { Profile } from '../profile/profile.ts';
import { recordedStep } from '../profile/recording.ts';
import { beginRun, takeAction } from '../profile/reduce.ts';
import { PRACTICE_MODE } from '../run/rules.ts';
import type { CurrentRun } from '../state/profile.ts';
import type { RunSetup } from '../state/run.ts';
import { idleAction, stageRun, withFigures } from './run.ts';
import { type Staging, StagingError } from './staging.ts';

const MOST_IDLE_ACTIONS = 200;

function setupOf({ grudges: { rivals, bosses }, deeds }: Profile, staging: Staging): RunSetup {
  const { seed, mode, character, notoriety, twists, deck, relics, fight } = staging;
  const setup = { seed, character, notoriety, twists, deck, relics };
  if (mode !== PRACTICE_MODE) return { ...setup, mode, grudges: { rivals, bosses }, ...(deeds && { deeds }) };
  if (!fight) throw new StagingError(['mode'], 'A practice battle needs a "fight".');
  return { ...setup, fight };
}

/** A link of a thread brings the deeds that lead to it, for a player who was given none. */
function withPast(content: Content, profile: Profile, { event = '' }: Staging): Profile {
  const link = content.events.get(event);
  return link?.thread && !profile.deeds ? { ...profile, deeds: deedsLeadingTo(content, link) } : profile;
}

function idleToEnd(content: Content, profile: Profile, now: string, actionsLeft = MOST_IDLE_ACTIONS): Profile {
  const action = profile.run && actionsLeft > 0 ? idleAction(content, profile.run.state) : undefined;
  const result = action && takeAction(content, profile, action, now);
  return result?.ok ? idleToEnd(content, result.profile, now, actionsLeft - 1) : profile;
}

/** Gives a profile a run that is at the moment. An ending is played, so it has all its usual consequences. */
export function beginStagedRun(
  content: Content,
  before: Profile,
  staging: Staging,
  names: { readonly id: string; readonly rules: string },
  now: string,
): Profile {
  const remembered = withPast(content, before, staging);
  const { profile } = beginRun(content, remembered, setupOf(remembered, staging), names, now);
  const run = profile.run as CurrentRun;
  const state = stageRun(content, run.state, staging);
  const step = { state, events: [] };
  const recording = { ...run.recording, steps: [recordedStep(undefined, step, 0)] };
  const staged = {
    ...profile,
    run: { ...run, state, recording, lastRecorded: state },
    compendium: recordSeen(profile.compendium, step),
  };
  if (staging.screen !== 'victory' && staging.screen !== 'defeat') return staged;

  const ended = idleToEnd(content, staged, now);
  if (ended.run?.state.ending?.outcome !== staging.screen) {
    throw new StagingError(['fight'], `This fight does not end in ${staging.screen} for a player who does nothing.`);
  }
  return { ...ended, run: { ...ended.run, state: withFigures(ended.run.state, staging) } };
}

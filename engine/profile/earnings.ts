import type { AchievementContext } from '../achievements/context.ts';
import { achievementsFor, recordFacts } from '../achievements/ledger.ts';
import { report, reportEnding } from '../achievements/reporters.ts';
import type { Content } from '../content/content.ts';
import type { Transition } from '../reduce/create-run.ts';
import type { CurrentRun } from '../state/profile.ts';
import type { RunState } from '../state/run.ts';
import type { Profile, ProfileEvent } from './profile.ts';

/** How far a run with no profile has got with the achievements. */
export interface Earnings {
  readonly ledger: Profile['achievements'];
  readonly attempt: CurrentRun['attempt'];
}

export const NO_EARNINGS: Earnings = { ledger: [], attempt: null };

/** The events come back with one more for each achievement that the step unlocked. */
export function followAchievements(
  content: Content,
  earnings: Earnings,
  before: RunState | null,
  step: Transition,
  earnable: Content['achievements'] = achievementsFor(content, content),
  profileFacts: readonly AchievementContext[] = [],
): { readonly earnings: Earnings; readonly events: readonly ProfileEvent[] } {
  const { attempt, facts } = report(content, before, earnings.attempt, step.events);
  const { ledger, unlocked } = recordFacts(earnable, earnings.ledger, [
    ...facts,
    ...reportEnding(content, step.state),
    ...profileFacts,
  ]);
  const unlocks = unlocked.map(({ name }) => ({ type: 'achievementUnlocked', name }) as const);
  return { earnings: { ledger, attempt }, events: [...step.events, ...unlocks] };
}

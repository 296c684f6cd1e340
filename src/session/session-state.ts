import type { SessionState } from '../../components/session.ts';
import { aftermathOf, type Content, EMPTY_CAREER, type Profile } from '../../engine/index.ts';

export type Remarks = Pick<SessionState, 'message' | 'notice'>;

type Extras = Remarks & Pick<SessionState, 'quitting'>;

/** A profile as the screens see it. `content` is its run's. */
export function stateOf(profile: Profile, content: Content, { message, notice, quitting }: Extras): SessionState {
  const { run, beforePlay, settings, compendium, grudges, lessons, isNewcomer } = profile;
  return {
    run: run?.state ?? null,
    content,
    notes: run?.notes,
    canUndo: beforePlay !== null,
    settings,
    compendium,
    grudges,
    deeds: profile.deeds,
    aftermath: run && aftermathOf(run, grudges),
    career: profile.career ?? EMPTY_CAREER,
    ranking: run?.ranking ?? null,
    lessons,
    isNewcomer,
    awaitsFirstRun: profile.awaitsFirstRun ?? false,
    message,
    notice,
    quitting,
  };
}

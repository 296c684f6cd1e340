import type { AchievementContext } from '../achievements/context.ts';
import type { Content } from '../content/content.ts';
import { threadsOf } from '../content/threads.ts';
import type { RunState } from '../state/run.ts';
import type { Profile } from './profile.ts';

type Deeds = Profile['deeds'];

/** A deed is kept as it is done, so it stands however the run ends. One that is done again becomes the latest. */
export function followDeeds({ deeds, run }: Profile, { deeds: done = [] }: RunState): Deeds {
  const fresh = done.slice(run?.state.deeds?.length ?? 0);
  return fresh.length > 0 ? [...(deeds ?? []).filter((id) => !fresh.includes(id)), ...fresh] : deeds;
}

export function threadFacts(content: Content, before: Deeds, deeds: Deeds): AchievementContext[] {
  if (deeds === before) return [];
  return [{ type: 'threadsEnded', count: threadsOf(content, deeds).filter(({ isOver }) => isOver).length }];
}

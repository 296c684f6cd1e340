import type { Content } from '../content/content.ts';
import type { AchievementDef } from '../content/schemas/achievements.ts';
import { NO_PROGRESS, offer, type Progress, scoreOf } from './conditions.ts';
import type { AchievementContext } from './context.ts';

/** Progress by achievement id. An entry whose definition is gone is kept, in case it comes back. */
export type Ledger = ReadonlyMap<string, Progress>;

export interface Recorded {
  readonly ledger: Ledger;
  readonly unlocked: readonly AchievementDef[];
}

/** Offers each fact to every achievement that is still locked. */
export function recordFacts(content: Content, before: Ledger, facts: readonly AchievementContext[]): Recorded {
  const changes = new Map<string, Progress>();
  const unlocked: AchievementDef[] = [];
  for (const fact of facts) {
    for (const [id, def] of content.achievements) {
      const was = changes.get(id) ?? before.get(id) ?? NO_PROGRESS;
      const now = was.unlocked ? was : offer(def, was, fact);
      if (now === was) continue;
      const { value, needed } = scoreOf(def, now);
      changes.set(id, { ...now, unlocked: value >= needed });
      if (value >= needed) unlocked.push(def);
    }
  }
  return { ledger: changes.size > 0 ? new Map([...before, ...changes]) : before, unlocked };
}

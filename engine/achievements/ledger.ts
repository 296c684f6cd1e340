import { memoize } from '../common/helpers.ts';
import { type Content, isModded } from '../content/content.ts';
import type { AchievementDef } from '../content/schemas/achievements.ts';
import type { Progress } from '../state/profile.ts';
import { offer, tallyOf } from './conditions.ts';
import type { AchievementContext } from './context.ts';

export type Ledger = readonly Progress[];

const indexOf = memoize((ledger: Ledger) => new Map(ledger.map((progress) => [progress.id, progress])));

export function progressOf(ledger: Ledger, id: string): Progress {
  return indexOf(ledger).get(id) ?? { id, unlocked: false, count: 0, collected: [], bestMs: null };
}

type Achievements = Content['achievements'];

const earnable = memoize((played: Content) =>
  memoize((today: Content): Achievements => {
    const isShipped = (id: string): boolean => today.achievements.has(id) && !today.packs.achievements.includes(id);
    const ofPacks = [...played.achievements].filter(([id]) => played.packs.achievements.includes(id) && !isShipped(id));
    if (isModded(played)) return new Map(ofPacks);
    return new Map([...today.achievements, ...ofPacks.filter(([id]) => !today.achievements.has(id))]);
  }),
);

/** What a run under `played` can earn: its own packs' achievements, and today's too unless a pack changed its rules. */
export const achievementsFor = (played: Content, today: Content): Achievements => earnable(played)(today);

export interface Recorded {
  readonly ledger: Ledger;
  readonly unlocked: readonly AchievementDef[];
}

/** Offers each fact to every achievement that is still locked. */
export function recordFacts(
  achievements: Achievements,
  before: Ledger,
  facts: readonly AchievementContext[],
): Recorded {
  const changes = new Map<string, Progress>();
  const unlocked: AchievementDef[] = [];
  for (const fact of facts) {
    for (const [id, def] of achievements) {
      const was = changes.get(id) ?? progressOf(before, id);
      const now = was.unlocked ? was : offer(def, was, fact);
      if (now === was) continue;
      const { value, needed } = tallyOf(def, now);
      changes.set(id, { ...now, unlocked: value >= needed });
      if (value >= needed) unlocked.push(def);
    }
  }
  return { ledger: changes.size > 0 ? [...new Map([...indexOf(before), ...changes]).values()] : before, unlocked };
}

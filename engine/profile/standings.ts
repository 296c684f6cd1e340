import { tallyOf } from '../achievements/conditions.ts';
import type { Ledger } from '../achievements/ledger.ts';
import { progressOf } from '../achievements/ledger.ts';
import type { Content } from '../content/content.ts';
import type { ACHIEVEMENT_CATEGORIES } from '../content/schemas/achievements.ts';
import { clock } from '../text/voice.ts';

/** One achievement, ready to be drawn. */
export interface AchievementStanding {
  readonly name: string;
  readonly description: string;
  readonly category: (typeof ACHIEVEMENT_CATEGORIES)[number];
  readonly unlocked: boolean;
  /** From 0 to 1. */
  readonly progress: number;
  /** Such as "12/50" or "best 9:41". Empty when there is nothing to count. */
  readonly tally: string;
}

/** Rounds up, so that a time that just missed never reads as the limit itself. */
const minutesAndSeconds = (ms: number): string => clock(Math.ceil(ms / 1000) * 1000);

export function standingsOf({ achievements }: Pick<Content, 'achievements'>, ledger: Ledger): AchievementStanding[] {
  return Array.from(achievements, ([id, def]) => {
    const progress = progressOf(ledger, id);
    const { unlocked, bestMs } = progress;
    const { value, needed } = tallyOf(def, progress);
    const reached = unlocked ? needed : Math.min(value, needed);
    const best = def.type === 'speedRun' && bestMs !== null ? `best ${minutesAndSeconds(bestMs)}` : '';
    const { name, description, category } = def;
    const tally = needed > 1 ? `${reached}/${needed}` : best;
    return { name, description, category, unlocked, progress: reached / needed, tally };
  });
}

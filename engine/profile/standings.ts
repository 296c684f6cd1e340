import { NO_PROGRESS, scoreOf } from '../achievements/conditions.ts';
import type { Ledger } from '../achievements/ledger.ts';
import type { Content } from '../content/content.ts';
import { clock } from '../text/voice.ts';
import type { AchievementStanding } from './types.ts';

/** Rounds up, so that a time that just missed never reads as the limit itself. */
const minutesAndSeconds = (ms: number): string => clock(Math.ceil(ms / 1000) * 1000);

export function standingsOf(content: Content, ledger: Ledger): AchievementStanding[] {
  return Array.from(content.achievements, ([id, def]) => {
    const progress = ledger.get(id) ?? NO_PROGRESS;
    const { unlocked, bestMs } = progress;
    const { value, needed } = scoreOf(def, progress);
    const reached = unlocked ? needed : Math.min(value, needed);
    const best = def.type === 'speedRun' && bestMs !== null ? `best ${minutesAndSeconds(bestMs)}` : '';
    const { name, description, category } = def;
    const tally = needed > 1 ? `${reached}/${needed}` : best;
    return { name, description, category, unlocked, progress: reached / needed, tally };
  });
}

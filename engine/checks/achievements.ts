import { type Content, entryId } from '../content/content.ts';
import type { AchievementDef } from '../content/schemas/achievements.ts';
import type { Flaws } from './flaw.ts';
import { quote } from './suggest.ts';

/** An unlock is announced by name alone. */
export function* checkAchievementName({ achievements }: Content, achievement: AchievementDef): Flaws {
  const first = [...achievements.values()].find(({ name }) => name === achievement.name);
  if (!first || entryId(first) === entryId(achievement)) return;
  const suggestion = `Rename it, or give it the id ${quote(entryId(first))} to replace the other.`;
  yield { path: ['name'], message: 'This is a duplicate of the name of another achievement.', suggestion };
}

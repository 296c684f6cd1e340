import { ACHIEVEMENT_CATEGORIES, type AchievementStanding } from '../../engine/index.ts';

const FEWEST_NEAR = 3;

export interface Shelf {
  readonly name: string;
  readonly score: string;
  readonly groups: readonly { readonly title: string; readonly entries: readonly AchievementStanding[] }[];
}

export const scoreOf = (all: readonly AchievementStanding[]): string =>
  `${all.filter(({ unlocked }) => unlocked).length}/${all.length}`;

/** What is near and what is won, and then each category. `room` is about how many a page holds. */
export function shelvesOf(all: readonly AchievementStanding[], room: number): Shelf[] {
  const won = all.filter(({ unlocked }) => unlocked);
  const locked = all.filter(({ unlocked }) => !unlocked).sort((a, b) => b.progress - a.progress);
  const offered = locked.slice(0, Math.max(FEWEST_NEAR, room - won.length));
  const begun = offered.filter(({ progress }) => progress > 0);
  const soFar = [
    { title: 'Nearest', entries: begun },
    { title: 'Unlocked', entries: won },
    { title: 'To try', entries: offered.slice(begun.length) },
  ];
  const categories = ACHIEVEMENT_CATEGORIES.flatMap((name) => {
    const entries = all.filter(({ category }) => category === name);
    return entries.length > 0 ? [{ name, score: scoreOf(entries), groups: [{ title: name, entries }] }] : [];
  });
  return [
    { name: 'So far', score: scoreOf(all), groups: soFar.filter(({ entries }) => entries.length > 0) },
    ...categories,
  ];
}

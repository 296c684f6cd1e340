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
  // Of those not begun, each category offers its first before any offers its second.
  const locked = all
    .filter(({ unlocked }) => !unlocked)
    .map((it, index, others) => ({
      it,
      turn: others.slice(0, index).filter(({ category }) => category === it.category).length,
    }))
    .sort((a, b) => b.it.progress - a.it.progress || a.turn - b.turn)
    .map(({ it }) => it);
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

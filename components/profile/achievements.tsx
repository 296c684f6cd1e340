import type { ReactNode } from 'react';
import { ACHIEVEMENT_CATEGORIES, type AchievementStanding } from '../../engine/index.ts';
import { heading } from '../details/detail-pane.tsx';
import type { Session } from '../session.ts';
import type { Paint } from '../theme/palette.ts';
import { hanging, labelled } from '../theme/text.ts';
import { usePaint } from '../theme/theme.ts';
import { bar } from '../widgets/bar.ts';
import { useNavigation } from '../widgets/layers.tsx';
import { Reader } from '../widgets/reader.tsx';

const BAR_WIDTH = 12;

const score = (all: readonly AchievementStanding[]): string =>
  `${all.filter(({ unlocked }) => unlocked).length} of ${all.length}`;

function entryLines(
  paint: Paint,
  { name, description, unlocked, progress, tally }: AchievementStanding,
  width: number,
): string[] {
  const title = unlocked ? paint.bold(paint.gold(`★ ${name}`)) : `· ${name}`;
  const meter = `${unlocked ? 'unlocked' : tally} ${bar(paint, unlocked ? paint.gold : paint.blue, BAR_WIDTH, progress)}`;
  return [...labelled(title, meter, width), ...hanging('  ', paint.grey(description), width)];
}

export function Achievements({ session }: { readonly session: Session }): ReactNode {
  const paint = usePaint();
  const { back } = useNavigation();
  const all = session.achievements();
  const groups = ACHIEVEMENT_CATEGORIES.map((category) => ({
    category,
    entries: all.filter((it) => it.category === category),
  })).filter(({ entries }) => entries.length > 0);
  const sections = (width: number): string[][] =>
    groups.map(({ category, entries }) => [
      `${heading(paint, category)}  ${paint.grey(score(entries))}`,
      ...entries.flatMap((entry) => entryLines(paint, entry, width)),
    ]);
  const spoken = groups.flatMap(({ category, entries }) => [
    `${category}, ${score(entries)}.`,
    ...entries.map(
      ({ name, description, unlocked, tally }) =>
        `${name}, ${unlocked ? 'unlocked' : tally || 'locked'}. ${description}`,
    ),
  ]);
  return (
    <Reader
      title="Achievements"
      aside={`${score(all)} unlocked`}
      sections={sections}
      spoken={() => spoken}
      keys={[{ keys: ['a'], run: back }]}
    />
  );
}

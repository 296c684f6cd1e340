import type { ReactNode } from 'react';
import { ACHIEVEMENT_CATEGORIES, type AchievementStanding } from '../../engine/index.ts';
import { bodyOf, useSize } from '../hooks/use-size.ts';
import type { Session } from '../session.ts';
import type { Paint } from '../theme/palette.ts';
import { sized, spread, wrap } from '../theme/text.ts';
import { usePaint } from '../theme/theme.ts';
import { bar } from '../widgets/bar.ts';
import { useNavigation } from '../widgets/layers.tsx';
import { Reader } from '../widgets/reader.tsx';

const BAR_WIDTH = 16;
const TALLY_WIDTH = 16;
const NAME_WIDTH = 30;
const ONE_LINE_FROM = 136;

const score = (all: readonly AchievementStanding[]): string =>
  `${all.filter(({ unlocked }) => unlocked).length} of ${all.length}`;

function entryLines(
  paint: Paint,
  { name, description, unlocked, progress, tally }: AchievementStanding,
  width: number,
): string[] {
  const title = unlocked ? paint.bold(paint.gold(`★ ${name}`)) : `· ${name}`;
  const meter = `${bar(paint, unlocked ? paint.gold : paint.blue, BAR_WIDTH, progress)} ${sized(unlocked ? 'unlocked' : tally, TALLY_WIDTH)}`;
  const isOneLine = width >= ONE_LINE_FROM && name.length < NAME_WIDTH - 2 && description.length <= 70;
  if (isOneLine) return [spread(sized(title, NAME_WIDTH) + paint.grey(description), meter, width)];
  return [spread(title, meter, width), ...wrap(description, width - 2).map((line) => `  ${paint.grey(line)}`)];
}

export function Achievements({ session }: { readonly session: Session }): ReactNode {
  const paint = usePaint();
  const { back } = useNavigation();
  const room = bodyOf(useSize()).width;
  const width = room >= ONE_LINE_FROM ? ONE_LINE_FROM : Math.min(room, 96);
  const all = session.achievements();
  const groups = ACHIEVEMENT_CATEGORIES.map((category) => ({
    category,
    entries: all.filter((it) => it.category === category),
  })).filter(({ entries }) => entries.length > 0);
  const lines = groups.flatMap(({ category, entries }) => [
    `${paint.bold(paint.blue(category))}  ${paint.grey(score(entries))}`,
    ...entries.flatMap((entry) => entryLines(paint, entry, width)),
    '',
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
      lines={lines.slice(0, -1)}
      spoken={spoken}
      keys={[{ keys: ['a'], run: back }]}
    />
  );
}

import { type ReactNode, useState } from 'react';
import { type AchievementStanding, clamp } from '../../engine/index.ts';
import { heading } from '../details/detail-pane.tsx';
import { bodyOf, useSize } from '../hooks/use-size.ts';
import type { Session } from '../session.ts';
import { Draw } from '../surface/index.ts';
import type { Paint } from '../theme/palette.ts';
import { labelled, padRows, sideBySide, wrap } from '../theme/text.ts';
import { usePaint } from '../theme/theme.ts';
import { bar } from '../widgets/bar.ts';
import { drawFigure } from '../widgets/figure.ts';
import { useNavigation } from '../widgets/layers.tsx';
import { Menu, useCursor } from '../widgets/menu.tsx';
import { Page } from '../widgets/page.tsx';
import { Print, Spoken } from '../widgets/print.tsx';
import { divide } from '../widgets/regions.ts';
import { type Shelf, scoreOf, shelvesOf } from './achievement-shelves.ts';

const LIST_WIDTH = 20;
const NARROWEST_COLUMN = 44;
const GUTTER = '   ';
const BAR_WIDTH = 10;
const CUPS = { won: ['(|★|)', ' \\_/ ', ' _|_ '], locked: ['(| |)', ' \\_/ ', ' _|_ '] };
const CUP = { width: 5, height: 3 };
const GREAT_CUP = {
  art: [
    '  .-=======-.',
    ' (|         |)',
    " '|    ★    |'",
    '   \\       /',
    "    '-. .-'",
    '      | |',
    '    _/___\\_',
  ],
};

function entryLines(paint: Paint, entry: AchievementStanding, width: number): string[] {
  const { name, description, unlocked, progress, tally } = entry;
  const room = width - CUP.width - 2;
  const meter = progress > 0 ? `${tally} ${bar(paint, paint.blue, BAR_WIDTH, progress)}` : paint.dim(tally);
  const words = [
    ...(unlocked ? wrap(paint.bold(paint.gold(name)), room) : labelled(paint.bold(name), tally && meter, room)),
    ...wrap(paint.dim(description), room),
  ];
  const cup = unlocked ? CUPS.won.map(paint.gold) : CUPS.locked.map(paint.faint);
  return sideBySide([cup, words], CUP.width, '  ');
}

/** Whole entries, down one column after another. A heading stays with its first entry. */
function columnsOf(paint: Paint, { groups }: Shelf, width: number, rows: number, gap: number): string[][] {
  const columns: string[][] = [];
  for (const { title, entries } of groups) {
    for (const [index, entry] of entries.entries()) {
      const lines = [...(index === 0 ? [heading(paint, title)] : []), ...entryLines(paint, entry, width)];
      const last = columns.at(-1);
      if (last && last.length + gap + lines.length <= rows) last.push(...padRows([], gap), ...lines);
      else columns.push(lines);
    }
  }
  return columns;
}

const spokenEntry = ({ name, description, unlocked, tally }: AchievementStanding): string =>
  `${name}, ${unlocked ? 'unlocked' : tally || 'locked'}. ${description}`;

export function Achievements({ session }: { readonly session: Session }): ReactNode {
  const paint = usePaint();
  const { back } = useNavigation();
  const body = bodyOf(useSize());
  const { list, rule, main } = divide({ ...body, height: body.height + 1 }, 'columns', {
    list: { needs: LIST_WIDTH },
    rule: { needs: 3 },
    main: { grows: Infinity },
  });
  const across = Math.max(1, Math.floor((main.width + GUTTER.length) / (NARROWEST_COLUMN + GUTTER.length)));
  const width = Math.floor((main.width + GUTTER.length) / across) - GUTTER.length;
  const gap = main.height >= 26 ? 1 : 0;

  const all = session.achievements();
  const shelves = shelvesOf(all, across * Math.floor((main.height - 3) / (CUP.height + gap)));
  const [cursor, setCursor] = useCursor(shelves.length);
  const shelf = shelves[cursor] as Shelf;
  const columns = columnsOf(paint, shelf, width, main.height, gap);
  const pages = Math.ceil(columns.length / across);
  const [turned, setTurned] = useState({ cursor, page: 0 });
  const page = turned.cursor === cursor ? clamp(turned.page, 0, pages - 1) : 0;
  const turn = (key: string): void => setTurned({ cursor, page: page + (key === 'right' ? 1 : -1) });

  const plinth = { x: list.x + list.width / 2, ground: list.y + list.height };
  const hasGreatCup = list.height > shelves.length + GREAT_CUP.art.length;
  const cupColour = all.some(({ unlocked }) => unlocked) ? 'gold' : 'faint';
  return (
    <Page
      title="Achievements"
      aside={`${scoreOf(all).replace('/', ' of ')} unlocked`}
      keys={[
        { keys: [], hint: ['↑↓', 'browse'] },
        { keys: ['left', 'right'], hint: pages > 1 ? ['←→', `page ${page + 1} of ${pages}`] : undefined, run: turn },
        { keys: ['a'], run: back },
      ]}
    >
      <Menu
        area={list}
        items={shelves.map(({ name, score }) => ({ label: name, aside: paint.dim(score) }))}
        cursor={cursor}
        onCursor={setCursor}
        isNumbered={false}
      />
      {hasGreatCup && <Draw>{(surface) => drawFigure(surface, GREAT_CUP, { ...plinth, colour: cupColour })}</Draw>}
      <Print x={rule.x + 1} y={rule.y} lines={Array(rule.height).fill(paint.faint('│'))} />
      <Print x={main.x} y={main.y} lines={sideBySide(columns.slice(page * across).slice(0, across), width, GUTTER)} />
      <Spoken lines={() => shelf.groups.flatMap(({ title, entries }) => [`${title}.`, ...entries.map(spokenEntry)])} />
    </Page>
  );
}

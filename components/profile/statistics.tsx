import type { ReactNode } from 'react';
import {
  type Content,
  clock,
  isComparable,
  playedAs,
  plural,
  type RunRecord,
  type Summary,
  sentences,
  summarise,
  summariseBy,
} from '../../engine/index.ts';
import { heading } from '../details/detail-pane.tsx';
import { pointsText } from '../details/score.ts';
import { usePlayer } from '../hooks/use-session.ts';
import { Surface, toAnsi } from '../surface/index.ts';
import type { Paint } from '../theme/palette.ts';
import { labelled, widest, wrapAll } from '../theme/text.ts';
import { usePaint } from '../theme/theme.ts';
import { bar } from '../widgets/bar.ts';
import { bigTextSize, drawBigText } from '../widgets/big-text.ts';
import { useNavigation } from '../widgets/layers.tsx';
import type { Panel } from '../widgets/panels.ts';
import { Reader } from '../widgets/reader.tsx';

const MOST_LISTED = 10;
const TABLE_WIDTH = 32;
const LONGEST_BAR = 30;
const NO_RUNS = 'no runs';

interface Row {
  readonly label: string;
  readonly value: string;
  /** From 0 to 1, for a bar. */
  readonly share?: number;
  readonly below?: readonly string[];
}

interface Table {
  readonly title: string;
  readonly rows: readonly Row[];
}

const winsRow = (label: string, { wins, runs }: Summary): Row => ({
  label,
  value: runs > 0 ? `won ${wins} of ${runs}` : NO_RUNS,
  ...(runs > 0 && { share: wins / runs }),
});

export const bestsText = ({ bestScore, highestWin, bestStreak }: Summary): string =>
  sentences([
    bestScore !== null && `Best score ${pointsText(bestScore)}.`,
    Boolean(highestWin) && `Won at Notoriety ${highestWin}.`,
    bestStreak > 1 && `${bestStreak} wins in a row.`,
  ]);

const commonest = (groups: readonly [string, Summary][], most = MOST_LISTED): [string, Summary][] =>
  groups.toSorted(([, a], [, b]) => b.runs - a.runs).slice(0, most);

function overall(records: readonly RunRecord[]): Row[] {
  const all = summarise(records);
  return [
    winsRow('Runs', all),
    winsRow('Dailies', summarise(records.filter(({ daily }) => daily))),
    { label: 'Wins in a row', value: `${all.streak} now, ${all.bestStreak} at best` },
    { label: 'Time played', value: clock(all.playedMs) },
    ...(all.quickestWinMs === null ? [] : [{ label: 'Quickest win', value: clock(all.quickestWinMs) }]),
  ];
}

function characterRow(content: Content, records: readonly RunRecord[], [name, summary]: [string, Summary]): Row {
  const own = records.filter((record) => playedAs(content, record) === name);
  const steps = summariseBy(own, ({ notoriety = 0 }) => [notoriety]).sort(([a], [b]) => a - b);
  const wins = steps.map(([step, { wins, runs }]) => `${wins}/${runs} at ${step}`).join(', ');
  const below = [bestsText(summary), steps.some(([step]) => step > 0) ? `Wins by Notoriety: ${wins}.` : ''];
  return { ...winsRow(name, summary), below: below.filter(Boolean) };
}

function bestScores(content: Content, records: readonly RunRecord[]): Row[] {
  return records
    .flatMap((record) => (record.score ? [{ record, total: record.score.total }] : []))
    .sort((a, b) => b.total - a.total)
    .slice(0, MOST_LISTED)
    .map(({ record, total }) => {
      const { endedAt, daily, notoriety } = record;
      const facts = [playedAs(content, record), daily && 'daily', notoriety && `Notoriety ${notoriety}`];
      return { label: `${endedAt.slice(0, 10)} ${facts.filter(Boolean).join(', ')}`, value: pointsText(total) };
    });
}

function tablesOf(content: Content, history: readonly RunRecord[]): Table[] {
  const records = history.filter(isComparable);
  const names = [...content.characters.values()].map(({ name }) => name);
  const characters = summariseBy(records, (record) => [playedAs(content, record)], names);
  const deaths = records.filter(({ result }) => result === 'defeat');
  const deathsRow = ([label, { runs }]: [string, Summary]): Row => ({
    label,
    value: plural(runs, 'death'),
    share: runs / deaths.length,
  });
  const tables: Table[] = [
    { title: 'In all', rows: overall(records) },
    { title: 'By character', rows: characters.map((it) => characterRow(content, records, it)) },
    {
      title: 'By Notoriety',
      rows: summariseBy(records, ({ notoriety = 0 }) => [notoriety])
        .sort(([a], [b]) => a - b)
        .map(([step, it]) => winsRow(`Notoriety ${step}`, it)),
    },
    { title: 'Best scores', rows: bestScores(content, records) },
    { title: 'Slain by', rows: commonest(summariseBy(deaths, ({ cause }) => (cause ? [cause] : []))).map(deathsRow) },
    { title: 'Slain in', rows: commonest(summariseBy(deaths, ({ dungeon }) => [dungeon])).map(deathsRow) },
    {
      title: 'Known for, at the end',
      rows: commonest(
        summariseBy(records, ({ known = [] }) => known),
        Infinity,
      ).map(([tell, it]) => winsRow(tell, it)),
    },
  ];
  return tables.filter(({ rows }) => rows.length > 0);
}

/** Labels, values and bars, each in a column of its own, as far as the width allows. */
function rowLines(paint: Paint, rows: readonly Row[], width: number): string[] {
  const wordsWidth = Math.min(
    width,
    Math.max(TABLE_WIDTH, widest(rows.map(({ label }) => label)) + widest(rows.map(({ value }) => value)) + 2),
  );
  const barWidth = Math.min(width - wordsWidth - 1, LONGEST_BAR);
  return rows.flatMap(({ label, value, share, below = [] }) => {
    const meter = share === undefined || barWidth < 4 ? '' : ` ${bar(paint, paint.blue, barWidth, share)}`;
    const [first, ...rest] = labelled(label, value === NO_RUNS ? paint.dim(value) : value, wordsWidth);
    return [first + meter, ...rest, ...wrapAll(below.map(paint.dim), width)];
  });
}

/** The three figures that a player comes for, in large numerals. */
function headline(history: readonly RunRecord[], width: number): string[] {
  const { runs, wins, bestScore } = summarise(history.filter(isComparable));
  const figures = [
    { label: runs === 1 ? 'run' : 'runs', text: `${runs}`, fg: 'blue' },
    { label: 'won', text: `${wins}`, fg: 'green' },
    { label: 'best score', text: `${bestScore ?? 0}`, fg: 'gold' },
  ] as const;
  const { height } = bigTextSize('0');
  const surface = Surface.blank(width, height + 1);
  let x = 0;
  for (const { label, text, fg } of figures) {
    drawBigText(surface, x, 0, text, { fg });
    surface.text(x, height, label, { fg: 'dim' });
    x += Math.max(bigTextSize(text).width, label.length) + 6;
  }
  return toAnsi(surface);
}

/** The same tables as the page has, to set beside the history. */
export const statisticsPanels = (content: Content, paint: Paint, history: readonly RunRecord[]): Panel[] =>
  tablesOf(content, history).map(({ title, rows }) => ({
    title,
    wordings: (width) => [rowLines(paint, rows, width)],
  }));

export function Statistics({ history }: { readonly history: readonly RunRecord[] }): ReactNode {
  const { content } = usePlayer().profile;
  const paint = usePaint();
  const { back } = useNavigation();
  const tables = tablesOf(content, history);
  const leftOut = history.filter((record) => !isComparable(record)).length;
  return (
    <Reader
      title="Statistics"
      aside={leftOut > 0 ? `Without ${plural(leftOut, 'modded, practice or match run')}` : ''}
      sections={(width) => [
        headline(history, width),
        ...tables.map(({ title, rows }) => [heading(paint, title), ...rowLines(paint, rows, width)]),
      ]}
      spoken={() =>
        tables.flatMap(({ title, rows }) => [
          `${title}.`,
          ...rows.map(({ label, value, below = [] }) => sentences([`${label}: ${value}.`, ...below])),
        ])
      }
      keys={[{ keys: ['s'], run: back }]}
    />
  );
}

import type { ReactNode } from 'react';
import { type BattleView, type Content, tellRule, tellsOf } from '../../engine/index.ts';
import { useContent } from '../hooks/use-session.ts';
import { type Rect, useSize } from '../hooks/use-size.ts';
import type { Brush, Paint } from '../theme/palette.ts';
import { bestFit, boxed, padRows, sized, spread, wrap } from '../theme/text.ts';
import { TELL_COLOUR, usePaint } from '../theme/theme.ts';
import { bar } from '../widgets/bar.ts';
import { Print } from '../widgets/print.tsx';
import { markOf, meterOf, verdictOf, type Watch } from './watches.ts';

const TITLE = 'They remember';

const brushOf = (paint: Paint, { willShow, wouldShow }: Watch): Brush =>
  willShow ? paint[TELL_COLOUR] : wouldShow ? paint.gold : paint.plain;

/** From two lines a tell up to as many as it takes to say everything, by `detail`. */
function watchLines(content: Content, paint: Paint, watch: Watch, width: number, detail: number): string[] {
  const brush = brushOf(paint, watch);
  const { name, note } = watch.watchers[0] ?? { name: '', note: '' };
  const room = width - 2;
  const verdict = verdictOf(watch);
  const heading = brush(spread(paint.bold(`${markOf(watch)} ${watch.name}`), meterOf(watch), width));
  const reaction = bestFit([`${name} ${note}`, `${name.split(' ').at(-1)} ${note}`, note], room);
  const counts = paint.grey(watch.distance);
  const meter = bar(
    paint,
    watch.willShow ? brush : paint.blue,
    room,
    Math.max(watch.now.value, watch.after.value) / watch.after.needed,
    watch.now.value / watch.after.needed,
  );
  const bodies = [
    [],
    [watch.willShow === watch.wouldShow && !watch.isTooEarly ? paint.grey(reaction) : brush(verdict ?? '')],
    [verdict ? brush(verdict) : counts, reaction],
    [meter, verdict ? brush(verdict) : counts, ...wrap(`${name} ${note}`, room)],
    [
      meter,
      verdict ? brush(verdict) : counts,
      ...wrap(`${name} ${note}`, room),
      ...wrap(tellRule(tellsOf(content), content.tuning, watch.tell), room).map(paint.grey),
    ],
  ];
  return [heading, ...(bodies[detail] ?? []).map((line) => `  ${line}`)];
}

interface MemoryPanelProps {
  readonly area: Rect;
  readonly battle: BattleView;
  readonly watches: readonly Watch[];
}

export function MemoryPanel({ area, battle: { memory }, watches }: MemoryPanelProps): ReactNode {
  const content = useContent();
  const paint = usePaint();
  const width = area.width - 4;
  const rows = area.height - 2;
  const counts = [
    spread(`Attacks ${memory.attackCardsPlayed}`, `Skills ${memory.skillCardsPlayed}`, width),
    spread('Cards last turn', `${memory.cardsPlayedLastTurn}`, width),
  ].map(paint.grey);
  const tells = (detail: number, gap: readonly string[]): string[] =>
    watches.length === 0
      ? ['', ...wrap('Nothing here watches your habits.', width)]
      : watches.flatMap((watch) => [...gap, ...watchLines(content, paint, watch, width, detail)]);
  function* fullestFirst(): Generator<string[]> {
    for (const detail of [4, 3, 2]) yield [...counts, ...tells(detail, [''])];
    for (const detail of [2, 1]) yield [...counts, ...tells(detail, [])];
    yield tells(1, []);
    yield tells(0, []);
  }
  let lines: string[] = [];
  for (lines of fullestFirst()) if (lines.length <= rows) break;
  const edge = watches.some(({ willShow }) => willShow) ? paint[TELL_COLOUR] : paint.grey;
  return (
    <Print x={area.x} y={area.y} lines={boxed(paint[TELL_COLOUR](TITLE), padRows(lines, rows), area.width, edge)} />
  );
}

/** The panel in one line, along the ceiling, for a crowded stage. */
export function MemoryStrip({ watches }: Pick<MemoryPanelProps, 'watches'>): ReactNode {
  const { columns } = useSize();
  const paint = usePaint();
  const strip = (letters: number): string =>
    watches
      .map((watch) => brushOf(paint, watch)(`${markOf(watch)} ${watch.name.slice(0, letters)} ${meterOf(watch)}`))
      .join('  ');
  const titled = `${paint[TELL_COLOUR](TITLE)}  ${strip(20) || paint.grey('Nothing here watches your habits.')}`;
  return (
    <Print x={0} y={1} lines={[sized(` ${bestFit([titled, strip(20), strip(6), strip(3)], columns - 2)}`, columns)]} />
  );
}

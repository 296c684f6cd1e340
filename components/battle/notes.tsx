import { memo, type ReactNode } from 'react';
import type { LogLine } from '../animation/log.ts';
import { recentRows } from '../animation/log-lines.ts';
import type { Note } from '../details/detail.ts';
import type { Rect } from '../hooks/use-size.ts';
import { mostOf } from '../theme/flow.ts';
import type { Paint } from '../theme/palette.ts';
import { boxed, padRows, wrap } from '../theme/text.ts';
import { usePaint } from '../theme/theme.ts';
import { Print } from '../widgets/print.tsx';
import { divide } from '../widgets/regions.ts';

const FRAMED_FROM = { rows: 6, columns: 110 };

/** The card or potion under the cursor. */
export interface Selection {
  readonly name: string;
  /** Its text, unless a card's face shows that already. */
  readonly text: string | undefined;
  /** What it would change, or why it cannot be played. */
  readonly words: readonly string[];
  readonly workings: string | undefined;
  /** Only a large window has room for it. */
  glossary(): readonly Note[];
}

interface Remarks {
  /** A refusal or a warning, which leaves no room for a preview. */
  readonly alert?: string | null;
  readonly question?: string | null;
  readonly advice?: string | null;
  readonly selection?: Selection | undefined;
}

/** An alert comes first and the selected thing's text is whole. Advice and the preview share what is left. */
function remarkLines(
  paint: Paint,
  { alert, question, advice, selection }: Remarks,
  width: number,
  rows: number,
  label: string,
): string[] {
  const urgent = alert ?? question;
  const alerted = urgent ? wrap(urgent, width).map((line) => paint.bold(paint.orange(line))) : [];
  const text = selection?.text ? wrap(label + selection.text, width) : [];
  const above = alerted.length + text.length <= rows ? [...alerted, ...text] : alerted.slice(0, rows);
  if (alert) return above;
  const advised = advice ? wrap(advice, width).map(paint.green) : [];
  const below = above.length + advised.length <= rows ? advised : [];
  // Advice takes its row from the preview, so that the log keeps one.
  const room =
    rows -
    above.length -
    below.length -
    Number(label !== '' && below.length > 0 && rows - above.length - below.length > 1);
  const isNamed = text.length > 0 || selection?.words[0]?.startsWith(`${selection.name} `);
  const lay = (words: readonly string[]): string[] =>
    words.length > 0 ? wrap((isNamed ? '' : label) + words.join(' '), width) : [];
  const words = selection?.words ?? [];
  const worked = lay(selection?.workings ? [...words, paint.grey(selection.workings)] : words);
  const listed = [...words.map(paint.bold), ...(selection?.workings ? [paint.grey(selection.workings)] : [])].flatMap(
    (it) => wrap(it, width),
  );
  if (!label && listed.length <= room) return [...above, ...listed, ...below];
  // The workings are not worth the log's last row.
  const hasWorkings = worked.length <= (label ? Math.min(room, Math.max(room - 1, lay(words).length)) : room);
  return [...above, ...(hasWorkings ? worked : mostOf(words, room, lay)), ...below];
}

interface LogProps {
  readonly log: readonly LogLine[];
  readonly fresh: number;
}

const Log = memo(function Log({
  log,
  fresh,
  isFramed,
  advice,
  x,
  y,
  width,
  height,
}: LogProps & Rect & { readonly isFramed: boolean; readonly advice?: string }): ReactNode {
  const paint = usePaint();
  if (!isFramed) return <Print x={x} y={y} lines={recentRows(paint, log, fresh, width, height)} />;
  const above = advice ? advice.split('\n') : [];
  const lines = padRows([...above, ...recentRows(paint, log, fresh, width - 4, height - 2 - above.length)], height - 2);
  return <Print x={x} y={y} lines={boxed(paint.grey('Log'), lines, width, paint.grey)} />;
});

/** Under the hand: what the selected card would do, any advice, and the log. A large window frames them side by side. */
export function Notes({ area, log, fresh, ...remarks }: { readonly area: Rect } & LogProps & Remarks): ReactNode {
  const paint = usePaint();
  const { selection } = remarks;
  if (area.height < FRAMED_FROM.rows || area.width < FRAMED_FROM.columns) {
    const label = selection ? paint.bold(paint.gold(`${selection.name} → `)) : '';
    const lines = remarkLines(paint, remarks, area.width, area.height, label);
    // The log keeps to the bottom rows, and gives up its oldest only to a long remark.
    const taken = Math.max(lines.length, area.height > 3 ? 2 : 1);
    return (
      <>
        <Print x={area.x} y={area.y} lines={lines} />
        <Log {...area} y={area.y + taken} height={area.height - taken} log={log} fresh={fresh} isFramed={false} />
      </>
    );
  }
  const { play, past } = divide(area, 'columns', { play: { grows: Infinity }, past: { grows: Infinity } });
  const [width, rows] = [play.width - 4, play.height - 2];
  const lines = remarkLines(paint, { ...remarks, advice: null }, width, rows, '');
  const meanings = (selection?.glossary() ?? []).map(({ term, text }) =>
    wrap(`${term}: ${text}`, width).map(paint.grey),
  );
  for (const meaning of meanings) if (lines.length + meaning.length <= rows) lines.push(...meaning);
  const advised = remarks.advice
    ? wrap(remarks.advice, past.width - 4)
        .map(paint.green)
        .join('\n')
    : '';
  const title = selection ? paint.bold(paint.gold(selection.name)) : '';
  return (
    <>
      <Print x={play.x} y={play.y} lines={boxed(title, padRows(lines, rows), play.width, paint.grey)} />
      <Log
        x={past.x}
        y={past.y}
        width={past.width}
        height={past.height}
        log={log}
        fresh={fresh}
        advice={advised}
        isFramed
      />
    </>
  );
}

import { flowWithin } from '../theme/flow.ts';
import type { Paint } from '../theme/palette.ts';
import { widthOf, wrap } from '../theme/text.ts';
import type { LogLine } from './log.ts';

export const paintLine = (paint: Paint, { text, colour }: LogLine): string => paint[colour ?? 'plain'](text);

/** One action in one line. What does not fit goes: first the lesser lines, then the earliest, and a headline last. */
export function summarise(paint: Paint, lines: readonly LogLine[], width: number): string {
  const kept = lines.filter(({ isHeadline }, index) => isHeadline || index >= lines.length - 12);
  while (kept.length > 1 && widthOf(kept.map(({ text }) => text).join(' ')) > width) {
    const places = [kept.findIndex(({ isKey }) => !isKey), kept.findIndex(({ isHeadline }) => !isHeadline)];
    kept.splice(places.find((place) => place >= 0) ?? 0, 1);
  }
  return (
    flowWithin(
      kept.map((line) => paintLine(paint, line)),
      width,
      1,
      ' ',
    )[0] ?? ''
  );
}

/** Runs each play or move together with what came of it, and keeps the latest rows. */
export function recentRows(
  paint: Paint,
  log: readonly LogLine[],
  fresh: number,
  width: number,
  rows: number,
): string[] {
  if (rows <= 1) return rows === 1 ? [summarise(paint, log.slice(log.length - fresh), width)] : [];
  const joined: { text: string; width: number }[] = [];
  for (const line of log.slice(-rows * 8)) {
    const last = joined.at(-1);
    const lineWidth = widthOf(line.text);
    if (last && !line.opensRow && last.width + lineWidth < width) {
      last.text += ` ${paintLine(paint, line)}`;
      last.width += lineWidth + 1;
    } else {
      for (const text of wrap(line.text, width))
        joined.push({ text: paintLine(paint, { ...line, text }), width: widthOf(text) });
    }
  }
  return joined.slice(-rows).map(({ text }) => text);
}

/** Says a line once, with a count, where it would come several times running. */
export function withRepeatsCounted(lines: readonly LogLine[]): LogLine[] {
  return lines.flatMap((line, index) => {
    if (lines[index - 1]?.text === line.text) return [];
    let count = 1;
    while (lines[index + count]?.text === line.text) count++;
    return count > 1
      ? { ...line, text: line.text.replace(/\.?$/, ` (${count === 2 ? 'twice' : `${count} times`}).`) }
      : line;
  });
}

import cliTruncate from 'cli-truncate';
import { clamp } from '../../engine/index.ts';
import { widthOf, wrap } from '../surface/index.ts';
import type { Brush } from './palette.ts';

// Text is laid out in terminal columns, so colour codes take no room and wide characters take two.

export { widthOf, wrap };

export const widest = (lines: readonly string[]): number =>
  lines.reduce((most, line) => Math.max(most, widthOf(line)), 0);
export const repeat = (text: string, count: number): string => text.repeat(Math.max(0, count));

/** For drawings and patterns, which can end anywhere. */
const crop = (text: string, width: number): string =>
  widthOf(text) <= width ? text : cliTruncate(text, width, { truncationCharacter: '' });

/** Exactly `width` columns. Words are wrapped before they get here: an overrun leaves a "…", which tests count as a fault. */
export function sized(text: string, width: number): string {
  const spare = width - widthOf(text);
  if (spare >= 0) return text + repeat(' ', spare);
  const clipped = cliTruncate(text, width);
  return clipped + repeat(' ', width - widthOf(clipped));
}

export function centre(text: string, width: number): string {
  const spare = width - widthOf(text);
  return spare < 0 ? cliTruncate(text, width) : repeat(' ', Math.floor(spare / 2)) + text;
}

/** One text at each end of a line. The left gives way. */
export const spread = (left: string, right: string, width: number): string =>
  sized(left, width - widthOf(right)) + right;

export const wrapAll = (paragraphs: readonly string[], width: number): string[] =>
  paragraphs.flatMap((paragraph) => wrap(paragraph, width));

/** Wraps under a lead, such as a bullet or a key, which the later lines stay clear of. */
export function hanging(lead: string, text: string, width: number): string[] {
  const indent = widthOf(lead);
  return wrap(text, width - indent).map((line, row) => (row === 0 ? lead : repeat(' ', indent)) + line);
}

/** A label with something at the right-hand end. The label wraps beside a short aside, and above a long one. */
export function labelled(label: string, aside: string | undefined, width: number): string[] {
  if (!aside) return widthOf(label) <= width ? [label] : wrap(label, width);
  const room = width - widthOf(aside) - 1;
  if (widthOf(label) <= room) return [spread(label, aside, width)];
  if (room < width / 2 || widest(label.split(' ')) > room) {
    return [...wrap(label, width), ...wrap(aside, width).map((line) => spread('', line, width))];
  }
  return wrap(label, room).map((line, row) => (row === 0 ? spread(line, aside, width) : line));
}

/** The lines that fit. The last then counts the others, and names the key that shows them. */
export function withMore(lines: readonly string[], rows: number, key?: string): string[] {
  if (lines.length <= rows) return [...lines];
  const more = `+${lines.length - rows + 1} more${key ? ` (${key})` : ''}`;
  return rows > 0 ? [...lines.slice(0, rows - 1), more] : [];
}

/** Columns of one width, as whole lines. */
export function sideBySide(columns: readonly (readonly string[])[], width: number, gap: string): string[] {
  return Array.from({ length: Math.max(0, ...columns.map(({ length }) => length)) }, (_, row) =>
    columns
      .map((column, index) => (index < columns.length - 1 ? sized(column[row] ?? '', width) : (column[row] ?? '')))
      .join(gap)
      .trimEnd(),
  );
}

export function tile(pattern: string, width: number): string {
  const patternWidth = Math.max(1, widthOf(pattern));
  const tiled = repeat(pattern, Math.ceil(width / patternWidth));
  return patternWidth === pattern.length ? tiled.slice(0, width) : crop(tiled, width);
}

/** A rounded box, `width` columns wide, with a column of padding at each side. */
export function boxed(title: string, lines: readonly string[], width: number, edge: Brush): string[] {
  const label = title && ` ${sized(title, Math.min(widthOf(title), width - 6))} `;
  const side = edge('│');
  return [
    edge('╭─') + label + edge(`${repeat('─', width - 3 - widthOf(label))}╮`),
    ...lines.map((line) => `${side} ${sized(line, width - 4)} ${side}`),
    edge(`╰${repeat('─', width - 2)}╯`),
  ];
}

export const padRows = (lines: readonly string[], rows: number): string[] =>
  Array.from({ length: Math.max(0, rows) }, (_, row) => lines[row] ?? '');

/** Anything above nothing shows at least one cell. */
export const cellsOf = (share: number, width: number): number => clamp(Math.ceil(share * width), 0, width);

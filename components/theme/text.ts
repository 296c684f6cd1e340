import cliTruncate from 'cli-truncate';
import QuickLRU from 'quick-lru';
import stringWidth from 'string-width';
import wrapAnsi from 'wrap-ansi';
import { clamp } from '../../engine/index.ts';
import type { Brush } from './palette.ts';

// Text is laid out in terminal columns, so colour codes take no room and wide characters take two.

export const widthOf: (text: string) => number = stringWidth;
export const widest = (lines: readonly string[]): number => Math.max(0, ...lines.map((line) => widthOf(line)));
export const repeat = (text: string, count: number): string => text.repeat(Math.max(0, count));

export const clip = (text: string, width: number): string => (widthOf(text) <= width ? text : cliTruncate(text, width));

/** Like `clip`, but with no mark, as if something lay over the rest. */
export const crop = (text: string, width: number): string => cliTruncate(text, width, { truncationCharacter: '' });

/** Exactly `width` columns. */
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

/** Centres a picture as one piece. */
export function centreBlock(lines: readonly string[], width: number): string[] {
  const margin = repeat(' ', Math.floor((width - widest(lines)) / 2));
  return lines.map((line) => (margin ? margin + line : crop(line, width)));
}

/** One text at each end of a line. The left gives way. */
export const spread = (left: string, right: string, width: number): string =>
  sized(left, width - widthOf(right)) + right;

// The same rules and card texts are wrapped for every frame and every player, and wrapping is slow.
const wrapped = new QuickLRU<string, readonly string[]>({ maxSize: 500 });

export function wrap(text: string, width: number): string[] {
  const key = `${width} ${text}`;
  const lines = wrapped.get(key) ?? wrapAnsi(text, Math.max(1, width), { hard: true }).split('\n');
  wrapped.set(key, lines);
  return [...lines];
}

/** The first wording that fits, or else the last one clipped. */
export function bestFit(wordings: readonly string[], width: number): string {
  return wordings.find((text) => widthOf(text) <= width) ?? clip(wordings.at(-1) ?? '', width);
}

/** Shows that lines were left out. */
export function firstLines(lines: readonly string[], count: number, width: number): string[] {
  if (lines.length <= count) return [...lines];
  return count > 0 ? [...lines.slice(0, count - 1), `${crop(lines[count - 1] ?? '', width - 1)}…`] : [];
}

export const tile = (pattern: string, width: number): string =>
  crop(repeat(pattern, Math.ceil(width / Math.max(1, widthOf(pattern)))), width);

/** A rounded box, `width` columns wide, with a column of padding at each side. */
export function boxed(title: string, lines: readonly string[], width: number, edge: Brush): string[] {
  const label = title && ` ${clip(title, width - 6)} `;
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

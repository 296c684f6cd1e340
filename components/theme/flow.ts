import { widthOf, wrap } from './text.ts';

/** Sets phrases side by side. One is broken across lines only if it is wider than a whole line. */
export function flow(phrases: readonly string[], width: number, gap = '  '): string[] {
  const lines: string[] = [];
  let left = 0;
  for (const phrase of phrases) {
    const needed = widthOf(phrase);
    if (needed + gap.length <= left) {
      lines[lines.length - 1] += gap + phrase;
      left -= needed + gap.length;
    } else {
      lines.push(...(needed <= width ? [phrase] : wrap(phrase, width)));
      left = width - widthOf(lines.at(-1) ?? '');
    }
  }
  return lines;
}

/** As many phrases as `lay` can set in so many rows, and then a count of those left out. */
export function mostOf(
  phrases: readonly string[],
  rows: number,
  lay: (phrases: readonly string[]) => string[],
): string[] {
  for (let left = 0; left <= phrases.length; left++) {
    const lines = lay(left === 0 ? phrases : [...phrases.slice(0, -left), `+${left} more`]);
    if (lines.length <= rows) return lines;
  }
  return [];
}

export const flowWithin = (phrases: readonly string[], width: number, rows: number, gap?: string): string[] =>
  mostOf(phrases, rows, (kept) => flow(kept, width, gap));

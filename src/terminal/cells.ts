import { COLOUR_CODE, isNarrow } from './narrow.ts';

export interface Cell {
  readonly glyph: string;
  /** The SGR parameters in force, each after a semicolon. */
  readonly style: string;
}

/** The code that ends each style, and the styles that it ends. Chalk writes one to a sequence. */
const CLOSERS: readonly (readonly [string, RegExp])[] = [
  ['39', /^(3[0-8]|9[0-7])\b/],
  ['49', /^(4[0-8]|10[0-7])\b/],
  ['22', /^[12]$/],
  ['23', /^3$/],
  ['24', /^4$/],
  ['27', /^7$/],
  ['29', /^9$/],
];

/** A line, column by column. Null if it holds anything whose width or effect is in doubt. */
export function cellsOf(line: string): Cell[] | null {
  if (!isNarrow(line)) return null;
  const cells: Cell[] = [];
  let open: string[] = [];
  for (const [index, part] of line.split(COLOUR_CODE).entries()) {
    if (index % 2 === 0) {
      const style = open.map((code) => `;${code}`).join('');
      for (const glyph of part) cells.push({ glyph, style });
      continue;
    }
    const [closer, group] = CLOSERS.find(([closer, group]) => part === closer || group.test(part)) ?? [];
    if (!group) return null;
    // A colour replaces the one before it, but bold and dim add up.
    if (part === closer || closer !== '22') open = open.filter((code) => !group.test(code));
    if (part !== closer) open.push(part);
  }
  return cells;
}

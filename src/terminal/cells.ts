// biome-ignore-all lint/suspicious/noControlCharactersInRegex: terminals speak in control characters

export interface Cell {
  readonly glyph: string;
  /** The SGR parameters in force, each after a semicolon. */
  readonly style: string;
}

const SGR = /\x1b\[([\d;]*)m/;
/** Latin, punctuation, arrows, lines and shapes: what every terminal gives one column. */
const NARROW = /^[ -~\u00a0-\u00ac\u00ae-\u02ff\u2010-\u2027\u2030-\u205e\u2190-\u22ff\u2500-\u25fc\u2605]*$/;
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
  const cells: Cell[] = [];
  let open: string[] = [];
  for (const [index, part] of line.split(SGR).entries()) {
    if (index % 2 === 0) {
      if (!NARROW.test(part)) return null;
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

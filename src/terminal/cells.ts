import { COLOUR_CODE, isNarrow } from './narrow.ts';

/** The code that ends each kind of style, and the codes that it ends. Chalk writes one to a sequence. */
const CLOSERS: readonly (readonly [string, RegExp])[] = [
  ['39', /^(3[0-7]|9[0-7]|38;5;\d+|38;2;\d+;\d+;\d+)$/],
  ['49', /^(4[0-7]|10[0-7]|48;5;\d+|48;2;\d+;\d+;\d+)$/],
  ['22', /^[12]$/],
  ['23', /^3$/],
  ['24', /^4$/],
  ['27', /^7$/],
  ['29', /^9$/],
];

const closerOf = (code: string): string | undefined =>
  CLOSERS.find(([closer, opener]) => code === closer || opener.test(code))?.[0];

/** Each combination of colours and attributes exists once, and remembers the ways to the others. */
export class Style {
  static readonly #all = new Map<string, Style>();
  static readonly PLAIN: Style = Style.#of([]);
  readonly #after = new Map<string, Style | null>();
  readonly #changeTo = new Map<Style, string>();

  /** The SGR codes in force. */
  private constructor(readonly codes: readonly string[]) {}

  static #of(codes: readonly string[]): Style {
    const sorted = codes.toSorted();
    return remembered(Style.#all, sorted.join(), () => new Style(sorted));
  }

  /** Null for a code whose effect is in doubt. */
  after(code: string): Style | null {
    return remembered(this.#after, code, () => {
      const closer = closerOf(code);
      if (!closer) return null;
      // A colour replaces the one before it, but bold and dim add up.
      const addsUp = closer === '22' && code !== closer;
      const kept = this.codes.filter((open) => (addsUp ? open !== code : closerOf(open) !== closer));
      return Style.#of(code === closer ? kept : [...kept, code]);
    });
  }

  /** What to write to get to another style. */
  changeTo(next: Style): string {
    return remembered(this.#changeTo, next, () => {
      const ended = new Set(this.codes.filter((code) => !next.codes.includes(code)).map(closerOf));
      const openers = next.codes.filter((code) => !this.codes.includes(code) || ended.has(closerOf(code)));
      const closers = [...ended].filter((closer) => closer === '22' || !openers.map(closerOf).includes(closer));
      return [...closers, ...openers].map((code) => `\x1b[${code}m`).join('');
    });
  }
}

function remembered<Key, Value>(known: Map<Key, Value>, key: Key, make: () => Value): Value {
  if (!known.has(key)) known.set(key, make());
  return known.get(key) as Value;
}

/** Hands over each stretch of a text with its style. Returns false if the width or effect of anything in it is in doubt. */
export function forEachRun(text: string, take: (glyphs: string, style: Style) => void): boolean {
  if (!isNarrow(text)) return false;
  let style: Style | null = Style.PLAIN;
  for (const [index, part] of text.split(COLOUR_CODE).entries()) {
    if (index % 2 === 0) take(part, style);
    else style = style.after(part);
    if (!style) return false;
  }
  return true;
}

export interface Cell {
  readonly glyph: string;
  readonly style: Style;
}

/** A line, column by column. Null if anything in it is in doubt. */
export function cellsOf(line: string): Cell[] | null {
  const cells: Cell[] = [];
  const isSure = forEachRun(line, (glyphs, style) => {
    for (const glyph of glyphs) cells.push({ glyph, style });
  });
  return isSure ? cells : null;
}

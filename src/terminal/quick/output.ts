// Stands in for the class with which Ink lays texts over each other. That one runs the whole screen through
// Intl.Segmenter twice a frame, which is most of the cost of a key. Narrow text needs no segmenting.
import {
  type AnsiCode,
  ansiCodesToString,
  diffAnsiCodes,
  reduceAnsiCodesIncremental,
  tokenize,
} from '@alcalzone/ansi-tokenize';
import Output from '../../../node_modules/ink/build/output.js';
import { COLOUR_CODE, isNarrow } from '../narrow.ts';

/** One combination of colours and attributes. There are only as many as the palette can make. */
interface Style {
  readonly codes: AnsiCode[];
  /** The style that each colour code leads to. */
  readonly after: Map<string, Style>;
  /** What to write to change to each other style. */
  readonly changeTo: Map<Style, string>;
}

interface Operation {
  readonly type: string;
  readonly x: number;
  readonly y: number;
  readonly text: string;
  readonly transformers: readonly ((text: string, line: number) => string)[];
}

const styles = new Map<string, Style>();

function remembered<Key, Value>(known: Map<Key, Value>, key: Key, make: () => Value): Value {
  if (!known.has(key)) known.set(key, make());
  return known.get(key) as Value;
}

const styleOf = (codes: AnsiCode[]): Style =>
  remembered(styles, codes.map(({ code }) => code).join(''), () => ({ codes, after: new Map(), changeTo: new Map() }));

const restyle = (style: Style, code: string): Style =>
  remembered(style.after, code, () =>
    styleOf(reduceAnsiCodesIncremental(style.codes, tokenize(`\x1b[${code}m`) as AnsiCode[])),
  );

const change = (from: Style, to: Style): string =>
  remembered(from.changeTo, to, () => ansiCodesToString(diffAnsiCodes(from.codes, to.codes)));

const PLAIN = styleOf([]);

/** Ink's own way is kept for clipping, wide characters, and a Text that has a style of its own. */
function isSimple({ type, x, y, text, transformers }: Operation): boolean {
  return (
    type === 'write' &&
    x >= 0 &&
    y >= 0 &&
    isNarrow(text) &&
    transformers.every((transform) => transform(text, 0) === text)
  );
}

interface Row {
  readonly glyphs: string[];
  readonly looks: Style[];
}

function write(rows: readonly Row[], { x, y, text }: Operation): void {
  let column = x;
  let line = y;
  let style = PLAIN;
  for (const [index, part] of text.split(COLOUR_CODE).entries()) {
    if (index % 2 === 1) {
      style = restyle(style, part);
      continue;
    }
    for (const glyph of part) {
      const row = rows[line];
      if (glyph === '\n') {
        column = x;
        line++;
      } else if (row) {
        row.glyphs[column] = glyph;
        row.looks[column++] = style;
      }
    }
  }
}

export default class QuickOutput extends Output {
  override get(): { output: string; height: number } {
    const { width, height } = this;
    const { operations } = this as unknown as { operations: readonly Operation[] };
    if (!operations.every(isSimple)) return super.get();
    const rows = Array.from(
      { length: height },
      (): Row => ({ glyphs: Array(width).fill(' '), looks: Array(width).fill(PLAIN) }),
    );
    for (const operation of operations) write(rows, operation);
    return { output: rows.map(spell).join('\n'), height };
  }
}

function spell({ glyphs, looks }: Row): string {
  const parts: string[] = [];
  let current = PLAIN;
  glyphs.forEach((glyph, column) => {
    const style = looks[column] ?? PLAIN;
    if (style !== current) parts.push(change(current, style));
    parts.push(glyph);
    current = style;
  });
  return (parts.join('') + change(current, PLAIN)).trimEnd();
}

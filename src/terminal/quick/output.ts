// Stands in for the class with which Ink lays texts over each other. That one runs the whole screen through
// Intl.Segmenter twice a frame, which is most of the cost of a key. Narrow text needs no segmenting.
import Output from '../../../node_modules/ink/build/output.js';
import { forEachRun, Style } from '../cells.ts';

interface Operation {
  readonly type: string;
  readonly x: number;
  readonly y: number;
  readonly text: string;
  readonly transformers: readonly ((text: string, line: number) => string)[];
}

interface Row {
  readonly glyphs: string[];
  readonly styles: Style[];
}

/** Returns false for what is left to Ink: clipping, wide characters, and a Text that has a style of its own. */
function write(rows: readonly Row[], { type, x, y, text, transformers }: Operation): boolean {
  if (type !== 'write' || x < 0 || y < 0 || transformers.some((transform) => transform(text, 0) !== text)) return false;
  let column = x;
  let line = y;
  return forEachRun(text, (glyphs, style) => {
    for (const glyph of glyphs) {
      const row = rows[line];
      if (glyph === '\n') {
        column = x;
        line++;
      } else if (row) {
        row.glyphs[column] = glyph;
        row.styles[column++] = style;
      }
    }
  });
}

function spell({ glyphs, styles }: Row): string {
  const parts: string[] = [];
  let current = Style.PLAIN;
  glyphs.forEach((glyph, column) => {
    const style = styles[column] ?? Style.PLAIN;
    if (style !== current) parts.push(current.changeTo(style));
    parts.push(glyph);
    current = style;
  });
  return (parts.join('') + current.changeTo(Style.PLAIN)).trimEnd();
}

export default class QuickOutput extends Output {
  override get(): { output: string; height: number } {
    const { width, height } = this;
    const { operations } = this as unknown as { operations: readonly Operation[] };
    const rows = Array.from(
      { length: height },
      (): Row => ({ glyphs: Array(width).fill(' '), styles: Array(width).fill(Style.PLAIN) }),
    );
    if (!operations.every((operation) => write(rows, operation))) return super.get();
    return { output: rows.map(spell).join('\n'), height };
  }
}

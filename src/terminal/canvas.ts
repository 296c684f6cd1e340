import { codeAt, ESCAPE_CODE, endOfColourCode, isNarrow, LINE_FEED, SPACE } from './narrow.ts';
import type { Size } from './size.ts';
import { Style } from './style.ts';

/** A narrow glyph in the low 16 bits, and the id of its style above them. Cells that look alike are equal. */
export type Cell = number;

export const BLANK: Cell = 0;

const cellOf = (charCode: number, style: Style): Cell =>
  charCode === SPACE && !style.isSeenOnSpaces ? BLANK : (style.id << 16) | charCode;
export const glyphOf = (cell: Cell): string => (cell === BLANK ? ' ' : String.fromCharCode(cell & 0xffff));
export const styleOf = (cell: Cell): Style => Style.withId(cell >> 16);

/** One frame as numbers, so that drawing it and comparing it with the last make no garbage. */
export class Canvas implements Size {
  readonly columns: number;
  readonly rows: number;
  /** Row after row. */
  readonly cells: Int32Array;
  /** The rows that cells cannot hold, such as those with wide characters. Their cells are blank. */
  readonly wholeLines = new Map<number, string>();

  constructor({ columns, rows }: Size) {
    this.columns = columns;
    this.rows = rows;
    this.cells = new Int32Array(columns * rows);
  }

  static of(lines: readonly string[], size: Size): Canvas {
    const canvas = new Canvas(size);
    for (const [row, line] of lines.slice(0, size.rows).entries()) {
      if (canvas.write(0, row, line)) continue;
      canvas.cells.fill(BLANK, row * size.columns, (row + 1) * size.columns);
      canvas.wholeLines.set(row, line);
    }
    return canvas;
  }

  /** Draws over what is there, as far as the edges. It stops and returns false at anything that is not narrow text. */
  write(left: number, top: number, text: string): boolean {
    const { cells, columns, rows } = this;
    let style = Style.PLAIN;
    let column = left;
    let row = top;
    for (let at = 0, { length } = text; at < length; at++) {
      const charCode = codeAt(text, at);
      if (isNarrow(charCode)) {
        if (column >= 0 && column < columns && row >= 0 && row < rows) {
          cells[row * columns + column] = cellOf(charCode, style);
        }
        column++;
      } else if (charCode === LINE_FEED) {
        column = left;
        row++;
      } else {
        const end = charCode === ESCAPE_CODE ? endOfColourCode(text, at) : -1;
        const next = end < 0 ? null : style.after(text.slice(at + 2, end));
        if (!next) return false;
        style = next;
        at = end;
      }
    }
    return true;
  }

  /** One row as text with colour codes. */
  line(row: number): string {
    let text = '';
    let style = Style.PLAIN;
    for (const cell of this.cells.subarray(row * this.columns, (row + 1) * this.columns)) {
      const next = cell === BLANK && !style.isSeenOnSpaces ? style : styleOf(cell);
      text += style.changeTo(next) + glyphOf(cell);
      style = next;
    }
    return (style.isSeenOnSpaces ? text : text.replace(/ +$/, '')) + style.changeTo(Style.PLAIN);
  }
}

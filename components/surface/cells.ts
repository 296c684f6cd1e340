import { type CellColour, DEFAULT } from './colour.ts';
import type { Point } from './geometry.ts';
import type { Look } from './look.ts';

/** The glyph of the cell that a wide character's right half covers. */
export const RIGHT_HALF = '';
/** The glyph of a layer's cell on which nothing has been drawn. */
export const CLEAR = '\0';

export interface Cell extends Look {
  readonly glyph: string;
}

/** A grid's cells, row after row. They are kept in flat arrays, so that a frame makes no object for each. */
export class Cells {
  readonly glyphs: string[];
  readonly fg: Int32Array;
  readonly bg: Int32Array;
  readonly attributes: Uint8Array;
  /** Where the terminal's cursor is to rest. Without one, it is hidden. */
  cursor: Point | undefined;

  constructor(
    readonly width: number,
    readonly height: number,
    glyph = ' ',
  ) {
    const count = width * height;
    this.glyphs = new Array<string>(count).fill(glyph);
    this.fg = new Int32Array(count).fill(DEFAULT);
    this.bg = new Int32Array(count).fill(DEFAULT);
    this.attributes = new Uint8Array(count);
  }

  at(place: number): Cell {
    return {
      glyph: this.glyphs[place] ?? ' ',
      fg: this.fg[place] ?? DEFAULT,
      bg: this.bg[place] ?? DEFAULT,
      attributes: this.attributes[place] ?? 0,
    };
  }

  /** Writes a glyph that is one or two cells wide. The background stays if the look has none. */
  put(place: number, glyph: string, width: number, look: Look): void {
    const { glyphs } = this;
    // Half a wide character cannot be shown, so a space takes the place of the half that is left.
    if (glyphs[place] === RIGHT_HALF) glyphs[place - 1] = ' ';
    if (glyphs[place + width] === RIGHT_HALF) glyphs[place + width] = ' ';
    const bg = look.bg === DEFAULT ? (this.bg[place] ?? DEFAULT) : look.bg;
    glyphs[place] = glyph;
    this.setLook(place, look.fg, bg, look.attributes);
    if (width === 1) return;
    glyphs[place + 1] = RIGHT_HALF;
    this.setLook(place + 1, look.fg, bg, look.attributes);
  }

  /** Copies `count` cells of one row of another grid. */
  copy(place: number, source: Cells, from: number, count: number): void {
    const { glyphs } = this;
    if (glyphs[place] === RIGHT_HALF) glyphs[place - 1] = ' ';
    if (glyphs[place + count] === RIGHT_HALF) glyphs[place + count] = ' ';
    for (let step = 0; step < count; step++) glyphs[place + step] = source.glyphs[from + step] ?? ' ';
    if (glyphs[place] === RIGHT_HALF) glyphs[place] = ' ';
    if (source.glyphs[from + count] === RIGHT_HALF) glyphs[place + count - 1] = ' ';
    this.fg.set(source.fg.subarray(from, from + count), place);
    this.bg.set(source.bg.subarray(from, from + count), place);
    this.attributes.set(source.attributes.subarray(from, from + count), place);
  }

  setLook(place: number, fg: CellColour, bg: CellColour, attributes: number): void {
    this.fg[place] = fg;
    this.bg[place] = bg;
    this.attributes[place] = attributes;
  }
}

import { type Cell, Cells, CLEAR } from './cells.ts';
import { type AnyColour, colourOf } from './colour.ts';
import { afterCode, ESCAPE, pastColourCode } from './colour-codes.ts';
import { overlap, type Rect } from './geometry.ts';
import { codeAt, commonWidthAt, glyphAt, glyphWidth } from './glyphs.ts';
import { type Look, lookOf, PLAIN, type Style } from './look.ts';

/** A picture. Its spaces are transparent, unless `colours` gives them a material. */
export interface Sprite {
  readonly rows: readonly string[];
  /** Laid over `rows`: in each cell, the letter of its material. */
  readonly colours?: readonly string[] | undefined;
  readonly materials?: Readonly<Record<string, Style | AnyColour>> | undefined;
}

/** The colours that a cell is to have. One that is left out stays as it is. */
export type Recolouring = (cell: Cell, x: number, y: number) => Pick<Style, 'fg' | 'bg'> | undefined;

/** What components draw on: a part of a grid of cells, with coordinates of its own. Later drawing covers earlier. */
export class Surface {
  readonly width: number;
  readonly height: number;

  /** `bounds` is where it lies on the grid, and nothing is drawn outside `clip`. */
  constructor(
    readonly cells: Cells,
    readonly bounds: Rect = { x: 0, y: 0, width: cells.width, height: cells.height },
    private readonly clip: Rect = bounds,
  ) {
    this.width = bounds.width;
    this.height = bounds.height;
  }

  static blank(width: number, height: number): Surface {
    return new Surface(new Cells(width, height));
  }

  /** A part of this surface that counts from its own corner. Drawing may run over its edges. */
  at({ x, y, width, height }: Rect): Surface {
    return new Surface(this.cells, { x: this.bounds.x + x, y: this.bounds.y + y, width, height }, this.clip);
  }

  /** The same, but what runs over its edges is cut off. */
  area(rect: Rect): Surface {
    const { bounds } = this.at(rect);
    return new Surface(this.cells, bounds, overlap(this.clip, bounds));
  }

  /** Draws text, which may hold colour codes and new lines. It keeps the background beneath, unless it has its own. */
  text(x: number, y: number, text: string, style?: Style): void {
    const base = style ? lookOf(style) : PLAIN;
    let look = base;
    let column = x;
    let row = y;
    for (let at = 0; at < text.length; ) {
      const end = codeAt(text, at) === ESCAPE ? pastColourCode(text, at) : at;
      if (end > at) {
        look = afterCode(look, text.slice(at, end), base);
        at = end;
        continue;
      }
      const common = commonWidthAt(text, at);
      const glyph = common ? String.fromCharCode(codeAt(text, at)) : glyphAt(text, at);
      const width = common || glyphWidth(glyph);
      if (width > 0) this.put(column, row, glyph, look, width);
      column += width;
      at += glyph.length;
      if (width === 0 && glyph === '\n') {
        column = x;
        row++;
      }
    }
  }

  /** Covers the whole surface with one narrow glyph, which is a space unless given. */
  fill(style: Style, glyph = ' '): void {
    const look = lookOf(style);
    this.forEachPlace((place) => this.cells.put(place, glyph, 1, look));
  }

  /** `style` is for the cells that have no material, and for whatever a material leaves out. */
  sprite(x: number, y: number, { rows, colours = [], materials = {} }: Sprite, style: Style = {}): void {
    const base = lookOf(style);
    const looks = new Map<string | undefined, Look>();
    for (const [letter, material] of Object.entries(materials)) {
      looks.set(letter, lookOf({ ...style, ...(typeof material === 'object' ? material : { fg: material }) }));
    }
    for (const [row, text] of rows.entries()) {
      for (let at = 0, column = 0; at < text.length; ) {
        const glyph = glyphAt(text, at);
        const width = glyphWidth(glyph);
        const look = looks.get(colours[row]?.[column]);
        if (width > 0 && (look || glyph !== ' ')) this.put(x + column, y + row, glyph, look ?? base, width);
        column += width;
        at += glyph.length;
      }
    }
  }

  /** Covers a part of this surface with a copy of a whole grid. It is the quick way to draw what has been kept. */
  paste(x: number, y: number, { cells: source }: Surface): void {
    const { bounds, cells } = this;
    const [left, top] = [bounds.x + x, bounds.y + y];
    const shown = overlap({ x: left, y: top, width: source.width, height: source.height }, this.clip);
    for (let row = shown.y; row < shown.y + shown.height && shown.width > 0; row++) {
      cells.copy(row * cells.width + shown.x, source, (row - top) * source.width + shown.x - left, shown.width);
    }
  }

  /** Changes the colours of what has been drawn, as light does. */
  recolour(change: Recolouring): void {
    const { cells } = this;
    this.forEachPlace((place, x, y) => {
      if (cells.glyphs[place] === CLEAR) return;
      const cell = cells.at(place);
      const { fg = cell.fg, bg = cell.bg } = change(cell, x, y) ?? cell;
      cells.setLook(place, colourOf(fg), colourOf(bg), cell.attributes);
    });
  }

  /** Draws one glyph. Of a wide one that the edge cuts, a space is left. */
  put(x: number, y: number, glyph: string, look: Look, width: number = glyphWidth(glyph)): void {
    const { bounds, clip, cells } = this;
    const row = bounds.y + y;
    const from = Math.max(bounds.x + x, clip.x);
    const shown = Math.min(bounds.x + x + width, clip.x + clip.width) - from;
    if (shown <= 0 || row < clip.y || row >= clip.y + clip.height) return;
    cells.put(row * cells.width + from, shown === width ? glyph : ' ', shown, look);
  }

  /** Says where the selection is, so that the terminal's cursor rests there for magnifiers and braille displays. */
  restCursor(x: number, y: number): void {
    this.cells.cursor = { x: this.bounds.x + x, y: this.bounds.y + y };
  }

  /** A cell beyond the grid is blank. */
  cell(x: number, y: number): Cell {
    const { bounds, cells } = this;
    const column = bounds.x + x;
    return cells.at(column >= 0 && column < cells.width ? (bounds.y + y) * cells.width + column : -1);
  }

  rows(): Cell[][] {
    return Array.from({ length: this.height }, (_, y) => Array.from({ length: this.width }, (_, x) => this.cell(x, y)));
  }

  /** The text of each row, without colour or the spaces at its end. */
  lines(): string[] {
    const shown = ({ glyph }: Cell): string => (glyph === CLEAR ? ' ' : glyph);
    return this.rows().map((row) => row.map(shown).join('').trimEnd());
  }

  private forEachPlace(visit: (place: number, x: number, y: number) => void): void {
    const { bounds, cells } = this;
    const { x, y, width, height } = overlap(bounds, this.clip);
    for (let row = y; row < y + height; row++) {
      for (let column = x; column < x + width; column++) {
        visit(row * cells.width + column, column - bounds.x, row - bounds.y);
      }
    }
  }
}

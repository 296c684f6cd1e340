import { type Cell, Cells, CLEAR, RIGHT_HALF } from './cells.ts';
import { ASSUMED, DEFAULT, mix, rgbOf } from './colour.ts';
import type { Point, Rect } from './geometry.ts';
import type { Look } from './look.ts';
import { Surface } from './surface.ts';

/** Fainter than this, a layer's glyph would only be a hole in what lies beneath. */
const FAINTEST_GLYPH = 0.25;

function seenThrough(over: Cell, under: Cell, opacity: number): Look {
  const ground = rgbOf(under.bg, ASSUMED.bg);
  const bg = over.bg === DEFAULT ? DEFAULT : mix(ground, over.bg, opacity);
  return { fg: mix(ground, over.fg, opacity), bg, attributes: over.attributes };
}

/** A clear surface, which can be moved, faded or changed by an effect before it is laid over another. */
export class Layer extends Surface {
  /** Where its corner will be laid. It is rounded to a cell. */
  x: number;
  y: number;
  opacity = 1;
  /** How far each cell is laid from its own place. */
  warp: ((x: number, y: number) => Point) | undefined;

  constructor({ x, y, width, height }: Rect) {
    super(new Cells(width, height, CLEAR));
    this.x = x;
    this.y = y;
  }

  /** Makes some of its cells clear again. */
  erase(isErased: (x: number, y: number) => boolean): void {
    const { glyphs } = this.cells;
    for (let place = 0; place < glyphs.length; place++) {
      if (glyphs[place] === RIGHT_HALF || !isErased(place % this.width, Math.floor(place / this.width))) continue;
      glyphs[place] = CLEAR;
      if (glyphs[place + 1] === RIGHT_HALF) glyphs[++place] = CLEAR;
    }
  }

  layOver(surface: Surface): void {
    const { cells, width, opacity } = this;
    if (opacity <= 0) return;
    const [left, top] = [Math.round(this.x), Math.round(this.y)];
    if (cells.cursor) surface.restCursor(left + cells.cursor.x, top + cells.cursor.y);
    for (let place = 0; place < cells.glyphs.length; place++) {
      if (cells.glyphs[place] === CLEAR || cells.glyphs[place] === RIGHT_HALF) continue;
      const cell = cells.at(place);
      const [column, row] = [place % width, Math.floor(place / width)];
      const by = this.warp?.(column, row);
      const x = left + column + Math.round(by?.x ?? 0);
      const y = top + row + Math.round(by?.y ?? 0);
      if (opacity >= 1) {
        surface.put(x, y, cell.glyph, cell);
        continue;
      }
      const under = surface.cell(x, y);
      const look = seenThrough(cell, under, opacity);
      if (opacity >= FAINTEST_GLYPH) surface.put(x, y, cell.glyph, look);
      else surface.put(x, y, under.glyph, { ...under, bg: look.bg });
    }
  }
}

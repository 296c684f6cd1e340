import type { Acting } from '../animation/take.ts';
import { Layer, type Rect, type Style, type Surface, widthOf } from '../surface/index.ts';

/** The first wording that fits, so that no word is ever cut. */
export const fitting = (wordings: readonly (string | false | undefined)[], width: number): string =>
  wordings.find((text) => text && widthOf(text) <= width) || '';

/** Room for words. They are centred on `home`, if it has one, and spread from there only as far as they need. */
export interface Berth extends Rect {
  readonly home?: Rect;
}

export function centredIn(area: Berth, length: number): number {
  const { x, width } = area.home ?? area;
  return Math.max(area.x, Math.min(x + Math.ceil((width - length) / 2), area.x + area.width - length));
}

export function drawCentred(surface: Surface, area: Berth, lines: readonly string[], style?: Style): void {
  for (const [row, line] of lines.entries()) surface.text(centredIn(area, widthOf(line)), area.y + row, line, style);
}

/** Draws a thing in the window's coordinates, by way of a layer if it has an effect. */
export function drawActing(
  surface: Surface,
  area: Rect,
  acting: Acting | undefined,
  draw: (on: Surface) => void,
): void {
  if (!acting?.effect) {
    draw(surface);
    return;
  }
  const layer = new Layer(area);
  draw(layer.at({ x: -area.x, y: -area.y, width: surface.width, height: surface.height }));
  acting.effect(layer);
  layer.layOver(surface);
}

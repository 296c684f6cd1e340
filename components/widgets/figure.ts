import type { Colour, Picture, Pose } from '../../engine/index.ts';
import { type AnyColour, type Rect, type Surface, TEXTURE } from '../surface/index.ts';
import { widest, widthOf } from '../theme/text.ts';
import { type PictureSize, spriteOf } from './sprites.ts';

/** A picture, and the colour of whatever its paint leaves out. */
export type Figure = Picture & { readonly colour?: Colour | undefined };

export interface Stance {
  /** The column of its middle. */
  readonly x: number;
  /** The row under its feet. */
  readonly ground: number;
  readonly size?: PictureSize | undefined;
  readonly pose?: Pose | undefined;
  /** One colour for all of it, in the place of its paint. */
  readonly colour?: AnyColour | undefined;
  readonly isDimmed?: boolean | undefined;
}

/** Every pose begins at the column at which the standing figure does. */
export function figureRect(figure: Figure, { x, ground, size, pose }: Stance): Rect {
  const { rows } = spriteOf(figure, size, pose);
  const left = Math.ceil(x - widest(spriteOf(figure, size).rows) / 2);
  return { x: left, y: ground - rows.length, width: widest(rows), height: rows.length };
}

/** The largest form of a figure that fits, if any does. */
export function sizeToFit(figure: Figure, columns: number, rows: number): PictureSize | undefined {
  const fits = (art: readonly string[] = []): boolean => art.length > 0 && art.length <= rows && widest(art) <= columns;
  return fits(figure.largeArt) ? 'large' : fits(figure.art) ? 'small' : undefined;
}

/** Takes the backdrop's texture from within a figure and from around it, and leaves its light. */
export function clearBehind(surface: Surface, figure: Figure, stance: Stance): void {
  const { x, y } = figureRect(figure, stance);
  const { rows } = spriteOf(figure, stance.size, stance.pose);
  for (const [row, text] of rows.entries()) {
    if (text.trim() === '') continue;
    for (let column = x + text.search(/\S/) - 2; column < x + widthOf(text.trimEnd()) + 2; column++) {
      if (surface.cell(column, y + row).attributes & TEXTURE) surface.text(column, y + row, ' ');
    }
  }
}

export function drawFigure(surface: Surface, figure: Figure, stance: Stance): Rect {
  const rect = figureRect(figure, stance);
  const sprite = spriteOf(figure, stance.size, stance.pose);
  const colour = stance.colour ?? (stance.isDimmed ? 'faint' : undefined);
  clearBehind(surface, figure, stance);
  surface.sprite(rect.x, rect.y, colour === undefined ? sprite : { rows: sprite.rows }, {
    fg: colour ?? figure.colour ?? 'text',
    bold: !stance.isDimmed,
  });
  return rect;
}

export const ICON = { width: 7, height: 3 } as const;

/** A relic or a potion, in the middle of a box of `ICON`'s size. One with no picture is a plain casket. */
export function drawIcon(
  surface: Surface,
  x: number,
  y: number,
  item: Figure,
  { isDimmed }: Pick<Stance, 'isDimmed'> = {},
): void {
  const figure: Figure = sizeToFit(item, ICON.width, ICON.height)
    ? item
    : { art: ['.---.', '|-o-|', "'---'"], colour: 'gold' };
  drawFigure(surface, figure, { x: x + ICON.width / 2, ground: y + ICON.height, isDimmed });
}

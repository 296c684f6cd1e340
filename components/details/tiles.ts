import type { Rect, Size } from '../hooks/use-size.ts';
import type { Surface } from '../surface/index.ts';
import type { Paint } from '../theme/palette.ts';
import { widthOf, withMore, wrap } from '../theme/text.ts';
import { drawCard } from '../widgets/card-face.ts';
import { drawFigure, drawIcon, ICON, sizeToFit } from '../widgets/figure.ts';
import { drawPanel } from '../widgets/panel.ts';
import type { Detail } from './detail.ts';

/** What a gallery holds. `notes` are for things with no picture, and for a mixture. */
export type TileKind = 'cards' | 'icons' | 'figures' | 'notes';
type TileSize = Pick<Rect, 'width' | 'height'>;

export function tileSizeFor({ columns, rows }: Size, kind: TileKind): TileSize {
  const cards = columns >= 180 && rows >= 50 ? { width: 22, height: 13 } : { width: 17, height: 12 };
  const others = {
    icons: { width: 16, height: 7 },
    figures: { width: 22, height: 9 },
    notes: { width: 30, height: 8 },
  };
  return kind === 'cards' ? cards : others[kind];
}

interface Tile {
  readonly kind: TileKind;
  readonly area: Rect;
  readonly isSelected: boolean;
}

const NAME_ROWS = 2;

/** A thing standing over its name. Only the selected one has a frame. */
function drawExhibit(surface: Surface, paint: Paint, { title, icon, picture }: Detail, tile: Tile): void {
  const { x, y, width, height } = tile.area;
  const ground = y + height - NAME_ROWS - 1;
  const middle = x + Math.floor(width / 2);
  if (tile.isSelected) drawPanel(surface, tile.area, { isSelected: true });
  const size = picture && sizeToFit(picture, width, ground - y - 1);
  if (picture && size) drawFigure(surface, picture, { x: middle, ground, size });
  else if (icon) drawIcon(surface, middle - Math.ceil(ICON.width / 2), ground - ICON.height, icon);
  // The list has the whole of a name that is too long for this.
  const name = wrap(title, width - 2);
  for (const [row, line] of (name.length <= NAME_ROWS ? name : []).entries()) {
    surface.text(middle - Math.ceil(widthOf(line) / 2), ground + row, (tile.isSelected ? paint.bold : paint.dim)(line));
  }
}

/** A name over a picture, or else over a few words. */
function drawNote(surface: Surface, paint: Paint, detail: Detail, { area, isSelected }: Tile): void {
  const { title, kind, text, caption = text, picture, card } = detail;
  const isLong = widthOf(title) > area.width - 6;
  const inside = drawPanel(surface, area, { title: isLong ? undefined : title, isSelected });
  const head = [...(isLong ? wrap(paint.bold(title), inside.width) : []), ...wrap(paint.dim(kind), inside.width)];
  const drawing = picture ?? detail.icon ?? card;
  const size = drawing && sizeToFit(drawing, inside.width, inside.height - head.length);
  if (drawing && size) drawFigure(inside, drawing, { x: inside.width / 2, ground: inside.height, size });
  inside.text(0, 0, withMore([...head, ...(size ? [] : wrap(caption, inside.width))], inside.height).join('\n'));
}

/** Something not yet met: the back of a card, or a gap on the shelf. */
function drawUnmet(surface: Surface, { kind, area }: Tile): void {
  if (kind === 'cards') {
    const inside = drawPanel(surface, area);
    const rows = Array.from({ length: inside.height }, (_, row) => (row % 2 ? '\\/' : '/\\').repeat(inside.width / 2));
    inside.sprite(0, 0, { rows }, { fg: 'faint' });
  } else {
    surface.text(area.x + Math.floor(area.width / 2) - 1, area.y + Math.floor(area.height / 2) - 1, '?', { fg: 'dim' });
  }
}

export function drawTile(surface: Surface, paint: Paint, detail: Detail | undefined, tile: Tile): void {
  const { x, y, width, height } = tile.area;
  if (!detail) drawUnmet(surface, tile);
  else if (tile.kind === 'notes') drawNote(surface, paint, detail, tile);
  else if (detail.card) {
    const { card, text, price } = detail;
    drawCard(surface, x, y, { card, text, price, width, height, isSelected: tile.isSelected });
  } else drawExhibit(surface, paint, detail, tile);
}

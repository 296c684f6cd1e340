import type { ReactNode } from 'react';
import { useClicks } from '../hooks/use-mouse.ts';
import { type Rect, type Size, useSize } from '../hooks/use-size.ts';
import type { Paint } from '../theme/palette.ts';
import { boxed, centre, centreBlock, padRows, widest, widthOf, withMore, wrap } from '../theme/text.ts';
import { usePaint } from '../theme/theme.ts';
import { paintArt } from '../widgets/art.ts';
import { cardFace, cardSizeFor } from '../widgets/card-face.ts';
import { Print } from '../widgets/print.tsx';
import type { Detail } from './detail.ts';

export type TileSize = Pick<Rect, 'width' | 'height'>;

export const PLAQUE: TileSize = { width: 30, height: 8 };
const NARROWEST_CARD = 19;

export function tileSizeFor(size: Size, areCards: boolean): TileSize {
  const { width, height } = cardSizeFor(size);
  return areCards ? { width: Math.max(width, NARROWEST_CARD), height: Math.min(height, 12) } : PLAQUE;
}

interface Tile extends TileSize {
  readonly isSelected: boolean;
  readonly hotkey?: string | undefined;
}

/** Anything at a glance: its name over its portrait, or else over its words. */
export function plaque(paint: Paint, { title, kind, text, caption = text, picture }: Detail, tile: Tile): string[] {
  const { width, height, isSelected, hotkey } = tile;
  const name = paint.bold([isSelected && '▸', hotkey, title].filter(Boolean).join(' '));
  const isLong = widthOf(name) > width - 6;
  const head = [...(isLong ? wrap(name, width - 4) : []), ...wrap(paint.grey(kind), width - 4)];
  const art = paintArt(paint, picture, 0, 0);
  const showsArt = art.length > 0 && head.length + art.length <= height - 2 && widest(art) <= width - 4;
  const lines = [...head, ...(showsArt ? centreBlock(art, width - 4) : wrap(caption, width - 4))];
  const edge = isSelected ? paint.gold : paint.grey;
  return boxed(isLong ? '' : name, padRows(withMore(lines, height - 2), height - 2), width, edge);
}

function faceDown(paint: Paint, { width, height }: TileSize): string[] {
  const lines = padRows([], height - 2).with(Math.floor((height - 3) / 2), centre(paint.grey('?'), width - 4));
  return boxed('', lines, width, paint.grey);
}

interface GalleryProps {
  readonly area: Rect;
  readonly items: readonly { readonly detail: () => Detail; readonly copies?: number }[];
  readonly areCards: boolean;
  /** How many more there are to find. They lie face down after the rest. */
  readonly unmet: number;
  readonly cursor: number;
  readonly onClick: (index: number) => void;
}

/** A list laid out as tiles: as many of those around the cursor as there is room for. */
export function Gallery({ area, items, areCards, unmet, cursor, onClick }: GalleryProps): ReactNode {
  const paint = usePaint();
  const size = tileSizeFor(useSize(), areCards);
  const across = Math.floor(area.width / size.width);
  const perPage = across * Math.floor(area.height / size.height);
  const everyCopy = items.flatMap(({ copies = 1 }, index): number[] => Array(copies).fill(index));
  const order = everyCopy.length <= perPage ? everyCopy : [...items.keys()];
  const first = perPage > 0 ? Math.floor(Math.max(0, order.indexOf(cursor)) / perPage) * perPage : 0;
  const spots = Array.from({ length: Math.min(perPage, order.length + unmet - first) }, (_, place) => ({
    ...size,
    x: area.x + (place % across) * size.width,
    y: area.y + Math.floor(place / across) * size.height,
    index: order[first + place] ?? -1,
  }));
  useClicks(spots, (place) => onClick(order[first + place] ?? cursor));

  const drawn = (index: number): string[] => {
    const detail = items[index]?.detail();
    const tile = { ...size, isSelected: index === cursor };
    if (!detail) return faceDown(paint, size);
    const { card, text, price } = detail;
    return card && areCards ? cardFace(paint, { ...tile, card, text, price }) : plaque(paint, detail, tile);
  };
  return spots.map(({ x, y, index }) => <Print key={`${x} ${y}`} x={x} y={y} lines={drawn(index)} />);
}

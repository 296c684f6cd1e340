import type { ReactNode } from 'react';
import { useClicks } from '../hooks/use-mouse.ts';
import { type Rect, useSize } from '../hooks/use-size.ts';
import { usePaint } from '../theme/theme.ts';
import { cardFace, cardSizeFor } from '../widgets/card-face.ts';
import { Print } from '../widgets/print.tsx';
import type { Detail } from './detail.ts';

interface GalleryProps {
  readonly area: Rect;
  readonly items: readonly { readonly detail: () => Detail }[];
  readonly cursor: number;
  readonly onClick: (index: number) => void;
}

/** A list of cards, face up: as many of those around the cursor as there is room for. */
export function Gallery({ area, items, cursor, onClick }: GalleryProps): ReactNode {
  const paint = usePaint();
  const { width, height } = cardSizeFor(useSize());
  const across = Math.floor(area.width / width);
  const perPage = across * Math.floor(area.height / height);
  const first = perPage > 0 ? cursor - (cursor % perPage) : 0;
  const spots = items.slice(first, first + Math.max(0, perPage)).map((item, place) => ({
    x: area.x + (place % across) * width,
    y: area.y + Math.floor(place / across) * height,
    width,
    height,
    detail: item.detail(),
  }));
  useClicks(spots, (place) => onClick(first + place));
  return spots.map(({ x, y, detail: { card, text } }, place) => {
    const lines = card ? cardFace(paint, { card, text, width, height, isSelected: first + place === cursor }) : [];
    return <Print key={`${x} ${y}`} x={x} y={y} lines={lines} />;
  });
}

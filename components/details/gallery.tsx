import type { ReactNode } from 'react';
import { useClicks } from '../hooks/use-mouse.ts';
import { type Rect, useSize } from '../hooks/use-size.ts';
import { Draw } from '../surface/index.ts';
import { usePaint } from '../theme/theme.ts';
import type { Detail } from './detail.ts';
import { drawTile, type TileKind, tileSizeFor } from './tiles.ts';

export interface Exhibit {
  readonly detail: () => Detail;
  /** How many alike things it stands for. */
  readonly copies?: number;
}

interface GalleryProps {
  readonly area: Rect;
  readonly items: readonly Exhibit[];
  readonly kind: TileKind;
  /** How many more there are to find. They lie face down after the rest. */
  readonly unmet?: number;
  readonly cursor?: number;
  readonly onClick?: (index: number) => void;
}

/** A list laid out as tiles: as many of those around the cursor as there is room for. */
export function Gallery({ area, items, kind, unmet = 0, cursor = -1, onClick }: GalleryProps): ReactNode {
  const paint = usePaint();
  const size = tileSizeFor(useSize(), kind);
  const across = Math.floor(area.width / size.width);
  const perPage = across * Math.floor(area.height / size.height);
  const everyCopy = items.flatMap(({ copies = 1 }, index): number[] => Array(copies).fill(index));
  const order = everyCopy.length <= perPage ? everyCopy : [...items.keys()];
  const first = perPage > 0 ? Math.floor(Math.max(0, order.indexOf(cursor)) / perPage) * perPage : 0;
  const spots = Array.from({ length: Math.min(perPage, order.length + unmet - first) }, (_, place) => ({
    ...size,
    x: area.x + (place % across) * Math.floor(area.width / across),
    y: area.y + Math.floor(place / across) * size.height,
    index: order[first + place] ?? -1,
  }));
  useClicks(spots, (place) => onClick?.(order[first + place] ?? cursor));
  return (
    <Draw>
      {(surface) => {
        for (const { index, ...spot } of spots) {
          drawTile(surface, paint, items[index]?.detail(), { kind, area: spot, isSelected: index === cursor });
        }
      }}
    </Draw>
  );
}

import type { ReactNode } from 'react';
import type { Detail } from '../details/detail.ts';
import { PLAQUE, plaque } from '../details/gallery.tsx';
import { DIGITS } from '../hooks/use-keys.ts';
import { useClicks } from '../hooks/use-mouse.ts';
import type { Rect } from '../hooks/use-size.ts';
import { usePaint } from '../theme/theme.ts';
import { cardFace } from '../widgets/card-face.ts';
import { Print } from '../widgets/print.tsx';

const NARROWEST_CARD = 18;
const WIDEST_CARD = 24;

interface CardRowProps {
  readonly area: Rect;
  /** Whatever is not a card is drawn as a plaque. */
  readonly offers: readonly Detail[];
  /** Which of them have been sold, and are drawn faintly. */
  readonly gone?: readonly boolean[];
  readonly selected: number;
  readonly onClick: (index: number) => void;
}

export function CardRow({ area, offers, gone, selected, onClick }: CardRowProps): ReactNode {
  const paint = usePaint();
  const wanted = offers[0]?.card ? WIDEST_CARD : PLAQUE.width;
  const step = Math.min(wanted + 2, Math.floor(area.width / Math.max(1, offers.length)));
  const left = area.x + Math.floor((area.width - step * offers.length) / 2);
  const spots = offers.map((offer, index) => ({
    ...area,
    x: left + index * step,
    width: Math.min(step, wanted),
    offer,
  }));
  useClicks(spots, onClick);

  return spots.map(({ x, y, width, height, offer }, index) => {
    const { card, text, price } = offer;
    const tile = { width, height, hotkey: DIGITS[index], isSelected: index === selected };
    const lines = card
      ? cardFace(paint, { ...tile, card, text, price, isDimmed: gone?.[index] ?? false })
      : plaque(paint, offer, tile);
    return <Print key={x} x={x} y={y} lines={lines} />;
  });
}

/** Whether so many cards can lie side by side in a width, and still be read. */
export const fitInRow = (count: number, width: number): boolean => count > 0 && count * NARROWEST_CARD <= width;

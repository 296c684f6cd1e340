import type { ReactNode } from 'react';
import type { Detail } from '../details/detail.ts';
import { DIGITS } from '../hooks/use-keys.ts';
import { useClicks } from '../hooks/use-mouse.ts';
import { type Rect, useSize } from '../hooks/use-size.ts';
import { boxed, firstLines, padRows, wrap } from '../theme/text.ts';
import { usePaint } from '../theme/theme.ts';
import { cardFace, cardSizeFor } from '../widgets/card-face.ts';
import { Print } from '../widgets/print.tsx';

const PLAQUE_WIDTH = 26;

interface CardRowProps {
  readonly area: Rect;
  /** Whatever is not a card is drawn as a plaque. */
  readonly offers: readonly Detail[];
  readonly selected: number;
  readonly onClick: (index: number) => void;
}

export function CardRow({ area, offers, selected, onClick }: CardRowProps): ReactNode {
  const paint = usePaint();
  const cardWidth = cardSizeFor(useSize()).width;
  const wanted = offers[0]?.card ? cardWidth : PLAQUE_WIDTH;
  const step = Math.min(wanted + 2, Math.floor(area.width / Math.max(1, offers.length)));
  const left = area.x + Math.floor((area.width - step * offers.length) / 2);
  const spots = offers.map((offer, index) => ({
    ...area,
    x: left + index * step,
    width: Math.min(step, wanted),
    offer,
  }));
  useClicks(spots, onClick);

  return spots.map(({ x, y, width, height, offer: { card, title, text } }, index) => {
    const [hotkey, isSelected] = [DIGITS[index], index === selected];
    const plaque = (): string[] => {
      const words = padRows(firstLines(wrap(text, width - 4), height - 2, width - 4), height - 2);
      return boxed(paint.bold(`${hotkey} ${title}`), words, width, isSelected ? paint.gold : paint.grey);
    };
    const lines = card ? cardFace(paint, { card, text, width, height, hotkey, isSelected }) : plaque();
    return <Print key={x} x={x} y={y} lines={lines} />;
  });
}

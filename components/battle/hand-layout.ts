import type { Rect } from '../surface/index.ts';

/** A card's width, by the least width of window that has it. Five always lie side by side. */
const CARD_WIDTHS = [
  { from: 160, width: 22 },
  { from: 114, width: 19 },
  { from: 0, width: 16 },
] as const;

/** Cards keep one width. Those that a row has no room for lie two to a column, the upper showing its title. */
export function layOutHand(hand: Rect, count: number, columns: number, lift: number): Rect[] {
  const { width } = CARD_WIDTHS.find(({ from }) => columns >= from) ?? CARD_WIDTHS[2];
  const across = Math.min(count, Math.floor(hand.width / width));
  const step = width + Number(across * (width + 1) <= hand.width);
  const left = hand.x + Math.floor((hand.width - (across - 1) * step - width) / 2);
  const singles = 2 * across - count;
  return Array.from({ length: count }, (_, index) => {
    if (index < singles) return { x: left + index * step, y: hand.y + lift, width, height: hand.height - lift };
    const paired = index - singles;
    const x = left + (singles + Math.floor(paired / 2)) * step;
    return { x, y: hand.y + (paired % 2), width, height: hand.height - 1 };
  });
}

export interface Lie {
  readonly area: Rect;
  /** Only its title shows, in one row. */
  readonly isCovered: boolean;
}

/** How the cards lie with one selected. It rises if there is room, and comes to the front of its column. */
export function liesOf(hand: Rect, cards: readonly Rect[], selected: number | null | undefined): Lie[] {
  return cards.map((area, index) => {
    const [isOver, isUnder] = [cards[index - 1]?.x === area.x, cards[index + 1]?.x === area.x];
    if (isUnder && index !== selected) return { area: { ...area, height: 1 }, isCovered: true };
    if (isOver && index - 1 === selected)
      return { area: { ...area, y: area.y + area.height - 1, height: 1 }, isCovered: true };
    return { area: index === selected && !isOver ? { ...area, y: hand.y } : area, isCovered: false };
  });
}

import { clamp, sum } from '../../engine/index.ts';
import type { HeldCard } from '../details/situation.ts';
import { DIGITS } from '../hooks/use-keys.ts';
import type { Rect } from '../hooks/use-size.ts';
import type { Paint } from '../theme/palette.ts';
import { widest } from '../theme/text.ts';
import { CARD_COLOURS } from '../theme/theme.ts';
import { costLabel, narrowestFace } from '../widgets/card-face.ts';

const narrowest = ({ def, texts, price }: HeldCard, height: number): number =>
  Math.max(...[...new Set(texts.values())].map((text) => narrowestFace(def, text, height, price)));

/** The lowest cards that hold their whole texts side by side, if any do. */
export function lowestCards(hand: readonly HeldCard[], width: number, from: number, to: number): number | undefined {
  for (let height = from; height <= to; height++) {
    if (sum(hand.map((card) => narrowest(card, height))) <= width) return height;
  }
  return undefined;
}

/** Cards are all one width if they can be. Otherwise the wordy ones take room from the others. */
export function layOutCards(hand: readonly HeldCard[], area: Rect, usualWidth: number): Rect[] {
  const bare = hand.map((card) => narrowest(card, area.height));
  const margins = clamp(Math.floor((area.width - sum(bare)) / hand.length), 0, 2);
  const least = bare.map((needed) => needed + margins);
  const widthsAt = (width: number): number[] => least.map((needed) => Math.max(needed, width));
  let width = usualWidth;
  while (width > 0 && sum(widthsAt(width)) > area.width) width--;
  const widths = widthsAt(width);
  const left = area.x + Math.floor((area.width - sum(widths)) / 2);
  return widths.map((cardWidth, index) => ({ ...area, x: left + sum(widths.slice(0, index)), width: cardWidth }));
}

/** One card of a hand that has no room for faces. */
export function listedCard(
  paint: Paint,
  { def, price, isPlayable }: HeldCard,
  index: number,
  isSelected: boolean,
): string {
  const name = paint[isPlayable ? CARD_COLOURS[def.type] : 'grey'](def.name);
  const cost = def.unplayable ? '' : ` ${paint[isPlayable ? 'gold' : 'grey'](costLabel(def, price))}`;
  const key = isPlayable ? `[${DIGITS[index]}]` : paint.grey(`(${DIGITS[index]})`);
  return isSelected ? paint.bold(`▸${key} ${paint.inverse(name)}${cost}`) : ` ${key} ${name}${cost}`;
}

/** The list reads across, in as many columns as fit. Its places are counted from the top left of its region. */
export function layOutList(paint: Paint, hand: readonly HeldCard[], width: number): Rect[] {
  const labels = hand.map((card, index) => listedCard(paint, card, index, false));
  const widthsOf = (columns: number): number[] =>
    Array.from({ length: columns }, (_, column) => widest(labels.filter((_, index) => index % columns === column)) + 1);
  let columns = Math.min(hand.length, 5);
  while (columns > 1 && sum(widthsOf(columns)) > width) columns--;
  const widths = widthsOf(columns);
  const air = Math.min(6, Math.floor((width - sum(widths)) / columns));
  return hand.map((_, index) => {
    const column = index % columns;
    const x = sum(widths.slice(0, column)) + column * air;
    return { x, y: Math.floor(index / columns), width: widths[column] ?? 0, height: 1 };
  });
}

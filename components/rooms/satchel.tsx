import type { ReactNode } from 'react';
import { clamp, lookUp } from '../../engine/index.ts';
import { cardItem, groupCards } from '../details/card-items.ts';
import { useGame } from '../game/game-context.ts';
import { bodyOf, type Rect, type Size, useSize, within } from '../hooks/use-size.ts';
import { boxed, firstLines, padRows, spread } from '../theme/text.ts';
import { usePaint } from '../theme/theme.ts';
import { Print } from '../widgets/print.tsx';

const satchelWidth = ({ columns }: Size): number => (columns < 116 ? 0 : clamp(Math.floor(columns / 5), 24, 36));

/** Where a room draws itself: the body of the window, less the satchel. */
export function useRoomArea(): Rect {
  const size = useSize();
  const body = bodyOf(size);
  const beside = satchelWidth(size);
  return within({ ...body, width: body.width - (beside && beside + 1) }, 136, 40);
}

/** A wide window keeps the deck, relics and potions in sight, since most choices depend on them. */
export function Satchel(): ReactNode {
  const { content, view } = useGame();
  const size = useSize();
  const paint = usePaint();
  const width = satchelWidth(size);
  if (width === 0) return null;
  const { y, height } = bodyOf(size);
  const { deck, relics, potions } = view.player;
  const section = (title: string, lines: readonly string[]): string[] =>
    lines.length > 0 ? [paint.gold(title), ...lines, ''] : [];
  const cards = groupCards(content, deck).map((group) => cardItem(content, paint, group));
  const lines = [
    ...section(
      'Potions',
      potions.map((id) => lookUp(content.potions, id).name),
    ),
    ...section(
      'Relics',
      relics.map((id) => lookUp(content.relics, id).name),
    ),
    ...section(
      `Deck of ${deck.length}`,
      cards.map(({ label, aside = '' }) => spread(label, aside, width - 4)),
    ),
  ];
  const shown = padRows(firstLines(lines.slice(0, -1), height - 2, width - 4), height - 2);
  return <Print x={size.columns - width} y={y} lines={boxed('You carry', shown, width, paint.grey)} />;
}

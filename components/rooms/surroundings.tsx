import type { ReactNode } from 'react';
import { clamp, lookUp } from '../../engine/index.ts';
import { cardItem, groupCards } from '../details/card-items.ts';
import { useGame } from '../game/game-context.ts';
import { Backdrop, Ground } from '../game/scenery.tsx';
import { type Rect, type Size, useSize, within } from '../hooks/use-size.ts';
import { useRunBody } from '../run/run-screen.tsx';
import { flow } from '../theme/flow.ts';
import { boxed, labelled, padRows, withMore } from '../theme/text.ts';
import { usePaint } from '../theme/theme.ts';
import { Print } from '../widgets/print.tsx';
import type { Region } from '../widgets/regions.ts';

const satchelWidth = ({ columns }: Size): number => (columns < 116 ? 0 : clamp(Math.floor(columns / 5), 24, 36));

/** Where a room draws itself: the body of the window, less the satchel. */
export function useRoomArea(): Rect {
  const size = useSize();
  const body = useRunBody();
  const beside = satchelWidth(size);
  return within({ ...body, width: body.width - (beside && beside + 1) }, 136, 48);
}

/** A wide window keeps the deck, relics and potions in sight, since most choices depend on them. */
function Satchel(): ReactNode {
  const { content, view } = useGame();
  const size = useSize();
  const paint = usePaint();
  const { y, height } = useRunBody();
  const width = satchelWidth(size);
  if (width === 0) return null;
  const { deck, relics, potions } = view.player;
  const section = (title: string, lines: readonly string[]): string[] =>
    lines.length > 0 ? [paint.gold(title), ...lines, ''] : [];
  const names = (things: readonly { name: string }[]): string[] =>
    flow(
      things.map(({ name }) => name),
      width - 4,
      ' · ',
    );
  const cards = groupCards(content, deck)
    .map((group) => cardItem(content, paint, group))
    .flatMap(({ label, aside }) => labelled(label, aside, width - 4));
  const potionLines = section('Potions', names(potions.map((id) => lookUp(content.potions, id))));
  const relicLines = names(relics.map((id) => lookUp(content.relics, id)));
  const room = height - 2 - potionLines.length - 3;
  const pockets = [
    ...potionLines,
    ...section('Relics', withMore(relicLines, Math.max(Math.floor(room / 3), room - cards.length, 1), 'I')),
  ];
  const lines = [
    ...pockets,
    paint.gold(`Deck of ${deck.length}`),
    ...withMore(cards, height - 3 - pockets.length, 'D'),
  ];
  const shown = padRows(withMore(lines, height - 2, 'I'), height - 2);
  return <Print x={size.columns - width} y={y} lines={boxed('You carry', shown, width, paint.grey)} />;
}

interface SurroundingsProps {
  /** The first row that the room itself uses. */
  readonly top: number;
  readonly ground?: Region;
}

/** What lies around a room: the backdrop over it, the ground through it, and the satchel beside it. */
export function Surroundings({ top, ground }: SurroundingsProps): ReactNode {
  const size = useSize();
  const width = size.columns - satchelWidth(size);
  return (
    <>
      <Backdrop rows={top - 3} columns={width} />
      {ground?.has.frames && <Ground y={ground.y} width={width} />}
      <Satchel />
    </>
  );
}

import type { ReactNode } from 'react';
import { useGame } from '../game/game-context.ts';
import { Backdrop, Ground } from '../game/scenery.tsx';
import type { Binding } from '../hooks/use-keys.ts';
import { within } from '../hooks/use-size.ts';
import { RunScreen } from '../run/run-screen.tsx';
import { centreBlock, firstLines, widest, wrap } from '../theme/text.ts';
import { usePaint } from '../theme/theme.ts';
import { type Pictured, paintArt } from '../widgets/art.ts';
import { Menu, type MenuItem, menuKeys, useCursor } from '../widgets/menu.tsx';
import { Print, Spoken } from '../widgets/print.tsx';
import { Satchel, useRoomArea } from './satchel.tsx';

const NARROWEST_TEXT = 42;
const WIDEST_TEXT = 72;
const SMALLEST_ART = 24;

interface StoryRoomProps {
  readonly title: string;
  readonly picture: Pictured | undefined;
  /** An empty one leaves a blank line. */
  readonly paragraphs: readonly string[];
  readonly items: readonly MenuItem[];
  readonly isNumbered?: boolean;
  readonly keys?: readonly Binding[];
}

/** A picture, some words beside it, and the choices below. */
export function StoryRoom({
  title,
  picture,
  paragraphs,
  items,
  isNumbered = true,
  keys = [],
}: StoryRoomProps): ReactNode {
  const { view } = useGame();
  const paint = usePaint();
  const room = useRoomArea();
  const [cursor, setCursor] = useCursor(items.length);
  const menuRows = items.length * (items.some(({ below }) => below !== undefined) ? 2 : 1);
  const mostRows = room.height - menuRows - 1;

  const art = paintArt(paint, picture, room.width - NARROWEST_TEXT - 3, mostRows);
  const artWidth = Math.max(widest(art), SMALLEST_ART);
  const textWidth = Math.min(room.width - artWidth - 3, WIDEST_TEXT);
  const told = [...paragraphs, ...(view.hint ? ['', paint.green(view.hint)] : [])];
  const heading = paint.bold(paint[picture?.colour ?? 'plain'](title));
  const text = firstLines([heading, '', ...told.flatMap((it) => wrap(it, textWidth))], mostRows, textWidth);

  const sceneRows = Math.max(art.length, text.length);
  const air = mostRows - sceneRows >= 2 ? 1 : 0;
  const { x, y, width } = within(room, artWidth + 3 + textWidth, sceneRows + 1 + air + menuRows);
  const menu = { x, y: y + sceneRows + 1 + air, width, height: menuRows };
  return (
    <RunScreen keys={[...menuKeys('confirm'), ...keys]}>
      <Backdrop rows={y - 3} />
      <Ground y={y + sceneRows} />
      <Print x={x} y={y + sceneRows - art.length} lines={centreBlock(art, artWidth)} />
      <Print x={x + artWidth + 3} y={y + Math.floor((sceneRows - text.length) / 2)} lines={text} />
      <Spoken lines={() => [`${title}.`, ...told]} />
      <Menu area={menu} items={items} cursor={cursor} onCursor={setCursor} isNumbered={isNumbered} />
      <Satchel />
    </RunScreen>
  );
}

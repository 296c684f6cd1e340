import type { ReactNode } from 'react';
import { useGame } from '../game/game-context.ts';
import type { Binding } from '../hooks/use-keys.ts';
import { within } from '../hooks/use-size.ts';
import { RunScreen } from '../run/run-screen.tsx';
import { centreBlock, widest, withMore, wrapAll } from '../theme/text.ts';
import { usePaint } from '../theme/theme.ts';
import { type Pictured, paintArt } from '../widgets/art.ts';
import { Menu, type MenuItem, menuKeys, menuRows, useCursor } from '../widgets/menu.tsx';
import { Print, Spoken } from '../widgets/print.tsx';
import { centred, divide, type Region } from '../widgets/regions.ts';
import { Surroundings, useRoomArea } from './surroundings.tsx';

const NARROWEST_TEXT = 42;
const WIDEST_TEXT = 72;
const SMALLEST_ART = 24;
const SHORT_MENU = 18;
const TALL_ROOM = 32;

interface StoryRoomProps {
  readonly title: string;
  readonly picture: Pictured | undefined;
  /** An empty one leaves a blank line. */
  readonly paragraphs: readonly string[];
  readonly items: readonly MenuItem[];
  /** Lines to set at the right of a short menu, given their room. */
  readonly besideMenu?: ((width: number, isTall: boolean) => readonly string[]) | undefined;
  readonly isNumbered?: boolean;
  readonly keys?: readonly Binding[];
}

interface Scene extends Readonly<Record<'scene' | 'ground' | 'menu', Region>> {
  readonly art: readonly string[];
  readonly artWidth: number;
  readonly words: readonly string[];
  readonly aside: readonly string[];
}

/** A picture, some words beside it, and the choices below. */
export function StoryRoom({
  title,
  picture,
  paragraphs,
  items,
  besideMenu,
  isNumbered = true,
  keys = [],
}: StoryRoomProps): ReactNode {
  const { view } = useGame();
  const paint = usePaint();
  const room = useRoomArea();
  const [cursor, setCursor] = useCursor(items.length);
  const told = [...paragraphs, ...(view.hint ? ['', paint.green(view.hint)] : [])];
  const heading = paint.bold(paint[picture?.colour ?? 'plain'](title));
  const wordsIn = (width: number): string[] => wrapAll([heading, '', ...told], width);

  const layOut = (art: readonly string[]): Scene => {
    const artWidth = art.length > 0 ? Math.max(widest(art), SMALLEST_ART) + 3 : 0;
    const area = within(room, artWidth + WIDEST_TEXT + 4, Infinity);
    const words = wordsIn(area.width - artWidth);
    const aside = besideMenu?.(area.width - SHORT_MENU, room.height >= TALL_ROOM) ?? [];
    const regions = divide(
      area,
      'rows',
      {
        scene: { needs: 4, information: words.length - 4, art: Math.max(0, art.length - words.length) },
        ground: { frames: 1 },
        air: { grows: 1 },
        menu: { information: Math.max(menuRows(items, area.width, isNumbered), aside.length) },
      },
      ['menu'],
    );
    return { art, artWidth, words, aside, ...centred(area, regions) };
  };
  // The picture shrinks, and then goes, before a word does.
  const { art, artWidth, words, aside, scene, ground, menu } =
    [room.height, 0]
      .map((rows) => layOut(paintArt(paint, picture, room.width - NARROWEST_TEXT - 3, rows)))
      .find((it) => it.scene.shortBy === 0 && it.scene.has.art) ?? layOut([]);
  const text = withMore(words, scene.height, 'I');
  return (
    <RunScreen keys={[...menuKeys('confirm'), ...keys]}>
      <Surroundings top={scene.y} ground={ground} />
      <Print x={scene.x} y={scene.y + scene.height - art.length} lines={centreBlock(art, artWidth - 3)} />
      <Print x={scene.x + artWidth} y={within(scene, Infinity, text.length).y} lines={text} />
      <Spoken lines={() => [`${title}.`, ...told]} />
      <Print x={menu.x + menu.width - widest(aside)} y={menu.y} lines={aside} />
      <Menu
        area={besideMenu ? { ...menu, width: SHORT_MENU } : menu}
        items={items}
        cursor={cursor}
        onCursor={setCursor}
        isNumbered={isNumbered}
      />
    </RunScreen>
  );
}

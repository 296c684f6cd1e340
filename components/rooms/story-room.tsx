import type { ReactNode } from 'react';
import { clamp, type Gain } from '../../engine/index.ts';
import { useGame } from '../game/game-context.ts';
import type { Binding } from '../hooks/use-keys.ts';
import { useParts } from '../hooks/use-parts.ts';
import { within } from '../hooks/use-size.ts';
import { RunScreen } from '../run/run-screen.tsx';
import { Draw, type Surface } from '../surface/index.ts';
import { widest, withMore, wrapAll } from '../theme/text.ts';
import { useTheme } from '../theme/theme.ts';
import type { Figure } from '../widgets/figure.ts';
import { Menu, type MenuItem, menuKeys, menuRows, useCursor } from '../widgets/menu.tsx';
import { Print, Spoken } from '../widgets/print.tsx';
import { type Block, bannerBlock, linesBlock, stack, textBlock } from './blocks.ts';
import { type GainsForm, gainsBlock } from './gain-blocks.ts';
import { gainParagraphs } from './gains.ts';
import { RoomScenery, useRoomArea } from './room-parts.tsx';
import { LitFigure, useHero } from './standing.tsx';
import { layOutStory, type StoryLayout, type Telling } from './story-layout.ts';

const MENU_WIDTH = { short: 18, least: 30, most: 96 };
const FEWEST_WALL_ROWS = 4;
const ROWS_FOR_BANNER = 26;
const TALL_ROOM = 32;

interface StoryRoomProps {
  readonly title: string;
  readonly picture: Figure | undefined;
  /** An empty one leaves a blank line. */
  readonly paragraphs: readonly string[];
  readonly gains?: readonly Gain[];
  readonly items: readonly MenuItem[];
  /** Lines to set at the right of a short menu, given their room. */
  readonly besideMenu?: ((width: number, isTall: boolean) => readonly string[]) | undefined;
  readonly isNumbered?: boolean;
  readonly keys?: readonly Binding[];
}

/** A lit picture with some words beside it, and the choices on the floor below. */
export function StoryRoom(props: StoryRoomProps): ReactNode {
  const { title, picture, paragraphs, gains = [], items, besideMenu, isNumbered = true, keys = [] } = props;
  const game = useGame();
  const { view, run } = game;
  const theme = useTheme();
  const { paint } = theme;
  const room = useRoomArea();
  const hero = useHero();
  const [cursor, setCursor] = useCursor(items.length);
  const colour = picture?.colour ?? 'gold';
  const heading = [paint.bold(paint[colour](title)), ''];
  const told = [...paragraphs, ...(view.hint ? ['', paint.green(view.hint)] : [])];
  const inFull = (): string[] => [...told, ...gainParagraphs(game, paint, gains)];

  const wanted = widest(items.flatMap(({ label, aside = '', below = '' }) => [`${label}  ${aside}`, below])) + 4;
  const menuWidth = Math.min(
    room.width,
    besideMenu ? MENU_WIDTH.most : clamp(wanted, MENU_WIDTH.least, MENU_WIDTH.most),
  );
  const aside = besideMenu?.(menuWidth - MENU_WIDTH.short, room.height >= TALL_ROOM) ?? [];
  const floorRows = clamp(menuRows(items, menuWidth, isNumbered), aside.length, room.height - FEWEST_WALL_ROWS);
  const wall = { ...room, height: room.height - floorRows };

  const words =
    (lead: readonly string[], form: GainsForm) =>
    (width: number): Block => {
      const gained = gainsBlock(game, paint, gains, {
        width,
        alignment: 'left',
        form,
        gap: Number(form === 'pictured'),
      });
      return stack([textBlock([...lead, ...told], width, 'left'), gained], 'left', 1);
    };
  const banner = room.height >= ROWS_FOR_BANNER ? bannerBlock(theme, title, colour, room.width) : undefined;
  const small = picture && { ...picture, largeArt: undefined };
  // The banner goes, the picture shrinks, the gains are put in words, and the picture goes, all before a word does.
  const tellings: Telling[] = [
    ...(banner ? [{ picture, banner, wordsIn: words([], 'pictured') }] : []),
    { picture, wordsIn: words(heading, 'pictured') },
    { picture: small, wordsIn: words(heading, 'pictured') },
    { picture: small, wordsIn: words(heading, 'explained') },
    {
      picture: undefined,
      wordsIn: (width) => linesBlock(withMore(wrapAll([...heading, ...inFull()], width), wall.height, 'I')),
    },
  ];
  const layout = tellings.reduce<StoryLayout | undefined>(
    (found, telling) => found ?? layOutStory(wall, telling, run.ending ? undefined : hero),
    undefined,
  );
  const ground = layout?.ground ?? wall.y + wall.height;
  const air = Math.min(2, (wall.y + wall.height - ground + 1) >> 1);
  const menu = { ...within(room, menuWidth, Infinity), y: ground + air, height: floorRows };
  useParts(() => [
    layout && { name: 'what happens', about: 'Anything that you gain or lose is listed here.', area: layout.plate },
    { name: 'your choices', about: 'Each says what it costs, and its odds if there is chance in it.', area: menu },
  ]);
  return (
    <RunScreen keys={[...menuKeys('confirm'), ...keys]}>
      {layout && <StoryScene {...layout} />}
      <Spoken lines={() => [`${title}.`, ...inFull()]} />
      <Print x={menu.x + menu.width - widest(aside)} y={menu.y} lines={aside} />
      <Menu
        area={besideMenu ? { ...menu, width: MENU_WIDTH.short } : menu}
        items={items}
        cursor={cursor}
        onCursor={setCursor}
        isNumbered={isNumbered}
      />
    </RunScreen>
  );
}

function StoryScene({ ground, subject, visitor, plate, words, sign }: StoryLayout): ReactNode {
  const draw = (surface: Surface): void => {
    const { x, y } = within(plate, words.width, words.height);
    surface.area(plate).fill({ bg: 'night' });
    words.draw(surface, x, y);
    sign?.draw(surface, sign.x, sign.y);
  };
  return (
    <>
      <RoomScenery ground={ground} keepClear={[plate, sign, subject?.place, visitor?.place]} />
      <LitFigure standing={subject} />
      <LitFigure standing={visitor} />
      <Draw>{draw}</Draw>
    </>
  );
}

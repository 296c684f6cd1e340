import type { ReactNode } from 'react';
import { capitalise, LANES, type MapNode, type RoomType } from '../../engine/index.ts';
import { useGame } from '../game/game-context.ts';
import { Ground } from '../game/scenery.tsx';
import { within } from '../hooks/use-size.ts';
import { legend, MapPicture } from '../map/map-picture.tsx';
import {
  countBeyond,
  firstBeyond,
  LANDMARKS,
  openRooms,
  ROOMS,
  roomDetail,
  spokenRoutes,
  whatFollows,
} from '../map/rooms.ts';
import { RunScreen, useRunBody } from '../run/run-screen.tsx';
import { centre, sized, spread } from '../theme/text.ts';
import { usePaint } from '../theme/theme.ts';
import { Menu, menuKeys, menuRows, useCursor } from '../widgets/menu.tsx';
import { Print, Spoken } from '../widgets/print.tsx';
import { divide } from '../widgets/regions.ts';
import { useOfferKeys } from './use-offer-keys.tsx';

const WIDEST_MENU = 150;
const NAME_WIDTH = 9;
const CHART_ROWS = 2 * LANES - 1;

export function MapScreen(): ReactNode {
  const { view, act } = useGame();
  const paint = usePaint();
  const body = useRunBody();
  const { map } = view;
  const choices = openRooms(map);
  const [cursor, setCursor] = useCursor(choices.length);
  const chosen = choices[cursor];
  const enter = ({ id }: MapNode): boolean => act({ type: 'enterNode', node: id });

  const { x, width } = within(body, WIDEST_MENU, Infinity);
  const isWide = width >= 130;
  const cells = (texts: readonly string[]): string => texts.map((text) => `  ${sized(text, isWide ? 18 : 7)}`).join('');
  const beyond = (node: MapNode, type: RoomType): string => {
    const floor = isWide ? firstBeyond(map, node, type) : undefined;
    return countBeyond(map, node, type) + (floor === undefined ? '' : paint.grey(` from floor ${floor}`));
  };
  const items = choices.map((node) => {
    const { name, promise, colour } = ROOMS[node.roomType];
    const counts = LANDMARKS.map((type) => `${countBeyond(map, node, type)} ${ROOMS[type].name.toLowerCase()}`);
    const follows = whatFollows(map, node);
    return {
      label: `${paint[colour](sized(name, NAME_WIDTH))}${isWide ? sized(promise, 23) : ''}${follows}`,
      aside: cells(LANDMARKS.map((type) => beyond(node, type))),
      spoken: `${name}, lane ${node.lane + 1}. ${promise}${follows && ` ${capitalise(follows)}. Beyond: ${counts.join(', ')}.`}`,
      choose: () => enter(node),
    };
  });
  const titles = cells(LANDMARKS.map((type) => paint[ROOMS[type].colour](`${ROOMS[type].name}s`)));

  const listRows = menuRows(items, width);
  const { picture, ground, header, menu, key } = divide(body, 'rows', {
    picture: { needs: CHART_ROWS, grows: Infinity },
    ground: { frames: 1 },
    header: { needs: 1 },
    // Room for the most choices there can be keeps the chart still from floor to floor.
    menu: { information: listRows, art: Math.max(0, LANES - listRows) },
    key: { flavour: 1 },
  });
  return (
    <RunScreen
      keys={[
        ...menuKeys('go'),
        ...useOfferKeys(
          choices.map((node) => roomDetail(map, node)),
          cursor,
          false,
        ),
      ]}
    >
      <MapPicture area={picture} chosen={chosen} onClick={enter} />
      {ground.has.frames && <Ground y={ground.y} />}
      <Spoken lines={() => ['Map. Choose a room.']} />
      <Print x={x} y={header.y} lines={[spread('', paint.grey('Beyond it, by any one route:') + titles, width)]} />
      <Menu area={{ ...menu, x, width }} items={items} cursor={cursor} onCursor={setCursor} />
      {key.has.flavour && <Print x={key.x} y={key.y} lines={[centre(legend(paint).join('  '), key.width)]} />}
      <Spoken lines={() => ['Routes from the selected room:', ...spokenRoutes(map, chosen ? [chosen] : [])]} />
    </RunScreen>
  );
}

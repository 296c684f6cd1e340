import type { ReactNode } from 'react';
import type { MapNode } from '../../engine/index.ts';
import { useGame } from '../game/game-context.ts';
import { Ground } from '../game/scenery.tsx';
import { bodyOf, useSize, within } from '../hooks/use-size.ts';
import { legend, MapPicture } from '../map/map-picture.tsx';
import { openRooms, ROOMS, spokenRoutes, whatFollows } from '../map/rooms.ts';
import { RunScreen } from '../run/run-screen.tsx';
import { sized } from '../theme/text.ts';
import { usePaint } from '../theme/theme.ts';
import { Menu, menuKeys, useCursor } from '../widgets/menu.tsx';
import { Print, Spoken } from '../widgets/print.tsx';

const MENU_ROWS = 6;
const LEGEND_WIDTH = 21;

export function MapScreen(): ReactNode {
  const { view, act } = useGame();
  const paint = usePaint();
  const body = bodyOf(useSize());
  const choices = openRooms(view.map);
  const [cursor, setCursor] = useCursor(choices.length);
  const chosen = choices[cursor];
  const enter = ({ id }: MapNode): boolean => act({ type: 'enterNode', node: id });

  const picture = { ...body, height: body.height - MENU_ROWS - 1 };
  const air = choices.length < MENU_ROWS ? 1 : 0;
  const below = within({ ...body, y: body.y + picture.height + 1 + air, height: MENU_ROWS - air }, 104, MENU_ROWS);
  const items = choices.map((node) => {
    const { name, promise, colour } = ROOMS[node.roomType];
    return {
      label: `${paint[colour](sized(name, 9))}${sized(promise, 22)}${paint.grey(whatFollows(view.map, node))}`,
      spoken: `${name}, lane ${node.lane + 1}. ${promise} ${whatFollows(view.map, node)}`,
      choose: () => enter(node),
    };
  });
  const keys = legend(paint);
  return (
    <RunScreen keys={menuKeys('go')} showsNews>
      <MapPicture area={picture} chosen={chosen} onClick={enter} />
      <Ground y={picture.y + picture.height} />
      <Spoken lines={() => ['Map. Choose a room.']} />
      <Menu
        area={{ ...below, width: below.width - LEGEND_WIDTH - 1 }}
        items={items}
        cursor={cursor}
        onCursor={setCursor}
      />
      <Print
        x={below.x + below.width - LEGEND_WIDTH}
        y={below.y}
        lines={keys.slice(0, 4).map((key, row) => sized(key, 10) + keys[row + 4])}
      />
      <Spoken lines={() => ['Routes from the selected room:', ...spokenRoutes(view.map, chosen ? [chosen] : [])]} />
    </RunScreen>
  );
}

import type { ReactNode } from 'react';
import { currentNode, type EnemyDef, lookUp, type MapGraph, type MapNode } from '../../engine/index.ts';
import { type Game, useGame } from '../game/game-context.ts';
import { Scenery, useDungeon } from '../game/scenery.tsx';
import { useClicks } from '../hooks/use-mouse.ts';
import { useParts } from '../hooks/use-parts.ts';
import { type Rect, useSize } from '../hooks/use-size.ts';
import { Draw, type Surface } from '../surface/index.ts';
import type { Paint } from '../theme/palette.ts';
import { widthOf } from '../theme/text.ts';
import { TELL_COLOUR, useTheme } from '../theme/theme.ts';
import { drawGlow } from '../widgets/glow.ts';
import { Cursor } from '../widgets/print.tsx';
import { drawChart } from './chart.ts';
import { gridFor, middleOf } from './grid.ts';
import { drawBoss, drawReminders } from './lair.ts';
import { ROOMS } from './rooms.ts';
import { type Sighting, sightings } from './sightings.ts';

const WIDEST_NAME = 20;

/** The kinds of room that this map has. */
export function legend(paint: Paint, { nodes }: MapGraph): string {
  const { START: _entrance, FINAL: _boss, RIVAL, YOU, ...rooms } = ROOMS;
  return [YOU, ...Object.values(rooms), ...(nodes.some(({ rival }) => rival) ? [RIVAL] : [])]
    .map(({ glyph, name, colour }) => `${paint.bold(paint[colour](glyph))} ${paint.dim(name.toLowerCase())}`)
    .join('  ');
}

function bossAmong({ content }: Game, seen: readonly Sighting[]): EnemyDef | undefined {
  const id = seen.find(({ fight }) => fight.boss)?.fight.boss;
  return id === undefined ? undefined : lookUp(content.enemies, id);
}

interface MapPictureProps {
  /** The wall that the map is on. The floor runs from its foot to the line of keys. */
  readonly area: Rect;
  readonly chosen?: MapNode | undefined;
  readonly onClick?: (node: MapNode) => void;
}

export function MapPicture({ area, chosen, onClick }: MapPictureProps): ReactNode {
  const game = useGame();
  const { map } = game.view;
  const { columns, rows } = useSize();
  const { colour } = useDungeon();
  const { paint, isPainted } = useTheme();
  const seen = sightings(game);
  const boss = bossAmong(game, seen);
  const bossName = boss && widthOf(boss.name) <= WIDEST_NAME ? boss.name : ROOMS.FINAL.name;
  const grid = gridFor(map, { ...area, x: 1, width: columns - 1 }, widthOf(bossName) + 2);
  const { chart, lair, placeOf } = grid;
  useClicks(map.nodes.map(placeOf), (index) => map.nodes[index] && onClick?.(map.nodes[index]));

  useParts(() => {
    const [here, last] = [currentNode(map), map.nodes.find(({ roomType }) => roomType === 'FINAL')];
    return [
      here && {
        name: 'you',
        about: 'Follow the lines from here, a room at a time. There is no way back.',
        area: placeOf(here),
      },
      chosen && { name: 'next room', about: 'Every route on from the selected room is lit.', area: placeOf(chosen) },
      last && { name: 'the boss', about: 'Every route ends here. Beat it to leave this dungeon.', area: placeOf(last) },
    ];
  });

  const ground = area.y + area.height;
  const clearing = { x: chart.x - 1, y: chart.y, width: chart.width + lair.width + 1, height: chart.height };
  const draw = (surface: Surface): void => {
    const wall = surface.area({ ...area, x: 0, width: columns });
    const light = wall.at({ x: 0, y: -area.y, width: columns, height: ground });
    // The wall's texture would tangle with the ways.
    surface.area(clearing).fill({});
    const here = currentNode(map);
    // In the smallest windows the chart is unlit, since each step of light adds to the bytes of a cursor move.
    if (grid.isSmallest) wall.area({ x: 0, y: 0, width: lair.x, height: area.height }).fill({ bg: 'night' });
    else if (here) drawGlow(light, { ...middleOf(placeOf(here)), radius: chart.height >> 1, colour, strength: 0.16 });
    for (const { node } of seen.filter(({ fight }) => fight.rival)) {
      drawGlow(light, {
        ...middleOf(placeOf(node)),
        radius: 2 + placeOf(node).height,
        colour: TELL_COLOUR,
        strength: 0.3,
      });
    }
    const last = map.nodes.find(({ roomType }) => roomType === 'FINAL');
    const plate = last ? placeOf(last) : lair;
    if (boss) drawBoss(light, boss, lair, plate);
    drawReminders(surface, game, paint, seen, { ...lair, y: plate.y + 2, height: ground - plate.y - 2 });
    drawChart(surface, { map, grid, chosen, bossName, isPainted });
  };
  return (
    <>
      <Scenery
        area={{ x: 0, y: area.y, width: columns, height: rows - 1 - area.y }}
        ground={ground}
        keepClear={[clearing, lair]}
      />
      <Draw>{draw}</Draw>
      {chosen && <Cursor x={placeOf(chosen).x} y={middleOf(placeOf(chosen)).y} />}
    </>
  );
}

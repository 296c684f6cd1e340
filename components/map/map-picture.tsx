import type { ReactNode } from 'react';
import { type Content, type DungeonDef, type EnemyDef, lookUp, type MapNode } from '../../engine/index.ts';
import { useGame } from '../game/game-context.ts';
import { useDungeon } from '../game/scenery.tsx';
import { useClicks } from '../hooks/use-mouse.ts';
import type { Rect } from '../hooks/use-size.ts';
import type { Paint } from '../theme/palette.ts';
import { centre, centreBlock } from '../theme/text.ts';
import { usePaint } from '../theme/theme.ts';
import { paintArt } from '../widgets/art.ts';
import { Print } from '../widgets/print.tsx';
import { drawChart, gridFor } from './chart.ts';
import { ROOMS } from './rooms.ts';

/** The boss is shown only when the dungeon can have no other. */
function bossOf(content: Content, dungeon: DungeonDef): EnemyDef | undefined {
  const scripted = dungeon.script?.at(-1)?.encounter;
  const fights = [...content.encounters.values()].filter((it) =>
    scripted ? it.id === scripted : it.dungeon === dungeon.id && it.pool === 'boss',
  );
  const id = fights.length === 1 ? fights[0]?.enemies.at(-1) : undefined;
  return id === undefined ? undefined : lookUp(content.enemies, id);
}

export function legend(paint: Paint): string[] {
  const { START: _, ...rooms } = ROOMS;
  return [
    ...Object.values(rooms).map(
      ({ glyph, name, colour }) => `${paint.bold(paint[colour](glyph))} ${name.toLowerCase()}`,
    ),
    `${paint.gold('@')} you`,
  ];
}

interface MapPictureProps {
  readonly area: Rect;
  readonly chosen?: MapNode | undefined;
  readonly onClick?: (node: MapNode) => void;
}

export function MapPicture({ area, chosen, onClick }: MapPictureProps): ReactNode {
  const { content, view } = useGame();
  const dungeon = useDungeon();
  const paint = usePaint();
  const { nodes } = view.map;
  const bossWidth = area.width >= 148 ? 42 : 23;
  const grid = gridFor(view.map, { ...area, width: area.width - bossWidth });
  const x = area.x + Math.floor((area.width - grid.width - bossWidth) / 2);
  const y = area.y + Math.floor((area.height - grid.height) / 2);
  useClicks(
    nodes.map((node) => ({ x: x + grid.columnOf(node) - 1, y: y + grid.rowOf(node), width: 3, height: 1 })),
    (index) => nodes[index] && onClick?.(nodes[index]),
  );

  const boss = bossOf(content, dungeon);
  const portrait = [
    ...centreBlock(paintArt(paint, boss, bossWidth, area.height - 2), bossWidth),
    '',
    centre(paint.bold(boss?.name ?? ''), bossWidth),
  ];
  return (
    <>
      <Print x={x} y={y} lines={drawChart(paint, view.map, grid, chosen, dungeon.colour)} />
      <Print x={x + grid.width} y={area.y + Math.ceil((area.height - portrait.length) / 2)} lines={portrait} />
    </>
  );
}

import type { ReactNode } from 'react';
import { lookUp, type MapGraph, type MapNode } from '../../engine/index.ts';
import { useGame } from '../game/game-context.ts';
import { useDungeon } from '../game/scenery.tsx';
import { useClicks } from '../hooks/use-mouse.ts';
import { type Rect, within } from '../hooks/use-size.ts';
import type { Paint } from '../theme/palette.ts';
import { centre, centreBlock, wrap } from '../theme/text.ts';
import { usePaint } from '../theme/theme.ts';
import { paintArt } from '../widgets/art.ts';
import { Print } from '../widgets/print.tsx';
import { centred, divide } from '../widgets/regions.ts';
import { drawChart, gridFor } from './chart.ts';
import { openRooms, ROOMS } from './rooms.ts';
import { sideLines, sightings } from './side.ts';

/** Beside the chart, for the boss and the chosen room. */
const SIDE_WIDTH = { narrow: 23, wide: 42 };

export function legend(paint: Paint, { nodes }: MapGraph): string[] {
  const { START: _, RIVAL, ...rooms } = ROOMS;
  return [
    ...[...Object.values(rooms), ...(nodes.some(({ rival }) => rival) ? [RIVAL] : [])].map(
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
  const game = useGame();
  const { content, view } = game;
  const dungeon = useDungeon();
  const paint = usePaint();
  const { nodes } = view.map;
  const { chart, side } = divide(area, 'columns', {
    chart: {
      needs: gridFor(view.map, { ...area, width: area.width - SIDE_WIDTH[area.width >= 148 ? 'wide' : 'narrow'] })
        .width,
    },
    gap: { needs: 1 },
    side: { grows: SIDE_WIDTH.wide },
  });
  const grid = gridFor(view.map, chart);
  const margin = Math.floor((area.x + area.width - side.x - side.width) / 2);
  const [x, y] = [chart.x + margin, within(chart, Infinity, grid.height).y];
  useClicks(
    nodes.map((node) => ({ x: x + grid.columnOf(node) - 1, y: y + grid.rowOf(node), width: 3, height: 1 })),
    (index) => nodes[index] && onClick?.(nodes[index]),
  );

  const seen = sightings(game);
  const bossId = seen.find(({ fight }) => fight.boss)?.fight.boss;
  const boss = bossId === undefined ? undefined : lookUp(content.enemies, bossId);
  const name = boss
    ? wrap(`${paint.red('Boss:')} ${paint.bold(boss.name)}`, side.width).map((line) => centre(line, side.width))
    : [];
  const linesFor = (node: MapNode | undefined): string[] =>
    sideLines(game, paint, seen, node, { width: side.width, height: side.height - name.length - 1 });
  const about = linesFor(chosen);
  // Room for the wordiest choice keeps the boss still while the cursor moves.
  const others = chosen ? openRooms(view.map).filter((node) => node !== chosen) : [];
  const aboutRows = Math.max(about.length, ...others.map((node) => linesFor(node).length));
  const art = paintArt(paint, boss, side.width, side.height - name.length - aboutRows - 2);
  const { portrait, caption, words } = centred(
    side,
    divide(side, 'rows', {
      portrait: { art: art.length },
      caption: { needs: name.length },
      gap: { frames: 1 },
      words: { information: aboutRows },
    }),
  );
  const sideX = side.x + margin;
  return (
    <>
      <Print x={x} y={y} lines={drawChart(paint, view.map, grid, chosen, dungeon.colour)} />
      {portrait.has.art && <Print x={sideX} y={portrait.y} lines={centreBlock(art, side.width)} />}
      <Print x={sideX} y={caption.y} lines={name} />
      <Print x={sideX} y={words.y} lines={about} />
    </>
  );
}

import { currentNode, type MapGraph, type MapNode, nodesAbove } from '../../engine/index.ts';
import { DIGITS } from '../hooks/use-keys.ts';
import type { Rect } from '../hooks/use-size.ts';
import { lookOf, type Style, type Surface } from '../surface/index.ts';
import { centre, sized } from '../theme/text.ts';
import { type Grid, middleOf } from './grid.ts';
import { ROOMS, type RoomLook, roomLook } from './rooms.ts';
import { openRooms, reachableFrom } from './routes.ts';
import { drawWays, type Way } from './ways.ts';

export interface Chart {
  readonly map: MapGraph;
  readonly grid: Grid;
  /** Every route through it is lit, as far as the boss. */
  readonly chosen: MapNode | undefined;
  /** What the boss's plate says. */
  readonly bossName: string;
  /** Without backgrounds, the ways that are not lit are dotted. */
  readonly isPainted: boolean;
}

/** How a room or a way stands to the player, from the faintest to the brightest. */
const STANDINGS = ['lost', 'possible', 'walked', 'lit', 'here', 'chosen'] as const;
type Standing = (typeof STANDINGS)[number];

const WAY_STYLES: Readonly<Partial<Record<Standing, Style>>> = {
  lost: { fg: 'faint' },
  possible: { fg: 'grey' },
  walked: { fg: 'orange' },
  lit: { fg: 'gold', bold: true },
};

export function roomStyle({ colour }: RoomLook, standing: Standing): Style {
  const styles: Record<Standing, Style> = {
    lost: { fg: 'faint' },
    possible: { fg: colour, bg: `dark-${colour}` },
    walked: { fg: 'orange', bg: 'dark-orange' },
    lit: { fg: 'bright', bg: `deep-${colour}`, bold: true },
    here: { fg: 'ink', bg: 'gold', bold: true },
    chosen: { fg: 'ink', bg: 'bright', bold: true },
  };
  return styles[standing];
}

function drawRoom(surface: Surface, place: Rect, look: RoomLook, standing: Standing, label: string): void {
  // A rival is as loud off the chosen route as on it.
  const isLoud = look === ROOMS.RIVAL && (standing === 'possible' || standing === 'lit');
  const style: Style = isLoud ? { fg: 'ink', bg: look.colour, bold: true } : roomStyle(look, standing);
  const rows = place.height > 1 ? look.picture : [sized(centre(label, place.width), place.width)];
  surface.text(place.x, place.y, rows.join('\n'), style);
  const flank = (left: string, right: string, ifBare: boolean): void => {
    const { y } = middleOf(place);
    surface.put(place.x, y, left, lookOf({ ...style, ifBare }));
    surface.put(place.x + place.width - 1, y, right, lookOf({ ...style, ifBare }));
  };
  if (standing === 'chosen') flank('▸', '◂', false);
  else if (place.height > 1) return;
  else if (isLoud) flank('{', '}', false);
  else if (standing === 'lit') flank('[', ']', true);
}

export function drawChart(surface: Surface, { map, grid, chosen, bossName, isPainted }: Chart): void {
  const here = currentNode(map);
  const possible = reachableFrom(map, here ? [here] : []);
  const lit = chosen ? reachableFrom(map, [chosen]) : possible;
  const isWalked = ({ state }: MapNode): boolean => state === 'COMPLETED' || state === 'CURRENT';
  const standingOf = (node: MapNode): Standing => {
    if (node === chosen) return 'chosen';
    if (node === here) return 'here';
    if (isWalked(node)) return 'walked';
    if (lit.has(node)) return 'lit';
    return possible.has(node) ? 'possible' : 'lost';
  };
  const standingBetween = (from: MapNode, to: MapNode): Standing => {
    if (isWalked(from) && isWalked(to)) return 'walked';
    if (lit.has(to) && (lit.has(from) || from === here)) return 'lit';
    return possible.has(from) ? 'possible' : 'lost';
  };

  const steps = map.nodes.flatMap((from) => nodesAbove(map, from).map((to) => ({ from, to })));
  const ways = STANDINGS.flatMap((standing): Way[] => {
    const style = WAY_STYLES[standing] ?? {};
    const isDotted = !isPainted && (standing === 'lost' || standing === 'possible');
    return steps
      .filter(({ from, to }) => standingBetween(from, to) === standing)
      .map((it) => ({ ...it, style, isDotted }));
  });
  drawWays(surface, grid, ways);

  for (const node of map.nodes) {
    const isBoss = node.roomType === 'FINAL';
    const look = node === here && !isBoss ? ROOMS.YOU : roomLook(node);
    drawRoom(surface, grid.placeOf(node), look, standingOf(node), isBoss ? bossName : look.glyph);
  }
  for (const [index, node] of (chosen ? openRooms(map) : []).entries()) {
    if (node === chosen) continue;
    const place = grid.placeOf(node);
    surface.put(place.x - 1, middleOf(place).y, DIGITS[index] ?? ' ', lookOf({ fg: 'bright', bold: true }));
  }
}

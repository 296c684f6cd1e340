import type { Dice } from '../common/random.ts';
import type { ScriptedFloor, Tuning } from '../content/schemas/world.ts';
import type { MapGraph, MapNode, RoomType } from '../state/map.ts';
import { LANES, type Route, walkPaths } from './paths.ts';

export const FLOORS = 12;
const TREASURE_FLOOR = 7;
const FIRST_HARD_FLOOR = 5;
const PATHS = 6;
const SCRIPTED_PATHS = 3;
const MIDDLE_LANE = (LANES - 1) / 2;

type Spot = Pick<MapNode, 'id' | 'height' | 'lane' | 'connections'>;

export function generateMap(
  script: readonly ScriptedFloor[] | undefined,
  weights: Tuning['roomWeights'],
  dice: Dice,
): MapGraph {
  const paths = script ? walkPaths(dice, script.length - 1, SCRIPTED_PATHS) : walkPaths(dice, FLOORS, PATHS);
  const nodes: MapNode[] = [];
  for (const spot of connect(paths)) {
    const below = nodes.filter(({ id }) => spot.connections.includes(id)).map(({ roomType }) => roomType);
    const roomType = script?.[spot.height - 1]?.roomType ?? chooseRoom(spot.height, below, weights, dice);
    const state = spot.height === 0 ? 'COMPLETED' : spot.height === 1 ? 'AVAILABLE' : 'LOCKED';
    nodes.push({ ...spot, roomType, state });
  }
  return { nodes: script ? nodes : withShop(nodes, dice) };
}

/** If chance has left no shop, one takes the place of a fight or an event, late enough for there to be gold to spend. */
function withShop(nodes: MapNode[], dice: Dice): MapNode[] {
  if (nodes.some(({ roomType }) => roomType === 'SHOP')) return nodes;
  const plain = nodes.filter(({ roomType }) => roomType === 'COMBAT' || roomType === 'EVENT');
  const site = dice.pick(plain.filter(({ height }) => height >= FIRST_HARD_FLOOR - 1));
  return nodes.map((node) => (node === site ? { ...node, roomType: 'SHOP' } : node));
}

/** Joins the paths to one start and one boss. Ids rise with height. */
function connect(paths: readonly Route[]): Spot[] {
  const routes = paths.map((path) => [MIDDLE_LANE, ...path, MIDDLE_LANE].map((lane, height) => height * LANES + lane));
  const cells = [...new Set(routes.flat())].sort((a, b) => a - b);
  return cells.map((cell, id) => {
    const height = Math.floor(cell / LANES);
    const neighbours = routes.flatMap((route) =>
      route[height] === cell ? [route[height - 1], route[height + 1]] : [],
    );
    const connections = cells.flatMap((other, otherId) => (neighbours.includes(other) ? [otherId] : []));
    return { id, height, lane: cell % LANES, connections };
  });
}

function chooseRoom(height: number, below: readonly RoomType[], weights: Tuning['roomWeights'], dice: Dice): RoomType {
  if (height === 0) return 'START';
  if (height === 1) return 'COMBAT';
  if (height === TREASURE_FLOOR) return 'TREASURE';
  if (height === FLOORS) return 'REST';
  if (height > FLOORS) return 'FINAL';
  const allowed: (keyof typeof weights)[] = ['COMBAT', 'EVENT'];
  if (!below.includes('SHOP')) allowed.push('SHOP');
  if (height >= FIRST_HARD_FLOOR && !below.includes('ELITE')) allowed.push('ELITE');
  if (height >= FIRST_HARD_FLOOR && height < FLOORS - 1 && !below.includes('REST')) allowed.push('REST');
  return dice.weighted(allowed, (roomType) => weights[roomType]) ?? 'COMBAT';
}

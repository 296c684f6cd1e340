import { listed, type MapGraph, type MapNode, nodesAbove, type RoomType } from '../../engine/index.ts';
import { roomLook } from './rooms.ts';

/** These rooms, and every room that a route from one of them can reach. */
export function reachableFrom(map: MapGraph, starts: readonly MapNode[]): Set<MapNode> {
  const reached = new Set(starts);
  for (const node of reached) for (const next of nodesAbove(map, node)) reached.add(next);
  return reached;
}

export const openRooms = (map: MapGraph): MapNode[] => map.nodes.filter(({ state }) => state === 'AVAILABLE');

const kindsOf = (rooms: readonly MapNode[]): string =>
  listed([...new Set(rooms.map((room) => roomLook(room).name.toLowerCase()))].sort(), 'or');

/** What an open room leads to. It looks a floor further if that tells it from another, and says if two ways join. */
export function whatFollows(map: MapGraph, node: MapNode): string {
  const next = (from: MapNode): MapNode[] => nodesAbove(map, from);
  const afterNext = (from: MapNode): string => kindsOf(next(from).flatMap(next));
  const waysOn = (from: MapNode): string =>
    next(from)
      .map(({ id }) => id)
      .join();
  if (next(node).length === 0) return '';
  const choices = openRooms(map);
  const twin = choices.findIndex((other) => waysOn(other) === waysOn(node));
  if (choices[twin] !== node) return `then the same way as ${twin + 1}`;
  const near = kindsOf(next(node));
  const differsLater = choices.some((other) => kindsOf(next(other)) === near && afterNext(other) !== afterNext(node));
  return differsLater ? `then ${near}; ${afterNext(node)}` : `then ${near}`;
}

/** The kinds of room that a route is chosen for. */
export const LANDMARKS = ['ELITE', 'REST', 'SHOP', 'EVENT'] as const;

/** The fewest and the most rooms of a kind that one route can pass after this room, such as "1-3". */
export function countBeyond(map: MapGraph, start: MapNode, type: RoomType): string {
  const known = new Map<MapNode, number[]>();
  const countsAfter = (node: MapNode): number[] => {
    const counts =
      known.get(node) ??
      nodesAbove(map, node).flatMap((next) => countsAfter(next).map((count) => count + Number(next.roomType === type)));
    known.set(node, counts.length > 0 ? [...new Set(counts)] : [0]);
    return known.get(node) ?? [];
  };
  const [fewest, most] = [Math.min(...countsAfter(start)), Math.max(...countsAfter(start))];
  return fewest === most ? `${most}` : `${fewest}-${most}`;
}

/** The first floor after this room on which a route can reach a room of that kind. */
export function firstBeyond(map: MapGraph, start: MapNode, type: RoomType): number | undefined {
  const floors = [...reachableFrom(map, nodesAbove(map, start))]
    .filter(({ roomType }) => roomType === type)
    .map(({ height }) => height);
  return floors.length > 0 ? Math.min(...floors) : undefined;
}

/** Every route on from these rooms, a floor to a line. */
export function spokenRoutes(map: MapGraph, starts: readonly MapNode[]): string[] {
  const ahead = [...reachableFrom(map, starts)].sort((a, b) => a.id - b.id);
  const lanesAbove = (node: MapNode): string => {
    const above = nodesAbove(map, node);
    if (above.length === 0) return '';
    return above[0]?.roomType === 'FINAL'
      ? ', to the boss'
      : `, to lane ${listed(
          above.map(({ lane }) => `${lane + 1}`),
          'or',
        )}`;
  };
  return [...new Set(ahead.map(({ height }) => height))].map((height) => {
    const rooms = ahead.filter((node) => node.height === height);
    return `Floor ${height}: ${rooms.map((node) => `lane ${node.lane + 1} ${roomLook(node).name}${lanesAbove(node)}`).join('; ')}.`;
  });
}

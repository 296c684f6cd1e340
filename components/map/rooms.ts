import { type Colour, type MapGraph, type MapNode, nodesAbove, type RoomType } from '../../engine/index.ts';

interface RoomLook {
  readonly glyph: string;
  readonly name: string;
  readonly colour: Colour | 'plain';
  readonly promise: string;
}

export const ROOMS: Readonly<Record<RoomType, RoomLook>> = {
  START: { glyph: 'x', name: 'Entrance', colour: 'grey', promise: '' },
  COMBAT: { glyph: 'M', name: 'Fight', colour: 'plain', promise: 'Gold and a card.' },
  ELITE: { glyph: 'E', name: 'Elite', colour: 'red', promise: 'Danger, and a relic.' },
  EVENT: { glyph: '?', name: 'Chance', colour: 'violet', promise: 'A choice in the dark.' },
  SHOP: { glyph: '$', name: 'Shop', colour: 'gold', promise: 'Buy, or drop a card.' },
  REST: { glyph: 'R', name: 'Rest', colour: 'green', promise: 'Heal, or upgrade.' },
  TREASURE: { glyph: 'T', name: 'Treasure', colour: 'teal', promise: 'A relic and gold.' },
  FINAL: { glyph: 'B', name: 'Boss', colour: 'red', promise: 'It is waiting.' },
};

/** These rooms, and every room that a route from one of them can reach. */
export function reachableFrom(map: MapGraph, starts: readonly MapNode[]): Set<MapNode> {
  const reached = new Set(starts);
  for (const node of reached) for (const next of nodesAbove(map, node)) reached.add(next);
  return reached;
}

export const openRooms = (map: MapGraph): MapNode[] => map.nodes.filter(({ state }) => state === 'AVAILABLE');

export function whatFollows(map: MapGraph, node: MapNode): string {
  const names = new Set(nodesAbove(map, node).map(({ roomType }) => ROOMS[roomType].name.toLowerCase()));
  return names.size > 0 ? `then ${[...names].join(' or ')}` : '';
}

/** Every route on from these rooms, a floor to a line. */
export function spokenRoutes(map: MapGraph, starts: readonly MapNode[]): string[] {
  const ahead = [...reachableFrom(map, starts)].sort((a, b) => a.id - b.id);
  const lanesAbove = (node: MapNode): string => {
    const above = nodesAbove(map, node);
    if (above.length === 0) return '';
    return above[0]?.roomType === 'FINAL'
      ? ', to the boss'
      : `, to lane ${above.map(({ lane }) => lane + 1).join(' or ')}`;
  };
  return [...new Set(ahead.map(({ height }) => height))].map((height) => {
    const rooms = ahead.filter((node) => node.height === height);
    return `Floor ${height}: ${rooms.map((node) => `lane ${node.lane + 1} ${ROOMS[node.roomType].name}${lanesAbove(node)}`).join('; ')}.`;
  });
}

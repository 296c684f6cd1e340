import type { Dice } from '../common/random.ts';
import type { MapGraph, MapNode } from '../state/map.ts';
import { nodesAbove } from './graph.ts';

/** Whoever could step into it has another room to step into, and one that holds no rival. */
function canBeWalkedAround(map: MapGraph, room: MapNode): boolean {
  return map.nodes
    .filter(({ id, height }) => height < room.height && room.connections.includes(id))
    .every((below) => nodesAbove(map, below).some((other) => other !== room && other.rival === undefined));
}

/** Makes one room an elite's for a rival. It looks first for a fight on the usual floors, and then further afield. */
export function placeRival(map: MapGraph, rival: string, [low, high]: readonly [number, number], dice: Dice): MapGraph {
  const isByElite = ({ connections }: MapNode): boolean =>
    map.nodes.some(({ id, roomType }) => roomType === 'ELITE' && connections.includes(id));
  const open = map.nodes.filter(
    (node) =>
      ['COMBAT', 'ELITE', 'EVENT'].includes(node.roomType) && node.rival === undefined && canBeWalkedAround(map, node),
  );
  const usual = open.filter(({ height }) => height >= low && height <= high);
  const choices = [usual.filter((node) => !isByElite(node)), usual, open.filter(({ height }) => height > 1), open];
  const room = dice.pick(choices.find((nodes) => nodes.length > 0) ?? []);
  return { nodes: map.nodes.map((node) => (node === room ? { ...node, roomType: 'ELITE', rival } : node)) };
}

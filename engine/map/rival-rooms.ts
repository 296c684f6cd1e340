import type { Dice } from '../common/random.ts';
import type { MapGraph, MapNode } from '../state/map.ts';
import { nodesAbove, nodesBeyond } from './graph.ts';

/** Whoever could step into it has another room to step into, and one that holds no rival. */
function canBeWalkedAround(map: MapGraph, room: MapNode): boolean {
  return map.nodes
    .filter(({ id, height }) => height < room.height && room.connections.includes(id))
    .every((below) => nodesAbove(map, below).some((other) => other !== room && other.rival === undefined));
}

const openRooms = (map: MapGraph): MapNode[] =>
  map.nodes.filter(
    (node) =>
      ['COMBAT', 'ELITE', 'EVENT'].includes(node.roomType) && node.rival === undefined && canBeWalkedAround(map, node),
  );

/** Gives a rival one room of the first list that has any. */
function lodge(map: MapGraph, rival: string, choices: readonly MapNode[][], dice: Dice): MapGraph {
  const room = dice.pick(choices.find((nodes) => nodes.length > 0) ?? []);
  return { nodes: map.nodes.map((node) => (node === room ? { ...node, roomType: 'ELITE', rival } : node)) };
}

/** It takes an elite's room if it can, so that having rivals puts no more relics on the map. */
export function placeRival(map: MapGraph, rival: string, [low, high]: readonly [number, number], dice: Dice): MapGraph {
  const isByElite = ({ connections }: MapNode): boolean =>
    map.nodes.some(({ id, roomType }) => roomType === 'ELITE' && connections.includes(id));
  const open = openRooms(map);
  const usual = open.filter(({ height }) => height >= low && height <= high);
  const elites = [usual, open].map((nodes) => nodes.filter(({ roomType }) => roomType === 'ELITE'));
  const apart = usual.filter((node) => !isByElite(node));
  return lodge(map, rival, [...elites, apart, usual, open.filter(({ height }) => height > 1), open], dice);
}

/**
 * For one that has fled: a room that can still be reached, if any can be walked around. The room that it left paid as
 * a plain fight, so it takes a plain fight's if it can, and one that gives the player a floor to recover.
 */
export function placeRivalBeyond(map: MapGraph, rival: string, from: MapNode, dice: Dice): MapGraph {
  const open = openRooms({ nodes: [from, ...nodesBeyond(map, from)] });
  const later = open.filter(({ height }) => height > from.height + 1);
  return lodge(map, rival, [later.filter(({ roomType }) => roomType === 'COMBAT'), later, open], dice);
}

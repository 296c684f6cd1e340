import {
  type Colour,
  type Content,
  type FightAhead,
  listed,
  lookUp,
  type MapGraph,
  type MapNode,
  nodesAbove,
  type RoomType,
  sentences,
} from '../../engine/index.ts';
import type { Detail } from '../details/detail.ts';
import { habitName } from '../details/habits.ts';
import { holdingText, rivalDetail, rivalName } from '../details/rivals.ts';
import { TELL_COLOUR } from '../theme/theme.ts';

interface RoomLook {
  readonly glyph: string;
  readonly name: string;
  readonly colour: Colour | 'plain';
  readonly promise: string;
}

export const ROOMS: Readonly<Record<RoomType | 'RIVAL', RoomLook>> = {
  START: { glyph: 'x', name: 'Entrance', colour: 'grey', promise: '' },
  COMBAT: { glyph: 'M', name: 'Fight', colour: 'plain', promise: 'Gold and a card.' },
  ELITE: { glyph: 'E', name: 'Elite', colour: 'red', promise: 'Danger, and a relic.' },
  EVENT: { glyph: '?', name: 'Chance', colour: 'violet', promise: 'A choice in the dark.' },
  SHOP: { glyph: '$', name: 'Shop', colour: 'gold', promise: 'Buy, or drop a card.' },
  REST: { glyph: 'R', name: 'Rest', colour: 'green', promise: 'Heal, or upgrade.' },
  TREASURE: { glyph: 'T', name: 'Treasure', colour: 'teal', promise: 'A relic and gold.' },
  FINAL: { glyph: 'B', name: 'Boss', colour: 'red', promise: 'It is waiting.' },
  RIVAL: { glyph: '&', name: 'Rival', colour: TELL_COLOUR, promise: 'A grudge to settle.' },
};

export const lookOf = ({ roomType, rival }: MapNode): RoomLook => ROOMS[rival ? 'RIVAL' : roomType];

/** What a fight will watch, as in "Watches Flurry (prepared), Hexer." */
export function watchText(content: Content, { watches, prepared, watchesMoreLater }: FightAhead): string {
  const names = watches.map((tell) => `${habitName(content, tell)}${prepared.includes(tell) ? ' (prepared)' : ''}`);
  return `Watches ${names.join(', ') || 'nothing'}${watchesMoreLater ? ', and more later' : ''}.`;
}

/** Who waits in a room, if it is anyone in particular. */
export function occupantText(content: Content, { boss, rival }: FightAhead): string {
  if (rival) return sentences([`${rivalName(rival)}, rank ${rival.rank}.`, holdingText(content, rival)]);
  return boss ? `${lookUp(content.enemies, boss).name}.` : '';
}

/** These rooms, and every room that a route from one of them can reach. */
export function reachableFrom(map: MapGraph, starts: readonly MapNode[]): Set<MapNode> {
  const reached = new Set(starts);
  for (const node of reached) for (const next of nodesAbove(map, node)) reached.add(next);
  return reached;
}

export const openRooms = (map: MapGraph): MapNode[] => map.nodes.filter(({ state }) => state === 'AVAILABLE');

const kindsOf = (rooms: readonly MapNode[]): string =>
  listed([...new Set(rooms.map((room) => lookOf(room).name.toLowerCase()))].sort(), 'or');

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

/** All that is known of a room before it is entered. */
export function roomDetail(content: Content, map: MapGraph, node: MapNode, fight?: FightAhead): Detail {
  const { name, promise } = lookOf(node);
  const soonest = LANDMARKS.flatMap((type) => {
    const floor = firstBeyond(map, node, type);
    return floor === undefined ? [] : [{ floor, name: ROOMS[type].name.toLowerCase() }];
  }).sort((a, b) => a.floor - b.floor);
  const text = `${soonest.map((it) => `${it.name} on ${it.floor}`).join(', ')}.`;
  const notes = [
    ...(fight ? [{ text: watchText(content, fight) }] : []),
    ...(soonest.length > 0 ? [{ term: 'Soonest', text }] : []),
  ];
  const kind = `floor ${node.height}`;
  const rival = fight?.rival && rivalDetail(content, fight.rival, `on ${kind}, with ${fight.rival.hp} HP`);
  if (rival) return { ...rival, notes: [...(rival.notes ?? []), ...notes] };
  return { title: fight?.boss ? lookUp(content.enemies, fight.boss).name : name, kind, text: promise, notes };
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
    return `Floor ${height}: ${rooms.map((node) => `lane ${node.lane + 1} ${lookOf(node).name}${lanesAbove(node)}`).join('; ')}.`;
  });
}

import { describe, expect, it } from 'vitest';
import { Dice, deriveStream, nodesAbove } from '../../../engine/index.ts';
import { generateMap } from '../../../engine/map/generator.ts';
import { TUNING } from '../kit.ts';

const maps = Array.from({ length: 1000 }, (_, seed) =>
  generateMap(undefined, TUNING.roomWeights, new Dice(deriveStream(String(seed), 'map'))),
);

const stepsOf = (map) => map.nodes.flatMap((from) => nodesAbove(map, from).map((to) => ({ from, to })));
const betweenFloors = (map) => stepsOf(map).filter(({ from, to }) => from.height > 0 && to.height < 13);
const roomsAt = ({ nodes }, height) => nodes.filter((node) => node.height === height).map(({ roomType }) => roomType);
const isOnly = (map, height, wanted) => new Set(roomsAt(map, height)).size === 1 && roomsAt(map, height)[0] === wanted;

const RULES = {
  'has one start, 12 floors and one boss': (map) =>
    `${roomsAt(map, 0)} ${roomsAt(map, 13)}` === 'START FINAL' && map.nodes.every(({ height }) => height <= 13),
  'keeps to 7 lanes, one room to a spot': ({ nodes }) =>
    nodes.every(({ lane }) => lane >= 0 && lane < 7) &&
    new Set(nodes.map((it) => `${it.height} ${it.lane}`)).size === nodes.length,
  'lists each connection at both ends, between neighbouring floors': ({ nodes }) =>
    nodes.every(({ id, height, connections }) =>
      connections.every(
        (other) => nodes[other].connections.includes(id) && Math.abs(nodes[other].height - height) === 1,
      ),
    ),
  'steps one lane at most': (map) => betweenFloors(map).every(({ from, to }) => Math.abs(from.lane - to.lane) <= 1),
  'never crosses paths': (map) =>
    betweenFloors(map).every((a, _, steps) =>
      steps.every((b) => a.from.height !== b.from.height || (a.from.lane - b.from.lane) * (a.to.lane - b.to.lane) >= 0),
    ),
  'puts every room on a path from the start to the boss': ({ nodes }) =>
    nodes.every(({ height, connections }) => {
      const heights = connections.map((id) => nodes[id].height);
      return (height === 0 || heights.includes(height - 1)) && (height === 13 || heights.includes(height + 1));
    }),
  'has fights first, treasure in the middle and rests last': (map) =>
    isOnly(map, 1, 'COMBAT') && isOnly(map, 7, 'TREASURE') && isOnly(map, 12, 'REST'),
  'has no elite or rest in the first four floors': ({ nodes }) =>
    nodes.every(({ height, roomType }) => height > 4 || !['ELITE', 'REST'].includes(roomType)),
  'never follows an elite, a shop or a rest with another': (map) =>
    stepsOf(map).every(
      ({ from, to }) => from.roomType !== to.roomType || !['ELITE', 'SHOP', 'REST'].includes(to.roomType),
    ),
  'begins with the start completed, floor 1 available and the rest locked': ({ nodes }) =>
    nodes.every(({ height, state }) => state === (['COMPLETED', 'AVAILABLE'][height] ?? 'LOCKED')),
  'has a shop': ({ nodes }) => nodes.some(({ roomType }) => roomType === 'SHOP'),
  'offers a first choice': (map) => roomsAt(map, 1).length >= 3,
};

describe('the map, over 1,000 seeds,', () => {
  it.each(Object.entries(RULES))('%s', (_, holds) => {
    expect(maps.flatMap((map, seed) => (holds(map) ? [] : [seed]))).toEqual([]);
  });

  it('is never the same twice', () => {
    expect(new Set(maps.map((map) => JSON.stringify(map))).size).toBe(maps.length);
  });
});

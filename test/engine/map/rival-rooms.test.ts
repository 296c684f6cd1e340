import { expect, it } from 'vitest';
import { Dice, deriveStream } from '../../../engine/common/random.ts';
import { createRun, nodesAbove } from '../../../engine/index.ts';
import { placeRival, placeRivalBeyond } from '../../../engine/map/rival-rooms.ts';
import { shipped } from '../../support/game.ts';

const leadsTo = (map, from, to) => from === to || nodesAbove(map, from).some((next) => leadsTo(map, next, to));
const elitesIn = ({ nodes }) => nodes.filter(({ roomType }) => roomType === 'ELITE').length;

it("mostly lodges a rival in an elite's room, and one that fled where it can be reached and walked around", () => {
  let [replaced, returned] = [0, 0];
  for (let seed = 0; seed < 100; seed++) {
    const dice = new Dice(deriveStream(`${seed}`, 'test'));
    const plain = createRun(shipped, { seed: `${seed}` }).state.map;
    const first = placeRival(plain, 'a', shipped.tuning.rivals.floors, dice);
    if (elitesIn(first) === elitesIn(plain)) replaced++;
    const from = first.nodes.find(({ rival }) => rival);
    const map = placeRivalBeyond(first, 'a', from, dice);
    const again = map.nodes.find((node) => node.rival && node !== from);
    if (!again) continue;
    returned++;
    expect(leadsTo(map, from, again)).toBe(true);
    const cornered = map.nodes
      .filter((node) => leadsTo(map, from, node))
      .filter((node) => nodesAbove(map, node).length > 0 && nodesAbove(map, node).every(({ rival }) => rival));
    expect(cornered).toEqual([]);
  }
  expect(replaced).toBeGreaterThan(50);
  expect(returned).toBeGreaterThan(50);
});

import { expect, it } from 'vitest';
import { rollRelicsOf } from '../../../engine/run/loot.ts';
import { enterNext, relic, runThrough } from '../kit.ts';

const between = (on) => ({ between: [{ on, changes: [{ type: 'GOLD', value: 1 }] }] });
const relics = Object.entries({
  shopper: between('shopEntered'),
  hunter: between('eliteBeaten'),
  ascetic: between('cardsSkipped'),
  sleeper: between('rested'),
  haggler: { modifiers: { shopPrices: 0.5 } },
  fighter: { modifiers: { shopPrices: 0.5, damageBonus: 1 } },
}).map(([id, more]) => relic(id, { rarity: 'common', ...more }));
const ALL = relics.map(({ id }) => id);
const unshuffled = { shuffle: (items) => items };

it.each([
  [0, [], ALL],
  [1, [], ['fighter']],
  [1, ['REST'], ['sleeper', 'fighter']],
  [1, ['COMBAT', 'SHOP'], ['shopper', 'ascetic', 'haggler', 'fighter']],
  [1, ['ELITE'], ['hunter', 'ascetic', 'fighter']],
])('a shop in dungeon %i of 0 and 1, with %j beyond, can offer %j', (dungeonIndex, ahead, wanted) => {
  const { content, state } = enterNext(runThrough(['SHOP', ...ahead], { relics }, { dungeonIndex }));
  const found = rollRelicsOf({ content, run: state }, unshuffled, 99, 'common').map(({ id }) => id);
  expect(found.filter((id) => ALL.includes(id))).toEqual(wanted);
});

it('the last shop shelves no relic that needs another', () => {
  const shelved = (dungeonIndex) =>
    Array.from({ length: 30 }, (_, seed) => enterNext(runThrough(['SHOP'], { relics }, { dungeonIndex }, `${seed}`)))
      .flatMap(({ view }) => view.shop.items)
      .some(({ id }) => id === 'shopper');
  expect([shelved(0), shelved(1)]).toEqual([true, false]);
});

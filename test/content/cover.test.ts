import { expect, test } from 'vitest';
import { endTurnShowing, memoryShowing, ofType, stacks } from './enemies-support.ts';
import { fightWith, foe } from './file-support.ts';

const CARD = 'blow-your-cover';
const FILE = { marks: { delegating: 6, flurry: 3 }, known: ['delegating', 'flurry'], cover: 'mending' };
const against = (tier) => fightWith(FILE, Array(10).fill('jab'), tier);
const held = ({ battle }) => battle.hand.filter(({ id }) => id === CARD).length;
const statusesOf = ({ statuses }) => statuses.map(({ id, stacks }) => `${id} ${stacks}`);
const TRUTH = ['retinue 2', 'quick-hands 1', 'the-taskmaster 1'];

test('a boss prepares for the cover alone, and the player has its card in place of the File', () => {
  const game = against('boss');
  expect([foe(game).prepared, foe(game).statuses, game.battle.statuses]).toEqual([['mending'], [], []]);
  expect([held(game), game.battle.hand.length]).toEqual([1, 6]);
});

test('an elite is not taken in', () => {
  const game = against('elite');
  expect([foe(game).prepared, statusesOf(game.battle), held(game)]).toEqual([FILE.known, TRUTH, 0]);
});

test('blowing it brings out the truth on both sides, once', () => {
  const game = against('boss');
  expect(ofType(game.play(CARD), 'coverBlown')).toEqual([{ type: 'coverBlown', tell: 'mending' }]);
  expect(statusesOf(game.battle)).toEqual([...TRUTH, 'larger-than-life 1']);
  expect(game.battle.droids).toMatchObject([{ id: 'mite' }]);
  expect(foe(game).prepared).toEqual(FILE.known);
  expect([stacks(foe(game), 'briefed'), stacks(foe(game), 'wrong-footed')]).toEqual([1, 2]);
  expect(game.view.file).toEqual({ marks: FILE.marks, known: FILE.known, isBlown: true });
});

test('it pays on every later turn of the fight', () => {
  const game = against('boss');
  game.play(CARD);
  for (const _ of [1, 2]) {
    endTurnShowing(game);
    expect([game.battle.energy, game.battle.hand.length]).toEqual([4, 6]);
  }
});

test('its blow grows with each turn that it is kept, and more for playing along', () => {
  const blowAfter = (...turns) => {
    const game = against('boss');
    for (const memory of turns) endTurnShowing(game, memory);
    return ofType(game.play(CARD), 'damaged').find(({ origin }) => origin.id === CARD).amount;
  };
  expect([blowAfter(), blowAfter(undefined), blowAfter(memoryShowing('mending'))]).toEqual([15, 22, 33]);
});

test('a cover that is not blown is kept for the next boss', () => {
  const game = fightWith(FILE, ['slay'], 'boss');
  game.play('slay');
  expect(game.view.file.cover).toBe('mending');
});

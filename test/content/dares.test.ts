import { expect, it } from 'vitest';
import { Arena, BLOW, live } from './cards-arena.ts';
import { stacksOf } from './cards-scenes.ts';

function arena(foes = ['brute']) {
  const game = new Arena({ content: live, foes });
  Object.assign(game.board, { energy: 20, hand: [] });
  return game;
}
const playAll = (game, ...ids) => ids.flatMap((id) => game.playNew(id));
const hits = (events) => events.filter(({ type }) => type === 'damaged').map(({ amount }) => amount);
const numberOn = (id, place = 0) => live.cards.get(id).effects[place].value;

it('Danger Money pays for each foe that takes a dare, and not for one that ignores it', () => {
  const game = arena(['brute', 'brute', 'post']);
  game.playNew('danger-money');
  expect([game.board.energy, game.board.player.block]).toEqual([21, numberOn('danger-money')]);
  game.playNew('open-house');
  expect(game.board.energy).toBe(21 - 2 + 1);
});

it('Get In First blocks half of a dared blow each time, and nothing of a reaction', () => {
  const game = arena(['watcher']);
  playAll(game, 'get-in-first');
  expect(game.board.player.block).toBe(BLOW);
  playAll(game, 'get-in-first', 'wait');
  expect(game.board.player.block).toBe(2 * BLOW);
  game.playNew('wait');
  game.endTurn();
  expect(game.foe.intent.reason.tell).toBe('flurry');
  game.foe.opening = { ...game.foe.opening, type: 'block' };
  game.playNew('get-in-first');
  expect(game.board.player.block).toBe(0);
});

it('Tit for Tat deals the doubled blow first', () => {
  const { base, max } = numberOn('tit-for-tat', 1);
  expect(hits(arena().playNew('tit-for-tat'))).toEqual([Math.min(max, base + 2 * BLOW)]);
});

it('Low Blow takes the opening at once, and the doubled blow still lands', () => {
  const game = arena();
  game.playNew('rude-gesture');
  expect(hits(game.playNew('low-blow'))).toEqual([Math.floor(1.5 * numberOn('low-blow', 1))]);
  expect(hits(game.endTurn())).toEqual([2 * BLOW]);
});

it('Is That All? leaves half as much again to stop', () => {
  const game = arena();
  game.playNew('is-that-all');
  expect(hits(game.endTurn())).toEqual([1.5 * BLOW]);
});

it('Name the Day dares the next move, with the Block for it', () => {
  const game = arena();
  game.playNew('name-the-day');
  expect(hits(game.endTurn())).toEqual([BLOW]);
  expect([game.foe.intent.multiplier, game.board.player.block]).toEqual([2, numberOn('name-the-day')]);
});

it('Sore Knuckles costs the foe Strength only if all of the blow is stopped', () => {
  const strengthAfter = (...ids) => {
    const game = arena();
    playAll(game, 'sore-knuckles', ...ids);
    game.endTurn();
    return stacksOf(game.foe, 'strength');
  };
  expect([strengthAfter(), strengthAfter('dry-stone')]).toEqual([0, -numberOn('sore-knuckles', 2)]);
});

it('Any Takers? wrong-foots a foe each turn for the Block of its usual blow', () => {
  const game = arena();
  game.playNew('any-takers');
  game.endTurn();
  const { hp } = game.board.player;
  for (const _ of [1, 2]) {
    game.playNew('duck');
    expect(game.endTurn().filter(({ type }) => type === 'wrongFooted')).toHaveLength(1);
  }
  expect(game.board.player.hp).toBe(hp);
});

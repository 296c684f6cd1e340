// The shipped cards that read the File or change it, which the arena's oracle cannot set up.
import { expect, it } from 'vitest';
import { ofType } from '../engine/kit.ts';
import { Game } from '../support/game.ts';

const FILE = { marks: { flurry: 4, burst: 3, hexer: 1 }, known: ['flurry', 'burst'] };

function holding(deck) {
  const game = new Game({ fight: ['proctor'], deck });
  const leanings = [{ tell: 'hexer', turns: 9, weight: 9 }];
  game.state = { ...game.state, file: FILE, encounter: { ...game.state.encounter, leanings } };
  return game;
}

it.each([
  ['name-drop', (game) => game.battle.block, 13],
  ['prior-form', (game) => ofType(game.events, 'damaged')[0].amount, 28],
  ['own-up', (game) => game.view.file.marks.hexer, 2],
  ['alibi', (game) => game.view.file.marks.hexer, undefined],
])('%s works on the File', (id, read, expected) => {
  const game = holding([id]);
  game.play(id);
  expect(read(game)).toBe(expected);
});

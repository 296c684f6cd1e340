import { expect, test } from 'vitest';
import { KEYS, play } from './play.tsx';
import { CROWDED, fight } from './props.ts';
import { faultsOf } from './sweep.ts';

const DUEL = ['dark-acolyte', 'void-knight'];

test.each([
  ['a calm battle', fight(DUEL), []],
  ['choosing a target', fight(DUEL, ['crack', 'crack']), ['1', KEYS.right]],
  ['choosing a discard', fight(['imp'], ['sift', 'sift', 'sift']), ['1']],
  ['a refused undo', fight(DUEL), ['u']],
  ['a reaction', fight(['imp', 'ogre'], Array(5).fill('tap')), ['1', '2', '1', '2', '1', '2', '1', '2', 'e']],
])('%s has no fault of layout', async (_name, start, keys) => {
  const game = await play(start);
  await game.press(...keys);
  expect(faultsOf(game)).toEqual([]);
});

test.each([
  [80, 24],
  [120, 40],
])('ten cards, five enemies and three droids at %ix%i', async (columns, rows) => {
  const game = await play(CROWDED);
  for (const name of ['Deploy', 'Deploy', 'Deploy', 'Study']) await game.playCard(name);
  await game.resize(columns, rows);
  await game.press(KEYS.right, KEYS.right);
  // A key is on the edge of its card, or after the name of one that is tucked behind another.
  const keys = game.screen().match(/(?<=[─═] )\d(?= [╯╝╮╗])|(?<=\[)\d(?=\])/g);
  expect(keys.sort().join('')).toBe('0123456789');
  expect(faultsOf(game)).toEqual([]);
});

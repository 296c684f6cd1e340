import { expect, onTestFinished, test } from 'vitest';
import { openScene } from '../../src/testing.ts';

async function open(scene, options) {
  const game = await openScene(scene, options);
  onTestFinished(game.close);
  return game;
}

test.each([
  ['battle', ['its next move', 'its HP', 'your HP', 'your energy', 'your tell', 'your cards']],
  ['map', ['next room', 'the boss', 'what it holds']],
  ['reward', ['what you won', 'on offer', 'or take none']],
  ['shop', ['cards', 'goods', 'services']],
  ['rest', ['what happens', 'your choices']],
  ['chance', ['what happens', 'your choices']],
  ['treasure', ['what happens', 'your choices']],
  ['pick', ['the list', 'in full']],
  ['victory', ['your dossier', 'what next']],
  ['characters', ['who to play', 'how it starts']],
])('? names the parts of the %s, to the eye and the ear, and Esc takes them away', async (screen, names) => {
  const game = await open({ screen });
  const before = game.text();
  await game.press('?');
  expect(game.text().split('\n')[0].slice(0, 12)).toBe(before.split('\n')[0].slice(0, 12));
  for (const name of names) expect(game.text()).toContain(` ${name}`);
  await game.press('escape');
  expect(game.text()).toBe(before);

  const heard = await open({ screen, keys: ['?'] }, { screenReader: true });
  for (const name of names) expect(heard.text()).toMatch(new RegExp(`^${name}s?: \\S`, 'im'));
});

test('the arrows explain each part in turn, and play nothing, and a second ? gives the keys and rules', async () => {
  const game = await open({ screen: 'battle', keys: ['?'] });
  expect(game.text()).toContain('Its next move: ');
  await game.press('left', '1');
  expect(game.text()).toContain('Your cards: ');
  expect(game.text()).toContain('Energy 3');
  await game.press('?');
  expect(game.text()).toMatch(/^ Help[\s\S]*Keys/);
});

test('a page with no parts to name goes straight to the keys and rules', async () => {
  expect((await open({ screen: 'settings', keys: ['?'] })).text()).toMatch(/^ Help/);
});

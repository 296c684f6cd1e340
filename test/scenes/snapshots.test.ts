import stringWidth from 'string-width';
import { describe, expect, onTestFinished, test } from 'vitest';
import { SCREENS } from '../../src/scenes/screens.ts';
import { openScene } from '../../src/testing.ts';
import { namedScenes } from '../../src/tools/gallery-scenes.ts';
import { smallGame } from './small-game.ts';

const SCENES = new Map(namedScenes());

async function open(name, options = {}) {
  const game = await openScene(SCENES.get(name), { content: smallGame, ...options });
  onTestFinished(game.close);
  return game;
}

const expectSnapshot = (text, name) => expect(`${text}\n`).toMatchFileSnapshot(`__snapshots__/${name}.txt`);

test('every screen has a named scene', () => {
  const named = [...SCENES.values()].map(({ screen }) => screen);
  expect(SCREENS.filter((screen) => !named.includes(screen))).toEqual([]);
});

test.each([...SCENES.keys()])('%s at 80x24', async (name) => {
  await expectSnapshot((await open(name)).styled(), name);
});

// A sheet of art is no screen of the game, and takes no keys.
describe.each([...SCENES.keys()].filter((name) => name !== 'art'))('%s', (name) => {
  test('fills any larger window, and ends with its keys', async () => {
    const game = await open(name);
    for (const [columns, rows] of [
      [81, 25],
      [100, 30],
      [200, 55],
      [80, 60],
      [240, 24],
    ]) {
      await game.resize(columns, rows);
      const lines = game.text().split('\n');
      expect(lines).toHaveLength(rows);
      expect(Math.max(...lines.map((line) => stringWidth(line)))).toBeLessThanOrEqual(columns);
      expect(lines.at(-1)).toMatch(/\? help|Esc back/);
    }
  });
});

test.each(['battle-crowded', 'battle-nearly-lost', 'map-with-a-rival'])('%s at 120x40', async (name) => {
  await expectSnapshot((await open(name, { columns: 120, rows: 40 })).styled(), `${name}.120x40`);
});

describe.each(['title', 'map', 'battle-choosing-a-target', 'shop', 'chance', 'perk'])('%s', (name) => {
  test('in ASCII', async () => {
    const game = await open(name, { ascii: true });
    expect(game.ansi()).toMatch(/^\p{ASCII}+$/u);
    await expectSnapshot(game.text(), `${name}.ascii`);
  });

  test('for a screen reader', async () => {
    const text = (await open(name, { screenReader: true })).text();
    expect(text).not.toMatch(/[─│╭█▸]/);
    await expectSnapshot(text, `${name}.spoken`);
  });
});

test.each([
  ['battle-under-cover', /Under cover as Hesitant/],
  ['cover', /Bosses prepare for Hesitant.*Make it your cover story.*Just the marks/s],
  ['fork', /1\D+The Warrens.*2\D+The Laundry/s],
])('%s says what is at stake to a screen reader', async (name, words) => {
  const game = await open(name, { screenReader: true, content: undefined, columns: 240, rows: 60 });
  expect(game.text()).toMatch(words);
});

test('a small window asks to be larger, takes no plays, and carries on when it grows', async () => {
  const game = await open('battle');
  await game.press('right');
  const before = game.styled();
  await game.resize(60, 10);
  await expectSnapshot(game.styled(), 'too-small');
  await game.press('e');
  await game.resize(80, 24);
  expect(game.styled()).toBe(before);
});

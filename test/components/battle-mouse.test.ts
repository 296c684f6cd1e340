import { expect, onTestFinished, test } from 'vitest';
import { App } from '../../components/app.tsx';
import { createMemorySession } from '../../src/session/index.ts';
import { openHeadless } from '../../src/terminal/headless.ts';
import { click, hover } from '../support/terminal-emulator.ts';
import { fight, props } from './props.ts';

async function open(deck) {
  const display = { colourLevel: 0, ascii: 'no', animation: false };
  const given = { session: createMemorySession(props), start: fight(['imp', 'ogre'], deck), display };
  const game = await openHeadless(App, given, { columns: 80, rows: 24 });
  onTestFinished(game.close);
  const screen = () => game.surface().lines().join('\n');
  /** Uses the mouse on the first place where a text is. */
  const use = (report, text) => {
    const lines = game.surface().lines();
    const row = lines.findIndex((line) => line.includes(text));
    return game.press(report(lines[row].indexOf(text), row));
  };
  return { screen, use };
}

test('pointing previews a card, an enemy or a tell, and plays nothing', async () => {
  const { screen, use } = await open(['strike', 'guard']);
  await use(hover, 'Guard');
  expect(screen()).toContain('+5 Block.');
  await use(hover, 'Strike');
  expect(screen()).toContain('Imp 12 → 6 HP.');
  await use(hover, '40/40');
  expect(screen()).toContain('Swipe: it hits for 8, in 2 hits, droids too.');
  await use(hover, 'Flurry');
  expect(screen()).toContain('Flurry fills with 4 more cards.');
  await use(hover, 'Practice');
  expect(screen()).toMatch(/Energy 3[\s\S]*Imp 12 → 6 HP\./);
});

test('while aiming, pointing chooses the target and a click plays', async () => {
  const { screen, use } = await open(['strike', 'guard']);
  await use(click, 'Strike');
  await use(hover, '40/40');
  expect(screen()).toMatch(/▸ Ogre[\s\S]*Ogre 40 → 34 HP\./);
  await use(click, '40/40');
  expect(screen()).toContain('34/40');
});

import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { App } from '../../../components/app.tsx';
import { sourceOf } from '../../../src/scenes/read.ts';
import { stageScene } from '../../../src/scenes/stage.ts';
import { createMemorySession } from '../../../src/session/index.ts';
import { openHeadless } from '../../../src/terminal/headless.ts';
import { Painter } from '../../../src/terminal/painter.ts';
import { SteppedClock } from '../../../src/terminal/stepped-clock.ts';
import { damage } from '../../engine/kit.ts';
import { shipped } from '../../support/game.ts';
import { contentOf, entries, fight } from '../props.ts';

const times = (count, card) => Array(count).fill(card);
const attack = (id, effect) => ({ id, name: id, type: 'ATTACK', cost: 0, effects: [effect] });
const content = contentOf({
  ...entries,
  cards: [
    ...entries.cards,
    attack('flick', damage(4)),
    attack('maul', damage(45)),
    { ...attack('hail'), effects: times(10, damage(1, { hits: 10 })) },
  ],
  enemies: [...entries.enemies, { ...entries.enemies[3], id: 'dummy', hp: 999 }],
});

/** The real app on a clock that stands still. It is at rest to begin with. */
async function open(session, start, { display = {}, isStill = false, size = { columns: 80, rows: 24 } } = {}) {
  const clock = new SteppedClock();
  const props = { session, start, isStill, display: { colourLevel: 0, ascii: 'no', animation: true, ...display } };
  const game = await openHeadless(App, props, size, clock);
  onTestFinished(game.close);
  const screen = () => game.surface().lines().join('\n');
  /** Every frame from now until all has come to rest, or for so long. */
  async function film(ms = Infinity) {
    const screens = [screen()];
    for (const end = clock.now() + ms; clock.nextAt < end; screens.push(screen()))
      await clock.advance(clock.nextAt - clock.now(), game.settled);
    return screens;
  }
  await film();
  return { ...game, clock, screen, film };
}

const practice = (enemies, deck, options?) => open(createMemorySession(content), fight(enemies, deck), options);

function staged(scene, options?) {
  const { session, start } = stageScene(shipped, sourceOf({ screen: 'battle', achievements: 'all', ...scene }));
  return open(session, start, options);
}

const distinct = (values) => [...new Set(values)];
/** The columns at which something is found, frame by frame. */
const columnsOf = (screens, text) =>
  distinct(
    screens.flatMap((screen) => screen.split('\n').flatMap((line) => (line.includes(text) ? line.indexOf(text) : []))),
  );
const stageOf = (screen) => screen.split('\n').slice(1, 9).join('\n');

describe('a blow', () => {
  test('of 4 is a small number, and the stage stands still', async () => {
    const game = await practice(['void-knight'], ['flick', 'flick']);
    await game.press('1', '1');
    const screens = await game.film();
    expect(screens.join()).toContain('[-3]');
    expect(screens.map(stageOf).join()).not.toMatch(/[▀▄█]/);
    expect(columnsOf(screens, '70/70')).toHaveLength(1);
  });

  test('of 40 has large numerals, and shakes the stage', async () => {
    const game = await practice(['void-knight'], ['maul']);
    await game.press('1');
    const screens = await game.film();
    expect(screens.some((screen) => /█ █ █▀█.*\n.*▀▀█ █ █/.test(screen))).toBe(true);
    expect(columnsOf(screens, '70/70').length).toBeGreaterThan(3);
  });

  test('has its number in plain figures where large ones could not be read', async () => {
    const game = await practice(['void-knight'], ['maul'], { display: { ascii: 'forced' } });
    await game.press('1');
    expect((await game.film()).join()).toContain('-40!');
  });
});

test('a long turn keeps a running total, which undo takes back and the next turn clears', async () => {
  const game = await practice(['ogre'], times(5, 'flick'));
  const total = async (...keys) => {
    await game.press(...keys);
    return (await game.film()).at(-1).match(/\d+ in \d+ hits/)?.[0];
  };
  expect([await total('1', '1'), await total('1'), await total('1'), await total('u'), await total('e')]).toEqual([
    undefined,
    '12 in 3 hits',
    '16 in 4 hits',
    '12 in 3 hits',
    undefined,
  ]);
});

test.each([
  ['Strike', 'to the enemy', (from, to) => to > from + 10],
  ['Guard', 'to the hero', (from, to) => to < from - 10],
])('%s travels %s', async (name, _where, isThere) => {
  const game = await practice(['ogre'], [name.toLowerCase()]);
  await game.press('1');
  const columns = columnsOf(await game.film(190), name);
  expect(columns.length).toBeGreaterThan(2);
  expect(isThere(columns[0], columns.at(-1))).toBe(true);
});

test('enemies act one after another, and then the hand is dealt a card at a time', async () => {
  const game = await practice(['imp', 'ogre'], times(5, 'guard'));
  await game.press('e');
  const screens = await game.film();
  expect(distinct(screens.map((screen) => screen.match(/(\d+)\/70/)[1]))).toEqual(['70', '65', '61', '57']);
  expect(screens.join()).toContain('[-5]');
  expect(distinct(screens.map((screen) => screen.split('Gain 5').length - 1))).toEqual([0, 1, 2, 3, 4, 5]);
});

test("a droid's shot crosses the stage", async () => {
  const game = await practice(['ogre'], ['deploy-droid']);
  await game.press('1', 'x', 'e', 'x', 'e');
  const columns = columnsOf(await game.film(), '━━*');
  expect(columns.length).toBeGreaterThan(3);
  expect(columns).toEqual(columns.toSorted((a, b) => a - b));
});

test('the killed fall to the floor before the next screen comes', async () => {
  const game = await practice(['imp'], ['maul']);
  await game.press('1');
  const covered = (await game.film()).filter((screen) => screen.includes('Any key'));
  const marksIn = (screen, row) => screen.split('\n')[row].slice(30).replace(/\s/g, '').length;
  const late = covered.at(-6);
  expect(late).not.toContain('Imp');
  expect(marksIn(late, 8)).toBeGreaterThan(3 * marksIn(late, 7));
});

const WARDEN = { fight: ['warden'], hand: ['lintel'], energy: 9 };

test.each([
  [
    'wrong-footing',
    { ...WARDEN, hand: ['guard'], turn: 2, tells: ['predictable'], block: 99 },
    '1xe',
    /★[\s\S]*It takes \+\d+% damage/,
  ],
  ['being noticed', { ...WARDEN, block: 99 }, '1xe', /\( {2}● {2}\)[\s\S]* notices /],
  ["a boss's entrance", { screen: 'map', floor: 12 }, '\r', /█[\s\S]* {10}The Undercroft/],
  ["a boss's stage", { ...WARDEN, enemies: [{ hp: 120 }], block: 99 }, '1xe', /█[\s\S]*\n {10,}The Warden\n/],
  ["a boss's death", { ...WARDEN, enemies: [{ hp: 5, stage: 3 }] }, '1', /█[\s\S]*\n {10,}The Warden\n/],
  [
    'becoming Known',
    { ...WARDEN, fight: ['void-knight'], enemies: [{ hp: 25 }], file: { heavyHitter: 2 } },
    '1',
    /\(●\)[\s\S]*You are Known for/,
  ],
  ["the hero's death", { fight: ['void-knight'], hand: [], hp: 1 }, 'e', /█[\s\S]*Void Knight will remember this/],
])('%s has a moment of its own, which a key skips', async (_moment, scene, keys, look) => {
  const game = await staged(scene);
  await game.press(...keys);
  const { clock } = game;
  while (!look.test(game.screen()) && clock.nextAt < Infinity)
    await clock.advance(clock.nextAt - clock.now(), game.settled);
  expect(game.screen()).toMatch(look);
  expect(game.screen()).toContain('Any key');
  await game.press('x');
  expect(game.screen()).not.toContain('Any key');
});

test('however long a chain is, it is shown in a few seconds', async () => {
  const game = await practice(['dummy'], ['hail']);
  await game.press('1');
  const screens = await game.film(4100);
  expect(screens[60]).not.toContain('899/999');
  expect(screens.at(-1)).toContain('899/999');
});

test('figures breathe and flames flicker, and then all comes to rest on the picture that has no motion', async () => {
  const scene = { fight: ['dark-acolyte'], hand: ['strike', 'guard'] };
  const display = { colourLevel: 3 };
  const [game, still] = [await staged(scene, { display }), await staged(scene, { display, isStill: true })];
  await game.press('x');
  const screens = await game.film();
  expect(distinct(screens.map(stageOf)).length).toBeGreaterThan(4);
  expect(distinct(screens.map((screen) => screen.match(/\d+/g).join()))).toHaveLength(1);
  for (const it of [game, still]) await it.press('1', 'x', 'e');
  await game.film();
  expect(game.surface().rows()).toEqual(still.surface().rows());
});

test('no frame of motion renders anything', async () => {
  const game = await practice(['void-knight'], ['maul', 'maul']);
  // The painter hears of each of React's commits.
  const rendered = vi.spyOn(Painter.prototype, 'changed');
  onTestFinished(() => rendered.mockRestore());
  await game.press('1');
  const rendersBefore = rendered.mock.calls.length;
  expect(rendersBefore).toBeGreaterThan(0);
  expect(distinct(await game.film()).length).toBeGreaterThan(15);
  expect(rendered.mock.calls.length).toBe(rendersBefore);
});

test.each([{ isStill: true }, { display: { animation: false } }, { display: { screenReader: true } }])(
  'nothing moves given %j',
  async (options) => {
    const game = await practice(['ogre'], times(5, 'flick'), options);
    for (const key of '111e') {
      await game.press(key);
      expect(game.clock.nextAt).toBe(Infinity);
    }
  },
);

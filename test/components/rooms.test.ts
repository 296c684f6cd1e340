import { describe, expect, onTestFinished, test } from 'vitest';
import { createMemorySession } from '../../src/session/index.ts';
import { openScene } from '../../src/testing.ts';
import { shipped } from '../support/game.ts';
import { click, openTerminal } from '../support/terminal.ts';
import { props, room } from './props.ts';

async function open(scene, options = {}) {
  const game = await openScene(scene, { content: shipped, columns: 80, rows: 24, ...options });
  onTestFinished(game.close);
  return game;
}

describe('the map', () => {
  const entrance = { screen: 'map', floor: 0, rivals: [{ enemy: 'void-knight', name: 'Odo', epithet: 'the Unpaid' }] };
  const WARNING = 'This way leaves Odo the Unpaid behind.';

  async function selectTheWayPast(game) {
    for (let lane = 0; lane < 7 && !game.text().includes(WARNING); lane++) await game.press('down');
    expect(game.text()).toContain(WARNING);
    return game.text().match(/(\d) Fight/)[1];
  }

  test('opens on a way to the rival, which is entered at once', async () => {
    const game = await open(entrance);
    expect(game.text()).toContain('{&}');
    expect(game.text()).not.toContain(WARNING);
    await game.press('enter');
    expect(game.text()).toContain('Turn 1');
  });

  test.each([false, true])('takes a way past the rival only at the second asking, by digit: %s', async (byDigit) => {
    const game = await open(entrance);
    const digit = await selectTheWayPast(game);
    if (byDigit) await game.press('up');
    const key = byDigit ? digit : 'enter';
    await game.press(key);
    expect(game.text()).toContain(WARNING);
    expect(game.text()).toContain('Choose it again to go.');
    await game.press(key);
    expect(game.text()).toContain('Turn 1');
  });

  test('marks the routes from the selected room as far as the boss, without colour', async () => {
    const game = await open(entrance, { color: false });
    const before = game.text().match(/\[.\]/g);
    await selectTheWayPast(game);
    expect(game.text().match(/\[.\]/g)).not.toEqual(before);
    expect(game.text()).toMatch(/\[♥\].*─\[The /);
  });
});

describe('a shop', () => {
  test('shows every price in the smallest window, and brackets those that are too dear', async () => {
    const tags = async (gold) => (await open({ screen: 'shop', gold })).text().match(/\(?\d+(g\b| gold)/g);
    const [poor, rich] = [await tags(0), await tags(999)];
    expect(rich).toHaveLength(13);
    expect(poor).toEqual(rich.map((tag) => `(${tag}`));
  });

  test('takes nothing for a stamp until its card is picked, and then the card bears it', async () => {
    const game = await open({ screen: 'shop', gold: 999 });
    await game.press('0');
    const [, name, price] = game.text().match(/Choose a card to stamp (\w+) for (\d+) gold/);
    await game.press('escape');
    expect(game.text()).toContain('Gold 999');
    await game.press('0', 'enter');
    expect(game.text()).toContain(`Gold ${999 - price}`);
    await game.press('d');
    expect(game.text()).toContain(`[${name}]`);
  });

  test('sells on the second click', async () => {
    const session = createMemorySession(props);
    const terminal = await openTerminal({ session, start: room('SHOP') });
    onTestFinished(terminal.close);
    await terminal.send('2');
    const { gold } = session.snapshot().run;
    const { column, row } = terminal.screen.find('Acid');
    await terminal.send(click(column, row));
    expect(terminal.screen.text()).toContain('Acid (potion)');
    expect(session.snapshot().run.gold).toBe(gold);
    await terminal.send(click(column, row));
    expect(session.snapshot().run.gold).toBe(gold - 35);
  });

  test('leaves a gap where a thing was sold', async () => {
    const game = await open({ screen: 'shop', gold: 999 });
    await game.press(1, 6);
    expect(game.text().match(/ sold /g)).toHaveLength(2);
  });
});

test('a reward counts the offers that do not fit, and the selection brings them into sight', async () => {
  const cards = ['strike', 'guard', 'crack', 'nick', 'strop'];
  const game = await open({ screen: 'reward', fight: ['warden'], cards });
  expect(game.text()).toMatch(/[│║┃]\+\d/);
  expect(game.text()).not.toContain(' 8 ╝');
  await game.press('left', 'left');
  expect(game.text()).toContain(' 8 ╝');
});

import stringWidth from 'string-width';
import { describe, expect, onTestFinished, test } from 'vitest';
import { createMemorySession } from '../../src/session/index.ts';
import { click, KEYS, openTerminal, wheel } from '../support/terminal.ts';
import { fight, props, room } from './props.ts';

async function open(start, options = {}) {
  const terminal = await openTerminal({ session: createMemorySession(props), start, ...options });
  onTestFinished(terminal.close);
  const clickOn = (text) => {
    const { column, row } = terminal.screen.find(text);
    return terminal.send(click(column, row));
  };
  return { ...terminal, clickOn, text: () => terminal.screen.text() };
}

const MAIN_SCREENS = {
  title: [{ screen: 'title' }, ''],
  map: [{ screen: 'run', setup: {} }, KEYS.down],
  battle: [fight(['dark-acolyte', 'void-knight'], ['wide', 'crack', 'guard', 'deploy-droid']), `1${KEYS.right}`],
  shop: [room('SHOP'), KEYS.enter],
  chance: [room('EVENT'), KEYS.enter],
};
const colourCodes = (raw) => [...raw.matchAll(/\[([\d;]*)m/g)].map(([, codes]) => codes);

describe.each(Object.entries(MAIN_SCREENS))('%s', (name, [start, keys]) => {
  async function shown(options) {
    const terminal = await open(start, options);
    await terminal.send(keys);
    return terminal;
  }

  test('says the same at every colour depth, and keeps to the codes that each has', async () => {
    const [none, sixteen, many, all] = await Promise.all(
      [0, 1, 2, 3].map((colourLevel) => shown({ display: { colourLevel } })),
    );
    // Scenery comes with colour, and brackets go with it.
    const wordsOf = (terminal) => terminal.text().match(/[A-Z][a-z]{2,}|[a-z]{4,}|\d+/g);
    expect(wordsOf(none).length).toBeGreaterThan(10);
    for (const coloured of [sixteen, many, all]) expect(wordsOf(coloured)).toEqual(wordsOf(none));
    expect(colourCodes(none.screen.raw).filter((codes) => Number(codes) !== 0)).toEqual([]);
    expect(sixteen.screen.raw).not.toContain('38;');
    expect(many.screen.raw).toContain('38;5;');
    expect(many.screen.raw).not.toContain('38;2;');
    expect(all.screen.raw).toContain('38;2;');
  });

  test('without colour, the selection can still be seen to move', async () => {
    const terminal = await shown({ display: { colourLevel: 0, ascii: 'forced' } });
    const before = terminal.text();
    await terminal.send(name === 'battle' ? KEYS.right : KEYS.down);
    expect(terminal.text()).not.toBe(before);
  });

  test('in ASCII', async () => {
    const terminal = await shown({ display: { ascii: 'forced' } });
    expect(terminal.screen.raw).toMatch(/^\p{ASCII}+$/u);
  });

  test('for a screen reader', async () => {
    const terminal = await shown({ screenReader: true, rows: 50 });
    // On a cleared terminal, Ctrl+L leaves this screen alone.
    terminal.screen.write('\x1bc');
    await terminal.send('\x0c');
    expect(terminal.text()).not.toMatch(/[─│╭█▸]/);
    expect(terminal.text()).toMatch(/^Selected: .+^Keys: /ms);
  });

  test('after any resizing, equals a fresh draw', async () => {
    const terminal = await shown({});
    for (const [columns, rows] of [
      [200, 55],
      [20, 5],
      [1, 1],
      [90, 30],
      [79, 24],
      [120, 40],
    ])
      await terminal.resize(columns, rows);
    expect(terminal.screen.cells()).toEqual((await shown({ columns: 120, rows: 40 })).screen.cells());
  });
});

test('wide characters keep a card square', async () => {
  const terminal = await open(fight(['imp'], ['wide']));
  const lines = terminal.screen.lines();
  const card = lines.slice(terminal.screen.find('╔').row, terminal.screen.find('╚').row + 1);
  expect(card.join('')).toContain('雷の剣 Épée');
  expect(new Set(card.map((line) => stringWidth(line.replace(/[^╗║╝]*$/, '')))).size).toBe(1);
});

test('a screen reader is told what changed, and can play a run to its end', async () => {
  const terminal = await open(room('SHOP'), { screenReader: true, rows: 50 });
  await terminal.send(KEYS.enter, '8');
  expect(terminal.text()).toContain('-35 gold. Potion: Acid.');
  await terminal.send(KEYS.escape, KEYS.enter, 'e');
  expect(terminal.text()).toContain('Imp uses Swipe. You take 5. Turn 2.');
  await terminal.send('p1p1');
  expect(terminal.text()).toContain('Victory.');
});

describe('the mouse', () => {
  test('plays a card at a target, and works the line of keys', async () => {
    const terminal = await open(fight(['imp', 'ogre'], ['strike', 'guard']));
    await terminal.clickOn('Strike ');
    await terminal.clickOn('40/40');
    expect(terminal.text()).toContain('34/40');
    await terminal.clickOn('E end turn');
    expect(terminal.text()).toContain('Turn 2');
  });

  test('enters a room, and picks a choice', async () => {
    const terminal = await open(room('EVENT'));
    await terminal.clickOn('▸');
    await terminal.clickOn('Reach in');
    expect(terminal.text()).toContain('HP 65/70');
  });

  test('is told why a far room cannot be entered', async () => {
    const terminal = await open(room('EVENT'));
    await terminal.clickOn('Imp');
    expect(terminal.text()).toContain('No path leads there from here.');
  });

  test('scrolls a list and a page', async () => {
    const terminal = await open(fight(['imp']));
    await terminal.send('d', wheel('down'));
    expect(terminal.text()).toContain('▸ Guard');
    await terminal.send('?', '?', wheel('down'));
    expect(terminal.text()).toContain('lines 4-23');
  });

  test('cannot reach a screen that is covered', async () => {
    const terminal = await open(fight(['imp'], ['strike']));
    const { column, row } = terminal.screen.find('Deal 6');
    await terminal.send('?', click(column, row), KEYS.escape);
    expect(terminal.text()).toContain('12/12');
  });
});

test('Ctrl+L repaints a screen that something else has written on', async () => {
  const terminal = await open(fight(['imp']));
  const before = terminal.screen.cells();
  terminal.screen.write('\x1b[5;5HBroadcast message');
  await terminal.send('\f');
  expect(terminal.screen.cells()).toEqual(before);
});

test.each([{ screen: 'demo' }, fight(['imp'])])(
  '$screen has no way into a run that would not be saved',
  async (start) => {
    const terminal = await open(start);
    await terminal.send(KEYS.escape, '4');
    expect(await terminal.mounted.ended).toEqual({ kind: 'quit' });
    expect(terminal.screen.raw).not.toContain('New run');
  },
);

import { useInput } from 'ink';
import { expect, it, onTestFinished } from 'vitest';
import { App } from '../../../components/app.tsx';
import { toAnsi } from '../../../components/surface/index.ts';
import { createMemorySession } from '../../../src/session/index.ts';
import { openHeadless } from '../../../src/terminal/headless.ts';
import { fight, props } from '../../components/props.ts';
import { Emulator, KEYS, openTerminal } from '../../support/terminal.ts';

const start = fight(['imp', 'ogre'], ['wide', 'strike', 'guard']);

async function open(display = {}, app = App) {
  const given = { session: createMemorySession(props), start, display: { ascii: 'no', colourLevel: 3, ...display } };
  const game = await openHeadless(app, given, { columns: 80, rows: 24 });
  onTestFinished(game.close);
  return game;
}

it.each([0, 1, 2, 3])('at colour level %i, has the cells and the cursor that a terminal shows', async (colourLevel) => {
  const keys = [KEYS.right, '?', KEYS.escape, 'e'];
  const game = await open({ colourLevel });
  const terminal = await openTerminal({ session: createMemorySession(props), start, display: { colourLevel } });
  onTestFinished(terminal.close);
  await game.press(...keys);
  for (const key of keys) await terminal.send(key);

  const written = new Emulator();
  written.write(toAnsi(game.surface()).join('\r\n'));
  await written.flush();
  expect(written.text()).toMatch(/Turn 2[\s\S]*雷の剣/);
  expect(written.cells()).toEqual(terminal.screen.cells());
  const { cursorX: x, cursorY: y } = terminal.screen.xterm.buffer.active;
  expect(game.cursor()).toEqual({ x, y });
});

it('can be resized, and read aloud', async () => {
  const game = await open();
  await game.resize({ columns: 40, rows: 10 });
  expect(game.surface().lines().join()).toContain('It is 40x10');
  expect((await open({ screenReader: true })).spoken().join()).toContain('Enemy 1: Imp');
});

function Faulty() {
  useInput(() => JSON.parse('{'));
  return null;
}

it('throws what the app throws', async () => {
  const game = await open({}, Faulty);
  await expect(game.press('x')).rejects.toThrow(SyntaxError);
});

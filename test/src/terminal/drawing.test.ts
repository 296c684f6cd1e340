import { expect, it, onTestFinished } from 'vitest';
import { createMemorySession } from '../../../src/session/index.ts';
import { props } from '../../components/props.ts';
import { KEYS, openTerminal, paste } from '../../support/terminal.ts';

const start = { screen: 'run', setup: { seed: 'drawing' } };

async function open(options = {}) {
  const terminal = await openTerminal({ start, session: createMemorySession(props), ...options });
  onTestFinished(terminal.close);
  return terminal;
}

it('ends a burst that crosses screens where single keys would', async () => {
  const keys = [KEYS.enter, '?', KEYS.escape, KEYS.right, 'e', 'm', KEYS.escape, 'e'];
  const [burst, single] = [await open(), await open()];
  await burst.send(...keys);
  for (const key of keys) await single.send(key);
  expect(burst.screen.text()).toContain('Turn 3');
  expect(burst.screen.cells()).toEqual(single.screen.cells());
});

it('plays no pasted card', async () => {
  const { send } = await open({ typedAhead: KEYS.enter });
  expect(await send(paste('123e'))).toBe('');
});

it.each([
  [80, 24],
  [120, 40],
])('at %ix%i, moves the cursor in half a repaint, never clears, and draws no drift', async (columns, rows) => {
  const { screen, send, resize } = await open({ columns, rows });
  for (const [enter, move] of [
    ['', KEYS.down],
    [KEYS.enter, KEYS.right],
    ['e', KEYS.right],
  ]) {
    const entered = await send(enter);
    const moved = await send(move);
    const painted = screen.cells();
    const repaint = await resize(columns, rows);
    expect(entered + moved).not.toMatch(/\[\d?J/);
    expect(Buffer.byteLength(moved)).toBeGreaterThan(0);
    expect(Buffer.byteLength(moved)).toBeLessThanOrEqual(Buffer.byteLength(repaint) / 2);
    expect(screen.cells()).toEqual(painted);
  }
});

it('carries on as a fresh draw would after the window was too small', async () => {
  const resized = await open({ typedAhead: KEYS.enter });
  await resized.resize(40, 10);
  expect(resized.screen.text()).toContain('larger');
  await Promise.all([resized.resize(200, 55), resized.resize(3, 2), resized.resize(100, 30)]);
  const fresh = await open({ columns: 100, rows: 30, typedAhead: KEYS.enter });
  expect(resized.screen.cells()).toEqual(fresh.screen.cells());
});

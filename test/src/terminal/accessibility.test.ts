import { describe, expect, it, onTestFinished } from 'vitest';
import { createMemorySession } from '../../../src/session/index.ts';
import { fight, props } from '../../components/props.ts';
import { KEYS, openTerminal } from '../../support/terminal.ts';
import { UNTOUCHED } from '../../support/terminal-emulator.ts';

const CTRL_L = '\x0c';
const battle = fight(['imp', 'ogre']);

async function open(options = {}) {
  const terminal = await openTerminal({ session: createMemorySession(props), ...options });
  onTestFinished(terminal.close);
  return terminal;
}

it('rests the cursor on the selection, and hides it where there is none', async () => {
  const { screen, send, resize } = await open();
  expect(screen.atCursor()).toMatch(/^▸ 2 /);
  await send(KEYS.down);
  await resize(120, 40);
  expect(screen.atCursor()).toMatch(/^▸ 3 /);
  await send('?');
  expect(screen.atCursor()).toBeNull();
  await send(KEYS.escape);
  expect(screen.atCursor()).toMatch(/^▸ 3 /);
});

describe('a screen reader', () => {
  it('hears only the new selection after a cursor key, and has its cursor there', async () => {
    const { screen, send } = await open({ screenReader: true });
    expect(screen.atCursor()).toMatch(/^Selected: 2\. /);
    expect((await send(KEYS.down)).trim()).toMatch(/^Selected: 3\. [^\n]*$/);
    expect(screen.atCursor()).toMatch(/^Selected: 3\. /);
    expect(screen.text()).toMatch(/\nKeys: .*\nSelected: 3\. .*$/);
  });

  it('hears the whole battle after a move or Ctrl+L, and not after a cursor key or a resize', async () => {
    const { screen, send, resize } = await open({ screenReader: true, start: battle });
    expect(await send(KEYS.right)).not.toMatch(/Intends|Card 1|Keys/);
    expect(screen.atCursor()).toMatch(/^Selected: Card 2/);
    expect(await send('x')).toBe('');
    expect(await resize(100, 30)).toBe('');
    for (const key of [CTRL_L, 'e']) expect(await send(key)).toMatch(/Enemy 1: Imp[\s\S]*Card 5[\s\S]*Keys/);
  });

  it('has the selection again at the end when it has scrolled away', async () => {
    const { screen } = await open({ screenReader: true, rows: 4 });
    expect(screen.atCursor()).toMatch(/^Selected: 2\. /);
    expect(screen.lines().at(-1)).toBe(screen.atCursor());
  });

  it('can be turned on and off in Settings, without leaving them', async () => {
    const { screen, send, session } = await open();
    const digitOf = (label) => screen.text().match(new RegExp(`(\\d)\\.? +${label}`))[1];
    await send(digitOf('Settings'));
    const digit = digitOf('Screen reader');
    await send(digit);
    expect(session.snapshot().settings.screenReader).toBe(true);
    expect(screen.modes()).toEqual({ ...UNTOUCHED, paste: true });
    expect(screen.atCursor()).toMatch(/^Selected: \d\. Screen reader, on/);
    await send(digit);
    expect(screen.modes().alternate).toBe(true);
    expect(screen.atCursor()).toMatch(/^▸ \d Screen reader +off/);
  });

  it.each([
    [undefined, false],
    [false, true],
  ])('that was saved, with the environment saying %s, gets a full screen: %s', async (screenReader, alternate) => {
    const session = createMemorySession(props);
    session.changeSettings({ screenReader: true });
    expect((await open({ session, screenReader })).screen.modes().alternate).toBe(alternate);
  });
});

it('writes no escape sequence to a dumb terminal', async () => {
  const { screen, send, close } = await open({ start: battle, screenReader: true, display: { isDumb: true } });
  await send(KEYS.right, 'e', CTRL_L);
  await close();
  expect(screen.raw).toContain('Turn 2');
  expect(screen.raw).not.toContain('\x1b');
});

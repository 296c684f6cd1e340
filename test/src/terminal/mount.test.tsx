import { Box, Text, useApp, useInput, useWindowSize } from 'ink';
import SelectInput from 'ink-select-input';
import { useEffect, useState } from 'react';
import { describe, expect, it, onTestFinished } from 'vitest';
import { click, KEYS, openTerminal, paste, wheel } from '../../support/terminal.ts';
import { PLAYING, UNTOUCHED } from '../../support/terminal-emulator.ts';

async function open(app, options = {}) {
  const terminal = await openTerminal({ app, ...options });
  onTestFinished(terminal.close);
  return terminal;
}

/** Appends to the state that it was drawn with, so an input that meets stale state loses the one before. */
function Echo({ onMouse }) {
  const [heard, setHeard] = useState([]);
  const { exit } = useApp();
  useInput((input, key) => {
    if (input === 'q') exit();
    if (input === '!') throw new Error('bad key');
    setHeard([...heard, key.escape ? 'esc' : key.upArrow ? 'up' : key.return ? 'enter' : input]);
  });
  useEffect(
    () => onMouse(({ kind, column, row }) => setHeard([...heard, `${kind}@${column},${row}`])),
    [onMouse, heard],
  );
  if (heard.includes('#')) throw new Error('bad frame');
  return <Text>{`> ${heard.join(' ')}`}</Text>;
}

/** Fills the window to its last cell. */
function Grid() {
  const { columns, rows } = useWindowSize();
  const [cursor, setCursor] = useState(0);
  useInput((_input, key) => key.downArrow && setCursor(cursor + 1));
  const lines = Array.from({ length: rows }, (_, row) =>
    `${row === cursor ? '>' : ' '}${columns}x${rows}`.padEnd(columns - 1, '.').slice(0, columns - 1),
  );
  return <Text>{lines.map((line) => `${line}|`).join('\n')}</Text>;
}

const items = ['a', 'b', 'c', 'd'].map((value) => ({ label: value, value }));

function Menus() {
  const [picks, setPicks] = useState('');
  const [echoed, setEchoed] = useState('');
  const [shown, setShown] = useState('');
  useEffect(() => setEchoed(picks), [picks]);
  useEffect(() => setShown(echoed), [echoed]);
  return (
    <Box flexDirection="column">
      <Text>{`picked ${picks} ${echoed}`}</Text>
      {shown === picks && <SelectInput key={shown} items={items} onSelect={({ value }) => setPicks(picks + value)} />}
    </Box>
  );
}

function Spoken() {
  const [count, setCount] = useState(0);
  useInput(() => setCount(count + 1));
  return (
    <Box flexDirection="column" borderStyle="round">
      <Text aria-label="Half health">██░░</Text>
      <Text>{`Keys ${count}`}</Text>
    </Box>
  );
}

describe('input', () => {
  it('acts on a burst of keys and mouse reports in order', async () => {
    const { screen, send } = await open(Echo);
    await send('12', KEYS.up, click(4, 2), KEYS.escape, 'e', wheel('down', 1, 1), KEYS.enter, 'é');
    expect(screen.text()).toBe('> 1 2 up click@4,2 esc e scrollDown@1,1 enter é');
  });

  it('keeps what was typed before the first frame', async () => {
    const { screen } = await open(Echo, { typedAhead: 'ab\n' });
    expect(screen.text()).toBe('> a b enter');
  });

  it('takes a lone Esc without waiting for another key', async () => {
    const { screen, input, quiet } = await open(Echo);
    input.write(KEYS.escape);
    await quiet();
    expect(screen.text()).toBe('> esc');
  });

  it('drops pasted text', async () => {
    const { screen, send } = await open(Echo);
    await send('a', paste('12q\r'), 'b');
    expect(screen.text()).toBe('> a b');
  });

  it('carries a burst across menus that effects put up', async () => {
    const { screen, send } = await open(Menus);
    await send(KEYS.down.repeat(3), KEYS.enter, KEYS.down, KEYS.enter, '3', KEYS.enter);
    expect(screen.lines()[0]).toBe('picked dbca dbca');
  });
});

describe('ways out', () => {
  it.each([
    ['q', 'q', 'quit'],
    ['Ctrl+C', KEYS.ctrlC, 'quit'],
    ['a throw in a key handler', '!', 'crash'],
    ['a throw while drawing', '#', 'crash'],
  ])('%s restores the terminal', async (_name, key, kind) => {
    const { screen, send, mounted } = await open(Echo);
    expect(screen.modes()).toEqual(PLAYING);
    await send(key, 'x');
    expect((await mounted.ended).kind).toBe(kind);
    expect(screen.modes()).toEqual(UNTOUCHED);
    expect(screen.text()).toBe('');
    expect(screen.raw).not.toMatch(/mount\.test|bad frame|bad key/);
  });

  it('survives a throw in the first frame', async () => {
    const { screen, mounted } = await open(() => {
      throw new Error('at once');
    });
    expect(await mounted.ended).toEqual({ kind: 'crash', error: new Error('at once') });
    expect(screen.modes()).toEqual(UNTOUCHED);
  });

  it('hands the terminal back for a while, then redraws', async () => {
    const { screen, mounted, quiet } = await open(Grid);
    const before = screen.cells();
    let modesMeanwhile: unknown;
    mounted.stepAside(() => screen.xterm.write('$ fg\r\n', () => (modesMeanwhile = screen.modes())));
    await quiet();
    expect(modesMeanwhile).toMatchObject({ alternate: false, mouse: false, paste: false });
    expect(screen.modes()).toEqual(PLAYING);
    expect(screen.cells()).toEqual(before);
  });
});

describe('drawing', () => {
  it('leaves what a fresh draw would after any resizing', async () => {
    const resized = await open(Grid);
    for (const sizes of [
      [[120, 40]],
      [[1, 1]],
      [[30, 50]],
      [
        [200, 9],
        [5, 3],
        [90, 30],
      ],
      [
        [10, 5],
        [90, 30],
      ],
    ]) {
      await Promise.all(sizes.map(([columns, rows]) => resized.resize(columns, rows)));
      const [columns, rows] = sizes.at(-1);
      const fresh = await open(Grid, { columns, rows });
      expect(resized.screen.cells()).toEqual(fresh.screen.cells());
    }
    expect(resized.screen.lines().at(-1)).toBe(`${' 90x30'.padEnd(89, '.')}|`);
  });

  it('clamps the drawn size', async () => {
    const { screen } = await open(Grid, { columns: 400, rows: 100 });
    expect(screen.text().split('\n')).toHaveLength(70);
    expect(screen.lines()[0]).toBe(`${'>240x70'.padEnd(239, '.')}|`);
  });

  it('writes only what changed, and nothing for a key that changes nothing', async () => {
    const { screen, send } = await open(Grid);
    const repaint = screen.raw.length;
    expect(await send('x')).toBe('');
    const move = await send(KEYS.down);
    expect(move.length).toBeLessThan(repaint / 8);
    expect(move).not.toMatch(/\[\d?J/);
    expect(screen.find('>')).toEqual({ column: 0, row: 1 });
  });

  it('gives a screen reader plain lines on the ordinary screen', async () => {
    const { screen, send, close } = await open(Spoken, { screenReader: true });
    await send('ab');
    expect(screen.text()).toMatch(/\nHalf health\nKeys 2$/);
    expect(screen.modes()).toEqual({ ...UNTOUCHED, paste: true });
    await close();
    expect(screen.modes()).toEqual(UNTOUCHED);
  });
});

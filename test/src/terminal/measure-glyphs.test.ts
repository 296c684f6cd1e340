import { once } from 'node:events';
import { PassThrough } from 'node:stream';
import { expect, onTestFinished, test, vi } from 'vitest';
import { detectDisplay } from '../../../src/terminal/display.ts';
import { measureGlyphs } from '../../../src/terminal/measure-glyphs.ts';

const JAPANESE = { TERM: 'xterm-256color', LANG: 'ja_JP.UTF-8' };
const [NARROW, WIDE] = ['\x1b[7;2R', '\x1b[7;3R'];

function measure(environment, answer, options = {}) {
  const input = new PassThrough();
  const write = vi.fn(() => answer && input.write(answer));
  const guessed = detectDisplay(environment, { color: true, animation: true, ...options });
  return { input, write, display: measureGlyphs(guessed, environment, { input, output: { write } }) };
}

test.each([
  [JAPANESE, WIDE, { glyphs: 'narrow' }],
  [JAPANESE, NARROW, { glyphs: 'rich' }],
  [{ TERM: 'screen.xterm-256color' }, WIDE, { glyphs: 'narrow' }],
  [{ TERM: 'screen.linux' }, NARROW, { glyphs: 'console', ascii: 'no' }],
  [{ TERM: 'screen.linux' }, WIDE, { ascii: 'preferred' }],
])('%o, answering %j, gets %o', async (environment, answer, expected) => {
  expect(await measure(environment, answer).display).toMatchObject(expected);
});

test.each([
  [{ TERM: 'xterm-256color', LANG: 'en_GB.UTF-8' }, {}, 'rich'],
  [{ TERM: 'xterm-256color', LANG: 'kok_IN.UTF-8' }, {}, 'rich'],
  [{ TERM: 'linux', LANG: 'ja_JP.UTF-8' }, {}, 'console'],
  [JAPANESE, { ascii: true }, 'narrow'],
  [JAPANESE, { screenReader: true }, 'narrow'],
])('%o with %o is asked nothing', async (environment, options, glyphs) => {
  const { display, write } = measure(environment, WIDE, options);
  expect((await display).glyphs).toBe(glyphs);
  expect(write).not.toHaveBeenCalled();
});

test.each([
  [JAPANESE, 'narrow'],
  [{ TERM: 'screen' }, 'rich'],
])('%o, never answering, gets the %s set', async (environment, glyphs) => {
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  const { display } = measure(environment);
  vi.runAllTimers();
  expect((await display).glyphs).toBe(glyphs);
});

test('keys that are typed around the answer reach the game', async () => {
  const { display, input } = measure(JAPANESE, `剣1${WIDE}2`);
  await display;
  expect(`${await once(input, 'data')}`).toBe('剣12');
});

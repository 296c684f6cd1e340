import { expect, it } from 'vitest';
import { detectDisplay } from '../../../src/terminal/display.ts';

const DEFAULTS = { color: true, animation: true };

it.each([
  [{ TERM: 'dumb' }, 0],
  [{ TERM: 'vt100' }, 0],
  [{ TERM: 'xterm' }, 1],
  [{ TERM: 'linux' }, 1],
  [{ TERM: 'tmux-256color' }, 2],
  [{ TERM: 'never-heard-of-it' }, 2],
  [{ TERM: 'xterm-ghostty' }, 3],
  [{ TERM: 'xterm', COLORTERM: 'truecolor' }, 3],
  [{ TERM: 'xterm-256color', NO_COLOR: '1' }, 0],
  [{ TERM: 'xterm-256color', NO_COLOR: '' }, 2],
  [{ TERM: 'xterm-256color', FORCE_COLOR: '0' }, 0],
  [{ TERM: 'dumb', FORCE_COLOR: '3' }, 3],
  [{ TERM: 'dumb', FORCE_COLOR: 'true' }, 1],
])('%o has colour level %i', (environment, level) => {
  expect(detectDisplay(environment, DEFAULTS).colourLevel).toBe(level);
});

it.each([
  [{}, 'no'],
  [{ LANG: 'C' }, 'no'],
  [{ LANG: 'sr_RS.utf8@latin' }, 'no'],
  [{ LANG: 'ja_JP.eucJP' }, 'preferred'],
  [{ LC_ALL: 'C.UTF-8', LANG: 'ja_JP.eucJP' }, 'no'],
  [{ LC_ALL: '', LC_CTYPE: 'de_DE.ISO-8859-1', LANG: 'C.UTF-8' }, 'preferred'],
])('under %o, ASCII is %s', (environment, ascii) => {
  expect(detectDisplay(environment, DEFAULTS).ascii).toBe(ascii);
});

it('lets flags overrule the environment', () => {
  const options = { color: false, ascii: true, animation: true, screenReader: true };
  expect(detectDisplay({ FORCE_COLOR: '3', LANG: 'C.UTF-8' }, options)).toEqual({
    colourLevel: 0,
    ascii: 'forced',
    animation: false,
  });
});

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
  [{ TERM: 'screen.xterm-256color', COLORTERM: 'truecolor' }, 2],
  [{ TERM: 'screen', STY: '1.pts-0.keep', COLORTERM: 'truecolor' }, 1],
  [{ TERM: 'screen-256color', COLORTERM: 'truecolor' }, 3],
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
  [{ TERM: 'vt100', LANG: 'C' }, 'preferred'],
  [{ TERM: 'dumb' }, 'preferred'],
  [{ TERM: 'vt220', LC_CTYPE: 'UTF-8' }, 'no'],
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
    glyphs: 'rich',
    animation: true,
    screenReader: true,
    isDumb: false,
  });
});

it.each([
  [{}, undefined],
  [{ GRUDGEKEEP_SCREEN_READER: '' }, undefined],
  [{ GRUDGEKEEP_SCREEN_READER: '1' }, true],
  [{ GRUDGEKEEP_SCREEN_READER: '0' }, false],
  [{ GRUDGEKEEP_SCREEN_READER: 'False' }, false],
  [{ SSH_ORIGINAL_COMMAND: 'screen-reader' }, true],
  [{ SSH_ORIGINAL_COMMAND: 'grudgekeep --screen-reader' }, true],
  [{ SSH_ORIGINAL_COMMAND: 'ls' }, undefined],
  [{ TERM: 'dumb', GRUDGEKEEP_SCREEN_READER: '0' }, true],
])('under %o, screen-reader mode is %s', (environment, screenReader) => {
  expect(detectDisplay(environment, DEFAULTS).screenReader).toBe(screenReader);
});

import type { Style, Surface } from '../surface/index.ts';

/** Five rows of dots for each character. Letters are capitals, but for the x of "x3" and a command's "ssh -p". */
const FONT: Readonly<Record<string, string>> = {
  A: '.#. #.# ### #.# #.#',
  B: '##. #.# ##. #.# ##.',
  C: '.## #.. #.. #.. .##',
  D: '##. #.# #.# #.# ##.',
  E: '### #.. ##. #.. ###',
  F: '### #.. ##. #.. #..',
  G: '.### #... #.## #..# .###',
  H: '#.# #.# ### #.# #.#',
  I: '### .#. .#. .#. ###',
  J: '..# ..# ..# #.# .#.',
  K: '#..# #.#. ##.. #.#. #..#',
  L: '#.. #.. #.. #.. ###',
  M: '#...# ##.## #.#.# #...# #...#',
  N: '#..# ##.# #.## #..# #..#',
  O: '.##. #..# #..# #..# .##.',
  P: '##. #.# ##. #.. #..',
  Q: '.##. #..# #..# #.#. .#.#',
  R: '##. #.# ##. #.# #.#',
  S: '.## #.. .#. ..# ##.',
  T: '### .#. .#. .#. .#.',
  U: '#.# #.# #.# #.# ###',
  V: '#...# #...# .#.#. .#.#. ..#..',
  W: '#...# #...# #.#.# ##.## #...#',
  X: '#.# #.# .#. #.# #.#',
  Y: '#.# #.# .#. .#. .#.',
  Z: '### ..# .#. #.. ###',
  0: '### #.# #.# #.# ###',
  1: '.#. ##. .#. .#. ###',
  2: '### ..# ### #.. ###',
  3: '### ..# .## ..# ###',
  4: '#.# #.# ### ..# ..#',
  5: '### #.. ### ..# ###',
  6: '### #.. ### #.# ###',
  7: '### ..# ..# .#. .#.',
  8: '### #.# ### #.# ###',
  9: '### #.# ### ..# ###',
  h: '#... #... ###. #..# #..#',
  p: '.... ###. #..# ###. #...',
  s: '.... .### ##.. ..## ###.',
  x: '... ... #.# .#. #.#',
  '@': '.###. #...# #.### #.##. .#...',
  '+': '... .#. ### .#. ...',
  '-': '... ... ### ... ...',
  '/': '..# ..# .#. #.. #..',
  '!': '# # # . #',
  '?': '##. ..# .#. ... .#.',
  "'": '# # . . .',
  ':': '. # . # .',
  '.': '. . . . #',
  ',': '. . . # #',
  ' ': '. . . . .',
};

/** At 1 a dot is half a cell, and at 2 it is two cells. */
export type Scale = 1 | 2;

const dotsOf = (text: string, row: number): boolean[] =>
  [...text.replace(/(x(?=\d)|^ssh -p|^ssh\b)|./g, (letter, kept) => kept ?? letter.toUpperCase())]
    .map((letter) => (FONT[letter] ?? FONT['?'])?.split(' ')[row] ?? '')
    .join('.')
    .split('')
    .map((dot) => dot === '#');

function linesOf(text: string, scale: Scale): string[] {
  if (scale === 2)
    return [0, 1, 2, 3, 4].map((row) => dotsOf(text, row).reduce((line, dot) => line + (dot ? '██' : '  '), ''));
  return [0, 2, 4].map((row) => {
    const lower = row < 4 ? dotsOf(text, row + 1) : [];
    return dotsOf(text, row)
      .map((dot, column) => ' ▀▄█'[Number(dot) + (lower[column] ? 2 : 0)])
      .join('');
  });
}

export function bigTextSize(text: string, scale: Scale = 1): { width: number; height: number } {
  const lines = linesOf(text, scale);
  return { width: lines[0]?.length ?? 0, height: lines.length };
}

/** Large numerals and capitals. They clear the glyphs behind them, and keep the light. */
export function drawBigText(
  surface: Surface,
  x: number,
  y: number,
  text: string,
  style: Style,
  scale: Scale = 1,
): void {
  surface.text(x, y, linesOf(text, scale).join('\n'), style);
}

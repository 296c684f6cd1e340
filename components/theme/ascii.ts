import stringWidth from 'string-width';

const STAND_INS: Readonly<Record<string, string>> = {
  '-': '·─━╌┄╴╶–—',
  '|': '│┃╎',
  '+': '╭╮╰╯┌┐└┘├┤┬┴┼▒',
  '=': '═',
  '#': '█■║╔╗╚╝╒╕╘╛▓',
  '.': '░◇○▄',
  '*': '◆●★',
  '>': '▸→',
  '<': '◂←',
  '^': '↑',
  v: '↓',
  '~': '…≈',
  '/': '╱',
  '\\': '╲',
  '"': '▀“”',
  "'": '‘’',
  x: '×',
};

const BY_GLYPH = new Map(
  Object.entries(STAND_INS).flatMap(([plain, glyphs]) => [...glyphs].map((glyph) => [glyph, plain])),
);
const graphemes = new Intl.Segmenter();

function standIn(glyph: string): string {
  const [base = ''] = glyph.normalize('NFD');
  return BY_GLYPH.get(glyph) ?? (base < '\x7f' ? base : '?'.repeat(stringWidth(glyph)));
}

/** Leaves only 7-bit characters, each as wide as what it replaces, so that no layout has to know. */
export function toAscii(text: string): string {
  return text.replace(/\P{ASCII}+/gu, (run) =>
    Array.from(graphemes.segment(run), ({ segment }) => standIn(segment)).join(''),
  );
}

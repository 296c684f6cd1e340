// Screens draw with any glyph that is listed here. A terminal that cannot show one gets a substitute of the same width,
// as the last step of a frame, so no layout has to know.
import stringWidth from 'string-width';
import type { Settings } from '../../engine/index.ts';
import type { Display } from '../app-props.ts';

/** Each substitute, with the glyphs that it replaces. */
type Substitutes = Readonly<Record<string, string>>;

/** Every glyph of the game. The other sets use these where they have nothing better. */
const IN_ASCII: Substitutes = {
  '-': '·∙─━╌╍┄┅┈╴╶╸╺–—−▬',
  '|': '│┃╎╏┆┇┊╵╷▌▐▏▕',
  '+': '╭╮╰╯┌┐└┘├┤┬┴┼┏┓┗┛┣┫┳┻╋▒✚',
  '=': '═╤╧╦╩≡',
  '#': '█■▮▪▰║╔╗╚╝╒╕╘╛╠╣╬▓▉▊▋▇▆▙▛▜▟⣿⣶',
  '.': '░◇⋄○◦□▫▱☆♡▃▖▗',
  // With " and #, it keeps the shapes of large letters.
  m: '▄▅⣤',
  _: '▁▂⣀',
  ':': '▍▎▚▞⡇',
  '*': '◆●★•◉◈♦♥✦✶',
  '>': '▸▶►→›»',
  '<': '◂◀◄←‹«',
  '^': '↑▲▴',
  v: '↓▼▾✓',
  '~': '…≈',
  '/': '╱↗↙',
  '\\': '╲↖↘',
  '"': '▀▔⠛“”',
  "'": '‘’▘▝°',
  x: '×╳✗†',
};

/** The symbols that are both in the kernel's own font and in those that console-setup loads for Latin scripts. */
const CONSOLE_FONT = '·°•←↑→↓─│┌┐└┘├┤┬┴┼═║╒╕╘╛╔╗╚╝╠╣╤╧╦╩╬█░▒■▲▼♦';

const ON_CONSOLE: Substitutes = {
  '─': '━╴╶╸╺—▬',
  '│': '┃╵╷▏▕',
  '┌': '╭┏',
  '┐': '╮┓',
  '└': '╰┗',
  '┘': '╯┛',
  '├': '┣',
  '┤': '┫',
  '┬': '┳',
  '┴': '┻',
  '┼': '╋',
  '█': '▉▊▋▇▆▙▛▜▟',
  // A cell of two colours becomes a blend of them.
  '▒': '▀▄▅▌▐▓▚▞',
  '■': '●◉▮▪▰',
  '♦': '◆◈♥',
  '·': '○◇◦□▫▱☆♡',
  '▲': '▴',
  '▼': '▾',
};

/** Unicode gives each of these one column in every locale. Braille keeps the shape of a block. */
const WHEN_NARROW: Substitutes = {
  '⣿': '█▉▊▇',
  '⣶': '▆▅',
  '⣤': '▄▃',
  '⣀': '▂▁',
  '⠛': '▀',
  '⡇': '▌▋▍',
  '░': '▒',
  '▮': '■▓',
  '◉': '●',
  '◦': '○',
  '♦': '◆◈',
  '⋄': '◇',
  '✶': '★',
  '∙': '·•',
  '▸': '▶',
  '◂': '◀',
  '▴': '▲',
  '▾': '▼',
};

const byGlyph = (substitutes: Substitutes): ReadonlyMap<string, string> =>
  new Map(Object.entries(substitutes).flatMap(([plain, glyphs]) => [...glyphs].map((glyph) => [glyph, plain])));

const ASCII = byGlyph(IN_ASCII);
const graphemes = new Intl.Segmenter();

/** Every glyph that a screen may draw. */
export const GLYPHS: readonly string[] = [...ASCII.keys()];

/** A frame is substituted cell by cell, so most texts are one character. */
const graphemesOf = (text: string): string[] =>
  text.length === 1 ? [text] : Array.from(graphemes.segment(text), ({ segment }) => segment);

function lastResort(glyph: string): string {
  const [base = ''] = glyph.normalize('NFD');
  return base < '\x7f' ? base : '?'.repeat(stringWidth(glyph));
}

function glyphSet(canShow: (glyph: string) => boolean, substitutes: Substitutes = {}): (text: string) => string {
  const own = byGlyph(substitutes);
  const shown = (glyph: string): string =>
    canShow(glyph) ? glyph : (own.get(glyph) ?? ASCII.get(glyph) ?? lastResort(glyph));
  return (text) => text.replace(/\P{ASCII}+/gu, (run) => graphemesOf(run).map(shown).join(''));
}

const hasOneWidth = (glyph: string): boolean => stringWidth(glyph, { ambiguousIsNarrow: false }) === stringWidth(glyph);

export const GLYPH_SETS = {
  rich: String,
  /** For the Linux console. Letters are left alone, since its font is chosen for the player's language. */
  console: glyphSet((glyph) => CONSOLE_FONT.includes(glyph) || !ASCII.has(glyph), ON_CONSOLE),
  /** For a terminal that gives two columns to the glyphs whose width Unicode leaves open, such as box lines. */
  narrow: glyphSet(hasOneWidth, WHEN_NARROW),
  ascii: glyphSet(() => false),
} as const;

/** The flag outranks the setting, and the setting outranks what is known of the terminal. */
export function glyphSetFor(display: Display, { glyphs }: Settings, isScreenReader: boolean): keyof typeof GLYPH_SETS {
  if (display.ascii === 'forced' || glyphs === 'ascii') return 'ascii';
  if (glyphs === 'unicode') return 'rich';
  if (display.ascii === 'preferred') return 'ascii';
  // Sentences have no columns to keep, and a reader needs their letters as they are.
  return isScreenReader ? 'rich' : (display.glyphs ?? 'rich');
}

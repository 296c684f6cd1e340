// Everything is drawn in true colour. This is the one place that brings it down to what a terminal has.
import { ASSUMED, type CellColour, channelsOf, DEFAULT, indexed, PALETTE, rgbOf } from './colour.ts';
import { BOLD, type Look, PLAIN } from './look.ts';

/** None, 16 colours, 256 colours or true colour, as chalk counts them. */
export type Depth = 0 | 1 | 2 | 3;

const ENTRIES = Object.values(PALETTE);
const [BLACK, MAGENTA, WHITE] = [indexed(0), indexed(5), indexed(15)];

/** Green counts the most and blue the least, as they do for the eye. */
function distance(one: number, other: number): number {
  const apart = (shift: number): number => (((one >> shift) & 0xff) - ((other >> shift) & 0xff)) ** 2;
  return 3 * apart(16) + 4 * apart(8) + 2 * apart(0);
}

const nearest = <Choice>(rgb: number, choices: readonly Choice[], rgbOfChoice: (choice: Choice) => number): Choice =>
  choices.reduce((best, next) => (distance(rgb, rgbOfChoice(next)) < distance(rgb, rgbOfChoice(best)) ? next : best));

const PALETTE_256 = new Map<CellColour, CellColour>([
  [DEFAULT, DEFAULT],
  ...ENTRIES.map(({ rgb, of256 }) => [rgb, indexed(of256)] as const),
]);

/** The nearer of the closest in the terminal's cube of colours and the closest of its greys. */
function to256(colour: CellColour): CellColour {
  const chosen = PALETTE_256.get(colour);
  if (chosen !== undefined) return chosen;
  const rgb = rgbOf(colour);
  const [red, green, blue] = channelsOf(rgb);
  const step = (level: number): number => (level < 48 ? 0 : Math.max(1, Math.round((level - 55) / 40)));
  const cube = indexed(16 + 36 * step(red) + 6 * step(green) + step(blue));
  const grey = indexed(232 + Math.min(23, Math.max(0, Math.round(((red + green + blue) / 3 - 8) / 10))));
  return distance(rgb, rgbOf(grey)) < distance(rgb, rgbOf(cube)) ? grey : cube;
}

const brightest = (rgb: number): number => Math.max(...channelsOf(rgb));
/** The 16 colours have nothing darker than this. Such a background is dropped, and such text is grey. */
const DARKEST = 0x60;
const BACKGROUNDS = [1, 2, 3, 4, 5, 6, 7].map(indexed);
const DARK_BACKGROUNDS = [1, 4, 5].map(indexed);
const TEXT_COLOURS = [...ENTRIES, { rgb: ASSUMED.fg, of16: 'plain' } as const];

/** The same hue at the brightness of the basic colours. */
function brightened(rgb: number): number {
  const scale = 0xcd / brightest(rgb);
  return channelsOf(rgb).reduce((total, level) => (total << 8) | Math.round(level * scale), 0);
}

function to16({ fg, bg, attributes }: Look): Look {
  const ground = rgbOf(bg, ASSUMED.bg);
  if (brightest(ground) >= DARKEST) {
    const basic = nearest(brightened(ground), BACKGROUNDS, (choice) => rgbOf(choice));
    // Many terminals draw bold black as grey.
    if (!DARK_BACKGROUNDS.includes(basic)) return { fg: BLACK, bg: basic, attributes: attributes & ~BOLD };
    return { fg: WHITE, bg: basic, attributes };
  }
  const text = rgbOf(fg);
  const { of16 } = brightest(text) < DARKEST ? PALETTE.grey : nearest(text, TEXT_COLOURS, ({ rgb }) => rgb);
  if (typeof of16 === 'string') return { ...PLAIN, attributes: of16 === 'bold' ? attributes | BOLD : attributes };
  // Many terminals draw bold in the bright colour, and bright magenta is too pale for a light background.
  return { fg: indexed(of16), bg: DEFAULT, attributes: indexed(of16) === MAGENTA ? attributes & ~BOLD : attributes };
}

const FAINTEST_TEXT = distance(0x000000, 0x303030);

/** Text that barely differs from its background is texture. With few colours it would stand out like the rest. */
export const isLostAt = ({ fg, bg }: Look, depth: Depth): boolean =>
  depth < 2 && distance(rgbOf(fg), rgbOf(bg, ASSUMED.bg)) < FAINTEST_TEXT && fg !== DEFAULT;

export function atDepth(look: Look, depth: Depth): Look {
  if (depth === 3) return look;
  if (depth === 2) return { fg: to256(look.fg), bg: to256(look.bg), attributes: look.attributes };
  return depth === 1 ? to16(look) : PLAIN;
}

// Everything is drawn in true colour, for the game's own background. This is the one place that suits it to a terminal.
import { type Colour, createCache } from '../../engine/index.ts';
import { type CellColour, channelsOf, contrastOf, DEFAULT, hueGap, indexed, mix, rgbOf } from './colour.ts';
import { BOLD, type Look, PLAIN, TEXTURE } from './look.ts';
import { PALETTE, TONES } from './palette.ts';

/** None, 16 colours, 256 colours or true colour, as chalk counts them. */
export type Depth = 0 | 1 | 2 | 3;

const [BLACK, MAGENTA, WHITE] = [indexed(0), indexed(5), indexed(15)];
const DARK_FILLS = [1, 4, 5];
/** A background that is darker than this is a tint, which is dropped unless the game paints the whole window. */
const DARKEST_FILL = 0x60;
/** A grey that is lighter than this is ordinary text. */
const DARKEST_TEXT = 0xc0;
const GREY_SATURATION = 0.25;
const GOOD_CONTRAST = 4.5;

const brightest = (rgb: number): number => Math.max(...channelsOf(rgb));
const saturationOf = (rgb: number): number => 1 - Math.min(...channelsOf(rgb)) / Math.max(1, brightest(rgb));
const isGrey = (rgb: number): boolean => rgb === 0 || saturationOf(rgb) <= GREY_SATURATION;

/** Green counts the most and blue the least, as they do for the eye. */
function distance(one: number, other: number): number {
  const apart = (shift: number): number => (((one >> shift) & 0xff) - ((other >> shift) & 0xff)) ** 2;
  return 3 * apart(16) + 4 * apart(8) + 2 * apart(0);
}

const least = <Choice>(choices: readonly Choice[], cost: (choice: Choice) => number): Choice =>
  choices.reduce((best, next) => (cost(next) < cost(best) ? next : best));

const HUES = Object.keys(PALETTE).filter((name) => name !== 'grey') as Colour[];

/** The palette's colour that this is a shade of. */
export const familyOf = (rgb: number): Colour =>
  isGrey(rgb) ? 'grey' : least(HUES, (name) => hueGap(rgb, PALETTE[name].rgb));

const GREYS = Array.from({ length: 24 }, (_, step) => indexed(232 + step));
/** Without its black. */
const CUBE = Array.from({ length: 215 }, (_, step) => indexed(17 + step));
/** Weighs a wrong hue against `distance`. Without it, the nearest to a dark brown is olive, and to a dark blue, grey. */
const HUE_WEIGHT = 60_000;
const KEPT_SATURATION = 0.7;
/**
 * The cube has no colour darker than a fill, and one would glare in the place of a tint. So a tint becomes a shadow, dark
 * enough not to look grey, and its hue is left to the glyphs that lie on it.
 */
const SHADOW = 0.75;

const known256 = createCache<CellColour>(2000);

function nearestOf256(rgb: number): CellColour {
  if (brightest(rgb) < DARKEST_FILL) return least(GREYS, (grey) => distance(mix(BLACK, rgb, SHADOW), rgbOf(grey)));
  if (isGrey(rgb)) return least([...GREYS, ...CUBE], (choice) => distance(rgb, rgbOf(choice)));
  const coloured = CUBE.filter((choice) => saturationOf(rgbOf(choice)) >= saturationOf(rgb) * KEPT_SATURATION);
  return least(coloured, (choice) => distance(rgb, rgbOf(choice)) + HUE_WEIGHT * hueGap(rgb, rgbOf(choice)) ** 2);
}

const of256 = (colour: CellColour): CellColour => known256(`${colour}`, () => nearestOf256(rgbOf(colour)));

/** If the nearest colours would lose contrast, the text moves away from its background until they do not. */
function to256({ fg, bg, attributes }: Look): Look {
  const ground = of256(bg);
  const wanted = attributes & TEXTURE ? 1 : Math.min(contrastOf(fg, bg), GOOD_CONTRAST);
  const away = contrastOf(fg, BLACK) > contrastOf(bg, BLACK) ? WHITE : BLACK;
  let text = of256(fg);
  for (let share = 0.1; share <= 1 && contrastOf(text, ground) < wanted; share += 0.1)
    text = of256(mix(fg, away, share));
  return { fg: text, bg: ground, attributes };
}

function fillAt({ fg, bg, attributes }: Look, depth: Depth): Look {
  const look = { fg: rgbOf(fg), bg, attributes };
  if (depth > 1) return depth === 3 ? look : to256(look);
  const { fill16 } = PALETTE[familyOf(rgbOf(bg))];
  // Many terminals draw bold black as grey.
  if (!DARK_FILLS.includes(fill16)) return { fg: BLACK, bg: indexed(fill16), attributes: attributes & ~BOLD };
  return { fg: WHITE, bg: indexed(fill16), attributes };
}

/** Text on the terminal's own background, which may be dark or light. */
function bareTextAt({ fg, attributes }: Look, depth: Depth): Look {
  const rgb = rgbOf(fg);
  if (isGrey(rgb) && brightest(rgb) >= DARKEST_TEXT) return { ...PLAIN, attributes };
  const { mid, of256: index, of16 } = PALETTE[familyOf(rgb)];
  if (depth > 1) return { fg: depth === 3 ? mid : indexed(index), bg: DEFAULT, attributes };
  if (typeof of16 === 'string') return { ...PLAIN, attributes: of16 === 'bold' ? attributes | BOLD : attributes };
  // Many terminals draw bold in the bright colour, and bright magenta is too pale for a light background.
  return { fg: indexed(of16), bg: DEFAULT, attributes: indexed(of16) === MAGENTA ? attributes & ~BOLD : attributes };
}

const FAINTEST_TEXT = distance(0x000000, 0x202020);

/** Whether text has all but faded into its background. On the terminal's own, it would stand out like the rest. */
export const hasFaded = ({ fg, bg }: Look): boolean =>
  fg !== DEFAULT && distance(rgbOf(fg), rgbOf(bg, TONES.night)) < FAINTEST_TEXT;

const knownLooks = createCache<Look>(4000);

export function atDepth(look: Look, depth: Depth, isPainted: boolean): Look {
  if (depth === 0) return PLAIN;
  const { attributes } = look;
  const bg = rgbOf(look.bg, TONES.night);
  if (depth === 3 && isPainted) return { fg: rgbOf(look.fg), bg, attributes };
  return knownLooks(`${look.fg} ${bg} ${attributes} ${depth} ${isPainted}`, () =>
    isPainted || brightest(bg) >= DARKEST_FILL
      ? fillAt({ fg: look.fg, bg, attributes }, depth)
      : bareTextAt(look, depth),
  );
}

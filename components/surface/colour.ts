import { clamp } from '../../engine/index.ts';
import { type ColourName, NAMED, PALETTE, TONES } from './palette.ts';

/** A colour as a cell holds it: 0xrrggbb, `DEFAULT`, or one of the terminal's `indexed` colours. */
export type CellColour = number;

/** A colour as code and content give it: a name from the palette, '#rrggbb', or a cell's colour. */
export type AnyColour = ColourName | `#${string}` | CellColour;

/** The terminal's own colour for text, or for the background. */
export const DEFAULT: CellColour = -1;

const INDEXED = 0x1000000;
/** One of the 256 colours that a terminal numbers. The first 16 follow its theme. */
export const indexed = (index: number): CellColour => INDEXED + index;
export const indexOf = (colour: CellColour): number | undefined => (colour >= INDEXED ? colour - INDEXED : undefined);

export function colourOf(colour: AnyColour): CellColour {
  if (typeof colour === 'number') return colour;
  return NAMED.get(colour) ?? Number.parseInt(colour.slice(1), 16);
}

export type Channels = readonly [red: number, green: number, blue: number];
export const channelsOf = (rgb: number): Channels => [rgb >> 16, (rgb >> 8) & 0xff, rgb & 0xff];
const rgbFrom = (red: number, green: number, blue: number): number => (red << 16) | (green << 8) | blue;

/** As xterm draws them. */
const BASIC = [
  0x000000, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd, 0x00cdcd, 0xe5e5e5, 0x7f7f7f, 0xff0000, 0x00ff00,
  0xffff00, 0x5c5cff, 0xff00ff, 0x00ffff, 0xffffff,
];

/** What `DEFAULT` is taken to be when something is mixed with it. */
export const ASSUMED = { fg: TONES.text, bg: TONES.night } as const;

export function rgbOf(colour: CellColour, ifDefault: number = ASSUMED.fg): number {
  const index = indexOf(colour);
  if (index === undefined) return colour === DEFAULT ? ifDefault : colour;
  if (index >= 232) return 0x010101 * (8 + 10 * (index - 232));
  const level = (unit: number): number => {
    const step = Math.floor((index - 16) / unit) % 6;
    return step && 55 + 40 * step;
  };
  return BASIC[index] ?? rgbFrom(level(36), level(6), level(1));
}

/** `share` of the way from one colour to another. */
export function mix(from: AnyColour, to: AnyColour, share: number): CellColour {
  const one = rgbOf(colourOf(from));
  const other = rgbOf(colourOf(to));
  const part = clamp(share, 0, 1);
  const channel = (shift: number): number =>
    Math.round(((one >> shift) & 0xff) * (1 - part) + ((other >> shift) & 0xff) * part);
  return rgbFrom(channel(16), channel(8), channel(0));
}

function luminanceOf(colour: CellColour): number {
  const linear = (level: number): number => (level <= 10 ? level / 3295 : ((level / 255 + 0.055) / 1.055) ** 2.4);
  const [red, green, blue] = channelsOf(rgbOf(colour));
  return 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue);
}

/** The contrast ratio of WCAG 2, from 1 to 21. */
export function contrastOf(one: CellColour, other: CellColour): number {
  const ratio = (luminanceOf(one) + 0.05) / (luminanceOf(other) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

function hueOf(rgb: number): number {
  const [red, green, blue] = channelsOf(rgb);
  return Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue);
}

/** How far apart two colours lie on the colour wheel, in radians. */
export const hueGap = (one: number, other: number): number => Math.acos(Math.cos(hueOf(one) - hueOf(other)));

export const hexOf = (colour: CellColour): string => `#${rgbOf(colour).toString(16).padStart(6, '0')}`;

/** Of two names for one colour, the first is used. */
const NAMES: ReadonlyMap<CellColour, string> = new Map([
  [DEFAULT, 'default'],
  ...[...NAMED].toReversed().map(([name, rgb]) => [rgb, name] as const),
  ...Object.entries(PALETTE).map(([name, { mid }]) => [mid, `mid-${name}`] as const),
]);

/** The palette's name for a colour, or failing that its number: "red", "#102030", "ansi-12" or "default". */
export function nameOf(colour: CellColour): string {
  const index = indexOf(colour);
  return NAMES.get(colour) ?? (index === undefined ? hexOf(colour) : `ansi-${index}`);
}

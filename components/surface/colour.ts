import { type Colour, clamp } from '../../engine/index.ts';

/** A colour as a cell holds it: 0xrrggbb, `DEFAULT`, or one of the terminal's `indexed` colours. */
export type CellColour = number;

/** A colour as code and content give it: a name from the palette, '#rrggbb', or a cell's colour. */
export type AnyColour = Colour | `#${string}` | CellColour;

/** The terminal's own colour for text, or for the background. */
export const DEFAULT: CellColour = -1;

const INDEXED = 0x1000000;
/** One of the 256 colours that a terminal numbers. The first 16 follow its theme. */
export const indexed = (index: number): CellColour => INDEXED + index;
export const indexOf = (colour: CellColour): number | undefined => (colour >= INDEXED ? colour - INDEXED : undefined);

/**
 * Mid-tones, with a contrast of 3:1 or better on dark and on light backgrounds. Of the 16 basic colours only five have
 * that, so the others borrow one of those, or are drawn in the terminal's own text colour.
 */
export const PALETTE = {
  red: { rgb: 0xe5484d, of256: 167, of16: 1 },
  orange: { rgb: 0xd46e18, of256: 166, of16: 9 },
  gold: { rgb: 0xad8200, of256: 136, of16: 'bold' },
  green: { rgb: 0x3d9a50, of256: 64, of16: 12 },
  teal: { rgb: 0x12998e, of256: 30, of16: 'plain' },
  blue: { rgb: 0x4589e8, of256: 33, of16: 12 },
  violet: { rgb: 0x9a6fe0, of256: 98, of16: 5 },
  pink: { rgb: 0xd6539f, of256: 168, of16: 5 },
  grey: { rgb: 0x7d828c, of256: 244, of16: 8 },
} as const satisfies Record<Colour, { rgb: number; of256: number; of16: number | 'bold' | 'plain' }>;

export function colourOf(colour: AnyColour): CellColour {
  if (typeof colour === 'number') return colour;
  return colour.startsWith('#') ? Number.parseInt(colour.slice(1), 16) : PALETTE[colour as Colour].rgb;
}

export type Channels = readonly [red: number, green: number, blue: number];
export const channelsOf = (rgb: number): Channels => [rgb >> 16, (rgb >> 8) & 0xff, rgb & 0xff];
const rgbFrom = (red: number, green: number, blue: number): number => (red << 16) | (green << 8) | blue;

/** As xterm draws them. */
const BASIC = [
  0x000000, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd, 0x00cdcd, 0xe5e5e5, 0x7f7f7f, 0xff0000, 0x00ff00,
  0xffff00, 0x5c5cff, 0xff00ff, 0x00ffff, 0xffffff,
];

/** The terminal's own colours cannot be known, so they are taken to be these when something is mixed with them. */
export const ASSUMED = { fg: 0xd0d0d0, bg: 0x000000 } as const;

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

export const hexOf = (colour: CellColour): string => `#${rgbOf(colour).toString(16).padStart(6, '0')}`;

const NAMES: ReadonlyMap<CellColour, string> = new Map([
  [DEFAULT, 'default'],
  ...Object.entries(PALETTE).flatMap(([name, { rgb, of256 }]) => [
    [rgb, name] as const,
    [indexed(of256), name] as const,
  ]),
]);

/** The palette's name for a colour, or failing that its number: "red", "#102030", "ansi-12" or "default". */
export function nameOf(colour: CellColour): string {
  const index = indexOf(colour);
  return NAMES.get(colour) ?? (index === undefined ? hexOf(colour) : `ansi-${index}`);
}

// Every colour that has a name. Screens use the names, so the game's look is changed here alone.
import type { Colour } from '../../engine/index.ts';

interface Hue {
  /** For text on the game's own background. */
  readonly rgb: number;
  /** A fill under white text. */
  readonly deep: number;
  /** A tint under text of any colour. */
  readonly dark: number;
  /** For text on the terminal's own background: 3:1 or better on dark and on light, as is the one `of256`. */
  readonly mid: number;
  readonly of256: number;
  /** Only five basic colours have that contrast, so the others borrow one, or the terminal's own text colour. */
  readonly of16: number | 'bold' | 'plain';
  /** The basic colour for a fill. */
  readonly fill16: number;
}

export const PALETTE = {
  red: { rgb: 0xff6b6b, deep: 0xa82a32, dark: 0x2e151b, mid: 0xe5484d, of256: 167, of16: 1, fill16: 1 },
  orange: { rgb: 0xff9f4a, deep: 0xa04e12, dark: 0x2e1c12, mid: 0xd46e18, of256: 166, of16: 9, fill16: 3 },
  gold: { rgb: 0xffd05a, deep: 0x8c6812, dark: 0x2a2212, mid: 0xad8200, of256: 136, of16: 'bold', fill16: 3 },
  green: { rgb: 0x72dc82, deep: 0x22783c, dark: 0x122618, mid: 0x3d9a50, of256: 64, of16: 12, fill16: 2 },
  teal: { rgb: 0x4adcc8, deep: 0x12706a, dark: 0x0f2628, mid: 0x12998e, of256: 30, of16: 'plain', fill16: 6 },
  blue: { rgb: 0x6cb4ff, deep: 0x24589a, dark: 0x141e34, mid: 0x4589e8, of256: 33, of16: 12, fill16: 4 },
  violet: { rgb: 0xbc98ff, deep: 0x623ca8, dark: 0x201834, mid: 0x9a6fe0, of256: 98, of16: 5, fill16: 5 },
  pink: { rgb: 0xff80c8, deep: 0xb0247a, dark: 0x301428, mid: 0xd6539f, of256: 168, of16: 5, fill16: 5 },
  grey: { rgb: 0x9c98ac, deep: 0x585664, dark: 0x1c1b22, mid: 0x7d828c, of256: 244, of16: 8, fill16: 7 },
} as const satisfies Record<Colour, Hue>;

export const TONES = {
  text: 0xe4dfd4,
  bright: 0xffffff,
  dim: PALETTE.grey.rgb,
  /** For rules and frames. It is too faint for words. */
  faint: 0x6c6682,
  /** Text on a bright fill. */
  ink: 0x14101a,
  /** The background of every screen. */
  night: 0x0f0d16,
  panel: 0x1a1724,
  /** The empty part of a bar. */
  track: 0x302b3e,
  selection: 0x3a3154,
} as const;

export type ColourName = Colour | `${'deep' | 'dark'}-${Colour}` | keyof typeof TONES;

export const NAMED: ReadonlyMap<string, number> = new Map([
  ...Object.entries(PALETTE).flatMap(([name, { rgb, deep, dark }]): [string, number][] => [
    [name, rgb],
    [`deep-${name}`, deep],
    [`dark-${name}`, dark],
  ]),
  ...Object.entries(TONES),
]);

import { Chalk, type ChalkInstance } from 'chalk';
import type { Colour } from '../../engine/index.ts';
import type { Display } from '../app-props.ts';

export type Brush = (text: string) => string;
export type Paint = Readonly<Record<Colour | 'bold' | 'inverse' | 'plain', Brush>>;

/**
 * Mid-tones, with a contrast of 3:1 or better on dark and on light backgrounds. Of the 16 basic colours only five have
 * that, so the others borrow one of those, or are drawn in the terminal's own text colour.
 */
export const PALETTE = {
  red: { hex: '#e5484d', of256: 167, of16: 'red' },
  orange: { hex: '#d46e18', of256: 166, of16: 'redBright' },
  gold: { hex: '#ad8200', of256: 136, of16: 'bold' },
  green: { hex: '#3d9a50', of256: 64, of16: 'blueBright' },
  teal: { hex: '#12998e', of256: 30, of16: 'visible' },
  blue: { hex: '#4589e8', of256: 33, of16: 'blueBright' },
  violet: { hex: '#9a6fe0', of256: 98, of16: 'magenta' },
  pink: { hex: '#d6539f', of256: 168, of16: 'magenta' },
  grey: { hex: '#7d828c', of256: 244, of16: 'gray' },
} as const satisfies Record<Colour, { hex: string; of256: number; of16: keyof ChalkInstance }>;

const [MAGENTA, BOLD, NOT_BOLD] = ['\x1b[35m', '\x1b[1m', '\x1b[22m'];

/** Many terminals draw bold in the bright colour, and bright magenta is too pale for a light background. */
const keepMagentaThin: Brush = (text) =>
  text.includes(MAGENTA) ? text.replaceAll(BOLD, '').replaceAll(NOT_BOLD, '') : text;

/** Each depth has a chalk of its own, because it differs between connections. */
export function createPaint(level: Display['colourLevel']): Paint {
  const chalk = new Chalk({ level });
  // Chalk joins all of its arguments, which would spoil `lines.map(paint.red)`.
  const brush = (style: ChalkInstance): Brush =>
    level === 0 ? String : level === 1 ? (text) => keepMagentaThin(style(text)) : (text) => style(text);
  const colours = Object.entries(PALETTE).map(([name, { hex, of256, of16 }]) => [
    name,
    brush(level === 3 ? chalk.hex(hex) : level === 2 ? chalk.ansi256(of256) : chalk[of16]),
  ]);
  return {
    ...(Object.fromEntries(colours) as Record<Colour, Brush>),
    bold: brush(chalk.bold),
    inverse: brush(chalk.inverse),
    plain: String,
  };
}

const paints = new Map<Display['colourLevel'], Paint>();

/** The same for everyone at that depth, so that what is painted for one can be kept for the others. */
export function paintFor(level: Display['colourLevel']): Paint {
  const paint = paints.get(level) ?? createPaint(level);
  paints.set(level, paint);
  return paint;
}

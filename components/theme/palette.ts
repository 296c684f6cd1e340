import { Chalk, type ChalkInstance } from 'chalk';
import type { Colour } from '../../engine/index.ts';
import type { Display } from '../app-props.ts';

export type Brush = (text: string) => string;
export type Paint = Readonly<Record<Colour | 'bold' | 'inverse' | 'plain', Brush>>;

/**
 * Mid-tones, so that one palette reads on dark and on light backgrounds. The smaller palettes are picked by eye,
 * since the nearest match is often a yellow that vanishes on white.
 */
export const PALETTE = {
  red: { hex: '#e5484d', of256: 167, of16: 'red' },
  orange: { hex: '#d46e18', of256: 166, of16: 'red' },
  gold: { hex: '#ad8200', of256: 136, of16: 'bold' },
  green: { hex: '#3d9a50', of256: 64, of16: 'green' },
  teal: { hex: '#12998e', of256: 30, of16: 'cyan' },
  blue: { hex: '#4589e8', of256: 33, of16: 'blueBright' },
  violet: { hex: '#9a6fe0', of256: 98, of16: 'magenta' },
  pink: { hex: '#d6539f', of256: 168, of16: 'magenta' },
  grey: { hex: '#7d828c', of256: 244, of16: 'gray' },
} as const satisfies Record<Colour, { hex: string; of256: number; of16: keyof ChalkInstance }>;

/** Each player has a chalk of their own, because colour depth differs between connections. */
export function createPaint(level: Display['colourLevel']): Paint {
  const chalk = new Chalk({ level });
  // Chalk joins all of its arguments, which would spoil `lines.map(paint.red)`.
  const brush =
    (style: ChalkInstance): Brush =>
    (text) =>
      style(text);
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

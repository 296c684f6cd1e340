import { Chalk, type ChalkInstance } from 'chalk';
import type { Colour } from '../../engine/index.ts';
import { type Depth, hexOf, PALETTE, TONES } from '../surface/index.ts';

export type Brush = (text: string) => string;
export type Paint = Readonly<Record<Colour | 'bright' | 'dim' | 'faint' | 'bold' | 'inverse' | 'plain', Brush>>;

function createPaint(level: 0 | 3): Paint {
  const chalk = new Chalk({ level });
  // Chalk joins all of its arguments, which would spoil `lines.map(paint.red)`.
  const brush = (style: ChalkInstance): Brush => (level === 0 ? String : (text) => style(text));
  const colours = Object.entries(PALETTE).map(([name, { rgb }]) => [name, brush(chalk.hex(hexOf(rgb)))]);
  return {
    ...(Object.fromEntries(colours) as Record<Colour, Brush>),
    bright: brush(chalk.hex(hexOf(TONES.bright))),
    dim: brush(chalk.hex(hexOf(TONES.dim))),
    faint: brush(chalk.hex(hexOf(TONES.faint))),
    bold: brush(chalk.bold),
    inverse: brush(chalk.inverse),
    plain: String,
  };
}

const [UNCOLOURED, COLOURED] = [createPaint(0), createPaint(3)];

/** Any colour is true colour until the frame is adapted, so what is painted for one player can be kept for the others. */
export const paintFor = (depth: Depth): Paint => (depth === 0 ? UNCOLOURED : COLOURED);

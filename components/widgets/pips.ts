import { type Colour, clamp } from '../../engine/index.ts';
import type { Paint } from '../theme/palette.ts';
import { repeat } from '../theme/text.ts';

const SHAPES = { round: ['●', '○'], diamond: ['◆', '◇'] } as const;

export interface Pips {
  readonly filled: number;
  readonly total: number;
  /** How many more are about to fill. */
  readonly coming?: number | undefined;
  readonly colour: Colour;
  readonly shape?: keyof typeof SHAPES | undefined;
}

/** A count that is read at a glance, such as "●●+○○". It is always `total` columns wide. */
export function pips(paint: Paint, { filled, total, coming = 0, colour, shape = 'round' }: Pips): string {
  const [full, empty] = SHAPES[shape];
  const lit = clamp(filled, 0, total);
  const next = clamp(coming, 0, total - lit);
  return (
    paint[colour](repeat(full, lit)) +
    paint.bold(paint.gold(repeat('+', next))) +
    paint.faint(repeat(empty, total - lit - next))
  );
}

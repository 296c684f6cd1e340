import type { Colour } from '../../engine/index.ts';
import type { Style, Surface } from '../surface/index.ts';
import { widthOf } from '../theme/text.ts';

export type Emphasis = 'quiet' | 'solid' | 'loud';

const STYLES: Readonly<Record<Emphasis, (colour: Colour) => Style>> = {
  quiet: (colour) => ({ fg: colour, bg: `dark-${colour}` }),
  solid: (colour) => ({ fg: 'bright', bg: `deep-${colour}` }),
  loud: (colour) => ({ fg: 'ink', bg: colour }),
};

export const badgeWidth = (text: string): number => widthOf(text) + 2;

/** A word or a number on a block of colour, or in brackets where there can be none. */
export function drawBadge(
  surface: Surface,
  x: number,
  y: number,
  text: string,
  colour: Colour,
  emphasis: Emphasis = 'solid',
): void {
  const style = STYLES[emphasis](colour);
  surface.text(x, y, `[${text}]`, { ...style, ifBare: true });
  surface.text(x + 1, y, text, { ...style, bold: true });
}

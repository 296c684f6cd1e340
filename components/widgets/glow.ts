import { type AnyColour, DEFAULT, mix, type Point, type Surface } from '../surface/index.ts';

/** Light falls off in a few steps, so that a frame stays small on the wire. */
const STEPS = 4;

export interface Glow extends Point {
  /** In rows. It reaches twice as many columns, since a cell is twice as tall as it is wide. */
  readonly radius: number;
  readonly colour: AnyColour;
  /** How much of the colour the middle takes. */
  readonly strength?: number;
}

/** Casts a pool of light on the background. */
export function drawGlow(surface: Surface, { x, y, radius, colour, strength = 0.2 }: Glow): void {
  const pool = surface.area({ x: x - 2 * radius, y: y - radius, width: 4 * radius + 1, height: 2 * radius + 1 });
  pool.recolour(({ bg }, column, row) => {
    const step = Math.ceil(STEPS * (1 - Math.hypot(column / 2 - radius, row - radius) / (radius + 0.4)));
    return step > 0 ? { bg: mix(bg === DEFAULT ? 'night' : bg, colour, (strength * step) / STEPS) } : undefined;
  });
}

import type { Picture } from '../../engine/index.ts';
import type { Acting } from './take.ts';

const PULSES = { out: 4, in: 2 } as const;

/** A figure with no pose for it shifts its weight instead: its upper part moves over by a column. */
const SWAY: Acting = {
  effect(layer) {
    layer.warp = (_x, y) => ({ x: y < layer.height * 0.6 ? -1 : 0, y: 0 });
  },
};

/** Neighbours are out of step with each other. */
export function breathOf(picture: Picture, uid: number, pulse: number): Acting | undefined {
  if ((pulse + 2 * uid) % (PULSES.out + PULSES.in) < PULSES.out) return undefined;
  return picture.poses?.breathe ? { pose: 'breathe' } : SWAY;
}

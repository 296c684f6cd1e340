import type { MapNode } from '../../engine/index.ts';
import { lookOf, type Style, type Surface } from '../surface/index.ts';
import { type Grid, middleOf } from './grid.ts';

/** The way from one room to the next. */
export interface Way {
  readonly from: MapNode;
  readonly to: MapNode;
  readonly style: Style;
  readonly isDotted: boolean;
}

const [UP, DOWN, LEFT, RIGHT] = [1, 2, 4, 8];
/** Indexed by the sides that are joined. */
const JOINTS = ' │││─╯╮┤─╰╭├─┴┬┼';

/** Where two share a cell they make one joint, in the style of the later. */
export function drawWays(surface: Surface, grid: Grid, ways: readonly Way[]): void {
  const joints = new Map<string, number>();
  for (const { from, to, style, isDotted } of ways) {
    const look = lookOf(style);
    const put = (x: number, y: number, glyph: string): void => surface.put(x, y, isDotted ? '.' : glyph, look, 1);
    const join = (x: number, y: number, sides: number): void => {
      const merged = (joints.get(`${x} ${y}`) ?? 0) | sides;
      if (!isDotted) joints.set(`${x} ${y}`, merged);
      put(x, y, JOINTS.charAt(merged));
    };
    const [behind, ahead] = [grid.placeOf(from), grid.placeOf(to)];
    const [left, start, end] = [behind.x + behind.width, middleOf(behind).y, middleOf(ahead).y];
    const step = Math.sign(end - start);
    if (step !== 0 && from.roomType !== 'START' && to.roomType !== 'FINAL') {
      const corner = step > 0 ? behind.y + behind.height : behind.y - 1;
      for (let x = left; x < ahead.x; x++) put(x, corner + step * (x - left), step > 0 ? '╲' : '╱');
      continue;
    }
    // The entrance and the boss reach every lane, by a passage with square corners.
    const turn = to.roomType === 'FINAL' ? left + 1 : left;
    for (let x = left; x < ahead.x; x++) if (x !== turn || step === 0) join(x, x < turn ? start : end, LEFT | RIGHT);
    const [back, on] = step > 0 ? [UP, DOWN] : [DOWN, UP];
    for (let y = start; step !== 0 && y !== end + step; y += step) {
      join(turn, y, (y === start ? LEFT : back) | (y === end ? RIGHT : on));
    }
  }
}

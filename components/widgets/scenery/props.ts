// Where a scenery's props go on a wall of a given size.
import { clamp, type PropDef } from '../../../engine/index.ts';
import { overlap, type Point, type Rect } from '../../surface/index.ts';
import { widest } from '../../theme/text.ts';

export interface Wall {
  readonly width: number;
  readonly height: number;
  /** Places that lights stay out of. */
  readonly keepClear: readonly Rect[];
}

export interface Placed extends Rect {
  readonly prop: PropDef;
  /** For each of its rows on the wall, the row of its picture. It is empty if there is room only for its light. */
  readonly rows: readonly number[];
}

/** The wall for which a prop's `every` and `reach` are given. */
const USUAL_HEIGHT = 10;
const HIGHEST_LIGHT = 12;
const FURTHEST_NUDGE = 12;

/** Lights are further apart on a tall wall, and carry further. */
export const scaleOf = ({ height }: Wall): number => clamp(Math.sqrt(height / USUAL_HEIGHT), 0.85, 1.8);

/** Lights hang a little above the figures, however tall the wall. */
const lightRow = (height: number): number => Math.max(height * 0.42, height - HIGHEST_LIGHT);

function rowsOf({ art = [], place, light }: PropDef, { height }: Wall): number[] {
  const rows = [...art.keys()];
  const stretched = (row: number, to: number): number[] =>
    rows.toSpliced(row, 0, ...Array<number>(Math.max(0, to - rows.length)).fill(row));
  if (place === 'pillar') return stretched(Math.floor(rows.length / 2), height);
  return place === 'ceiling' ? stretched(0, Math.round(light ? lightRow(height) : height * 0.3)) : rows;
}

function topOf({ place }: PropDef, rows: number, { height }: Wall): number {
  if (place === 'wall') return Math.max(0, Math.round(lightRow(height) - rows / 2));
  return place === 'ceiling' ? 0 : height - rows;
}

function middlesOf({ every, shift = 0, light }: PropDef, wall: Wall): number[] {
  const scale = scaleOf(wall);
  const first = wall.width / 2 + Math.round(shift * scale);
  if (!every) return [first];
  const step = Math.round(every * scale);
  // A wall that is narrower than the step could fall between two lights.
  if (light && step > wall.width && Math.abs(shift * scale) > wall.width / 2) return [wall.width / 2];
  const from = (((first % step) + step) % step) - (light ? 0 : step);
  return Array.from(
    { length: Math.ceil((wall.width - from) / step) + (light ? 0 : 1) },
    (_, index) => from + index * step,
  );
}

/** The nearest place, along the wall or else higher up, where a light is whole and in nobody's way. */
function nudged(placed: Placed, { width, keepClear }: Wall): Placed {
  const isFree = ({ x, y }: Point): boolean =>
    x >= 0 &&
    x + placed.width <= width &&
    keepClear.every((rect) => {
      const shared = overlap(rect, { ...placed, y, x: x - 1, width: placed.width + 2 });
      return shared.width * shared.height === 0;
    });
  for (let y = placed.y; y >= (placed.prop.place === 'wall' ? 0 : placed.y); y--) {
    for (let step = 0; step <= FURTHEST_NUDGE; step++) {
      const place = [placed.x + step, placed.x - step].map((x) => ({ x, y })).find(isFree);
      if (place) return { ...placed, ...place };
    }
  }
  return { ...placed, rows: [] };
}

export function placeProps(props: readonly PropDef[], wall: Wall): Placed[] {
  return props.flatMap((prop) => {
    const rows = rowsOf(prop, wall);
    const width = widest(prop.art ?? []);
    const y = topOf(prop, rows.length, wall);
    const fits = rows.length <= wall.height;
    return middlesOf(prop, wall).map((middle) => {
      const placed = { prop, rows: fits ? rows : [], x: Math.ceil(middle - width / 2), y, width, height: rows.length };
      return prop.light ? nudged(placed, wall) : placed;
    });
  });
}

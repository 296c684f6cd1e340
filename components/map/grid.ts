import { LANES, type MapGraph, type MapNode } from '../../engine/index.ts';
import { type Rect, within } from '../hooks/use-size.ts';

/** A room's size, and the blank cells between two rooms. The gap is square, so a diagonal meets both their corners. */
interface Form {
  readonly width: number;
  readonly height: number;
  readonly gap: number;
}

const SMALLEST: Form = { width: 3, height: 1, gap: 1 };
const FORMS: readonly Form[] = [
  { width: 7, height: 3, gap: 5 },
  { width: 7, height: 3, gap: 3 },
  { width: 7, height: 3, gap: 2 },
  { width: 5, height: 1, gap: 3 },
  { width: 3, height: 1, gap: 3 },
  { width: 5, height: 1, gap: 2 },
  { width: 3, height: 1, gap: 2 },
  { width: 5, height: 1, gap: 1 },
];

/** The columns that a boss's two pictures need. */
const LAIR = { small: 23, large: 40 };
const WIDEST_LAIR = 48;
const PASSAGE = 3;

/** Where the rooms go. Floors run left to right, so that a whole dungeon fits without scrolling. */
export interface Grid {
  readonly chart: Rect;
  readonly isSmallest: boolean;
  /** Beyond the last floor, where the boss waits. */
  readonly lair: Rect;
  /** The boss's room is the plate that it stands on. */
  placeOf(node: MapNode): Rect;
}

export function gridFor({ nodes }: MapGraph, area: Rect, plateWidth: number): Grid {
  const floors = Math.max(1, ...nodes.map(({ height }) => height)) - 1;
  // The entrance stands a column further off, for the passage that leads from it to every lane.
  const widthOf = ({ width, gap }: Form): number => 1 + floors * (width + gap) + width + PASSAGE;
  const heightOf = ({ height, gap }: Form): number => (LANES - 1) * (height + gap) + height;
  const fits = (form: Form): boolean =>
    heightOf(form) <= area.height && widthOf(form) + LAIR[form.height + form.gap > 3 ? 'large' : 'small'] <= area.width;
  const form = FORMS.find(fits) ?? SMALLEST;
  const whole = within(area, widthOf(form) + WIDEST_LAIR, heightOf(form));
  const chart = { ...whole, width: widthOf(form) };
  const lair = { ...area, x: chart.x + chart.width, width: whole.width - chart.width };
  const { width, height, gap } = form;
  return {
    chart,
    isSmallest: form === SMALLEST,
    lair,
    placeOf(node) {
      const y = chart.y + node.lane * (height + gap);
      if (node.roomType === 'FINAL') return { ...within(lair, plateWidth, 1), y: y + (height >> 1), height: 1 };
      return { x: chart.x + Math.min(node.height, 1) + node.height * (width + gap), y, width, height };
    },
  };
}

export const middleOf = ({ x, y, width, height }: Rect): Pick<Rect, 'x' | 'y'> => ({
  x: x + (width >> 1),
  y: y + (height >> 1),
});

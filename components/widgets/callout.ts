import { clamp, sum } from '../../engine/index.ts';
import { overlap, type Point, type Rect, type Surface, TEXTURE } from '../surface/index.ts';
import { badgeWidth, drawBadge } from './badge.ts';

/** A part of a screen that can be pointed at. */
export interface Part {
  readonly name: string;
  /** Whatever is drawn in here. */
  readonly area: Rect;
}

/** To cover a cell of another label is as bad as to cover this many of the screen's. */
const COST_OF_A_LABEL = 100;

/** The cells of an area that hold more than scenery. */
function inkIn(surface: Surface, area: Rect): Point[] {
  return surface
    .area(area)
    .rows()
    .flatMap((row, y) =>
      row.flatMap(({ glyph, attributes }, x) =>
        glyph === ' ' || attributes & TEXTURE ? [] : [{ x: area.x + x, y: area.y + y }],
      ),
    );
}

function boundsOf(points: readonly Point[]): Rect {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) + 1 - x, height: Math.max(...ys) + 1 - y };
}

type Label = Rect & { readonly text: string };

/** Beside the thing, on each of its rows from the last, and then over and under it. */
function labelsAround(surface: Surface, { x, y, width, height }: Rect, name: string): Label[] {
  const size = { width: badgeWidth(`◀ ${name}`), height: 1 };
  const middle = clamp(x + Math.floor((width - size.width) / 2), 0, surface.width - size.width);
  const rows = Array.from({ length: height }, (_, up) => y + height - 1 - up);
  return [
    ...rows.flatMap((row) => [
      { ...size, x: x + width + 2, y: row, text: `◀ ${name}` },
      { ...size, x: x - size.width - 2, y: row, text: `${name} ▶` },
    ]),
    ...[middle, x, x + width - size.width].flatMap((column) => [
      { ...size, x: column, y: y - 1, text: `▼ ${name}` },
      { ...size, x: column, y: y + height, text: `▲ ${name}` },
    ]),
  ].filter((it) => it.x >= 0 && it.x + it.width <= surface.width && it.y >= 0 && it.y < surface.height - 1);
}

/** Sets each part's name beside it, where that hides least. A part in which nothing is drawn gets none. */
export function drawCallouts(surface: Surface, parts: readonly Part[]): void {
  const labels: Label[] = [];
  const shared = (one: Rect, other: Rect): number => {
    const { width, height } = overlap(one, other);
    return Math.max(0, width) * Math.max(0, height);
  };
  const costOf = (label: Label): number =>
    inkIn(surface, label).length + COST_OF_A_LABEL * sum(labels.map((it) => shared(it, label)));
  for (const { name, area } of parts) {
    const ink = inkIn(surface, area);
    const choices = ink.length > 0 ? labelsAround(surface, boundsOf(ink), name) : [];
    const [best] = choices.map((label) => ({ label, cost: costOf(label) })).sort((a, b) => a.cost - b.cost);
    if (best) labels.push(best.label);
  }
  for (const { x, y, text } of labels) drawBadge(surface, x, y, text, 'green', 'loud');
}

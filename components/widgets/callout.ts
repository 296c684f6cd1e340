import { clamp, sum } from '../../engine/index.ts';
import type { Part } from '../hooks/use-parts.ts';
import { BOLD, overlap, type Point, type Rect, type Surface, TEXTURE } from '../surface/index.ts';
import { badgeWidth, drawBadge } from './badge.ts';

/** What it costs for a label to cover one cell of each of these. Anything else that is drawn costs 1. */
const COSTS = { label: 1000, otherPart: 20, digit: 20, bold: 5 } as const;
/** A part as tall as this may wear its name. */
const TALL = 5;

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

function touches(one: Rect, other: Rect): boolean {
  const { width, height } = overlap(one, other);
  return width > 0 && height > 0;
}

type Label = Rect & { readonly text: string };

/** In order of preference: beside the thing, over or under it, and on it. */
function labelsAround(surface: Surface, { x, y, width, height }: Rect, name: string): Label[] {
  const size = { width: badgeWidth(`◀ ${name}`), height: 1 };
  const middle = { x: x + Math.floor((width - size.width) / 2), y: y + Math.floor(height / 2) };
  const rows = Array.from({ length: height }, (_, row) => y + row).sort(
    (one, other) => Math.abs(one - middle.y) - Math.abs(other - middle.y),
  );
  const columns = width > size.width ? [middle.x, x, x + width - size.width] : [x];
  return [
    ...rows.flatMap((row) => [
      { ...size, x: x + width + 2, y: row, text: `◀ ${name}` },
      { ...size, x: x - size.width - 2, y: row, text: `${name} ▶` },
    ]),
    ...columns.flatMap((column) => {
      const place = { ...size, x: clamp(column, 0, surface.width - size.width) };
      return [
        { ...place, y: y - 1, text: `▼ ${name}` },
        { ...place, y: y + height, text: `▲ ${name}` },
      ];
    }),
    ...(height >= TALL ? rows.map((row) => ({ ...size, x: middle.x, y: row, text: ` ${name} ` })) : []),
  ].filter((it) => it.x >= 0 && it.x + it.width <= surface.width && it.y >= 0 && it.y < surface.height);
}

/** Sets each part's name beside it, where that hides least. A part in which nothing is drawn gets none. */
export function drawCallouts(surface: Surface, parts: readonly Part[], selected?: Part): void {
  const labels: (Label & { readonly part: Part })[] = [];
  const costOf = (label: Label, own: Part): number => {
    const others = parts.filter((part) => part !== own);
    const covered = inkIn(surface, label).map(({ x, y }) => {
      if (others.some(({ area }) => touches(area, { x, y, width: 1, height: 1 }))) return COSTS.otherPart;
      const { glyph, attributes } = surface.cell(x, y);
      return /\d/.test(glyph) ? COSTS.digit : attributes & BOLD ? COSTS.bold : 1;
    });
    return sum(covered) + COSTS.label * labels.filter((it) => touches(it, label)).length;
  };
  for (const part of parts) {
    const { name, area } = part;
    const ink = inkIn(surface, area);
    const choices = ink.length > 0 ? labelsAround(surface, boundsOf(ink), name) : [];
    const [best] = choices.map((label) => ({ label, cost: costOf(label, part) })).sort((a, b) => a.cost - b.cost);
    if (best) labels.push({ ...best.label, part });
  }
  for (const { x, y, text, part } of labels)
    drawBadge(surface, x, y, text, part === selected ? 'gold' : 'green', 'loud');
}

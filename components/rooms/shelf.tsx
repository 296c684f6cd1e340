import type { ReactNode } from 'react';
import { type Colour, sum } from '../../engine/index.ts';
import { type Binding, DIGITS } from '../hooks/use-keys.ts';
import { useClicks } from '../hooks/use-mouse.ts';
import { type Rect, useSize } from '../hooks/use-size.ts';
import { Draw, type Surface } from '../surface/index.ts';
import { badgeWidth, drawBadge } from '../widgets/badge.ts';
import { cardSizeFor } from '../widgets/card-face.ts';
import { Cursor } from '../widgets/print.tsx';
import { shareEvenly } from '../widgets/regions.ts';
import { drawWare, narrowestWare, type Ware } from './wares.ts';

/** Some of a screen's choices. */
interface ChoicesProps {
  readonly area: Rect;
  /** The place of the first of them among all the screen's choices. */
  readonly first: number;
  readonly cursor: number;
  readonly onClick: (index: number) => void;
}

/** The menu listens for these itself. They are here to be listed. */
export const shelfKeys = (verb: string): Binding[] => [
  { keys: [], hint: ['←→', 'choose'] },
  { keys: [], hint: ['Enter', verb] },
];

/** For the count of those on other pages. */
const MORE_WIDTH = 3;

/** The page that holds the selection, as the index of its first and of the one after its last. */
function pageOf(widths: readonly number[], room: number, selected: number): [number, number] {
  if (sum(widths) <= room) return [0, widths.length];
  let start = 0;
  for (let end = 1; end < widths.length; end++) {
    if (sum(widths.slice(start, end + 1)) <= room - MORE_WIDTH) continue;
    if (selected < end) return [start, end];
    start = end;
  }
  return [start, widths.length];
}

function inRow(area: Rect, widths: readonly number[], gap: number): Rect[] {
  const left = area.x + ((area.width - sum(widths) - gap * (widths.length - 1)) >> 1);
  return widths.map((width, index) => ({ ...area, x: left + sum(widths.slice(0, index)) + gap * index, width }));
}

/** Wares side by side. Those that do not fit are counted, and the selection brings them into sight. */
export function Shelf({
  area,
  wares,
  first,
  cursor,
  onClick,
}: ChoicesProps & { readonly wares: readonly Ware[] }): ReactNode {
  const wanted = cardSizeFor(useSize()).width;
  const isHere = cursor >= first && cursor < first + wares.length;
  const [start, end] = pageOf(wares.map(narrowestWare), area.width, isHere ? cursor - first : 0);
  const shown = wares.slice(start, end);
  const unseen = wares.length - shown.length;
  const row = { ...area, width: area.width - (unseen && MORE_WIDTH) };
  const least = shown.map(narrowestWare);
  const extra = shareEvenly(
    row.width - sum(least),
    least.map((width) => wanted - width),
  );
  const widths = least.map((width, index) => Math.min(row.width, width + (extra[index] ?? 0)));
  const places = inRow(row, widths, Math.min(2, Math.floor((row.width - sum(widths)) / shown.length)));
  const offset = first + start;
  useClicks(places, (index) => onClick(offset + index));

  const selected = places[cursor - offset];
  const draw = (surface: Surface): void => {
    for (const [index, ware] of shown.entries()) {
      const place = places[index] ?? row;
      drawWare(surface, place, ware, { hotkey: DIGITS[offset + index], isSelected: place === selected });
    }
    if (unseen > 0)
      surface.text(row.x + row.width, row.y + (row.height >> 1), `+${unseen}`, { fg: 'bright', bold: true });
  };
  return (
    <>
      <Draw>{draw}</Draw>
      {selected && <Cursor x={selected.x} y={selected.y} />}
    </>
  );
}

export interface Button {
  readonly label: string;
  readonly colour: Colour;
}

/** The choices that are no thing, such as leaving, in one row. */
export function Buttons({
  area,
  buttons,
  first,
  cursor,
  onClick,
}: ChoicesProps & { readonly buttons: readonly Button[] }): ReactNode {
  const labels = buttons.map(({ label }, index) => [DIGITS[first + index], label].filter(Boolean).join(' '));
  // Each has a column before it for the marker.
  const places = inRow(
    area,
    labels.map((label) => badgeWidth(label) + 1),
    0,
  );
  useClicks(places, (index) => onClick(first + index));

  const selected = places[cursor - first];
  const draw = (surface: Surface): void => {
    for (const [index, place] of places.entries()) {
      const colour = buttons[index]?.colour ?? 'grey';
      drawBadge(surface, place.x + 1, place.y, labels[index] ?? '', colour, place === selected ? 'loud' : 'quiet');
    }
    if (selected) surface.text(selected.x, selected.y, '▸', { fg: 'bright' });
  };
  return (
    <>
      <Draw>{draw}</Draw>
      {selected && <Cursor x={selected.x} y={selected.y} />}
    </>
  );
}

import type { Paint } from '../theme/palette.ts';
import { boxed } from '../theme/text.ts';

/** Something to glance at beside a screen's own business. */
export interface Panel {
  readonly title: string;
  /** Its lines at a width, in one or more wordings, the fullest first. */
  readonly wordings: (width: number) => readonly (readonly string[])[];
}

/** Frames each panel and adds it to the shortest column. One that cannot be whole there is left out. */
export function stackPanels(
  paint: Paint,
  panels: readonly Panel[],
  begun: readonly (readonly string[])[],
  width: number,
  rows: number,
): string[][] {
  const columns = begun.map((lines) => [...lines]);
  for (const { title, wordings } of panels) {
    const [shortest = []] = columns.toSorted((a, b) => a.length - b.length);
    const lines = wordings(width - 4).find(({ length }) => length > 0 && shortest.length + length + 2 <= rows);
    if (lines) shortest.push(...boxed(paint.bold(title), lines, width, paint.faint));
  }
  return columns.filter(({ length }) => length > 0);
}

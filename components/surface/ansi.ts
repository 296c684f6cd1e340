import { DEFAULT } from './colour.ts';
import { changeLook } from './colour-codes.ts';
import { PLAIN, showsOnSpaces } from './look.ts';
import type { Surface } from './surface.ts';

/** Each row as text with colour codes, without the blanks at its end. */
export function toAnsi(surface: Surface): string[] {
  return surface.rows().map((row) => {
    const last = row.findLastIndex(
      ({ glyph, bg, attributes }) => glyph !== ' ' || bg !== DEFAULT || showsOnSpaces(attributes),
    );
    const cells = row.slice(0, last + 1);
    const text = cells.map((cell, x) => changeLook(cells[x - 1] ?? PLAIN, cell) + cell.glyph).join('');
    return text + changeLook(cells.at(-1) ?? PLAIN, PLAIN);
  });
}

import stringWidth from 'string-width';
import type { ArtLimit } from '../content/art-limits.ts';
import type { DroidDef } from '../content/schemas/items.ts';
import type { Flaws } from './flaw.ts';

type Pictures<Picture> = { readonly art: Picture; readonly largeArt?: Picture | undefined };

/** Widths are in terminal columns: a wide character takes two, and an accent none. */
export function* checkArt(entry: Pictures<readonly string[]>, limits: Pictures<ArtLimit>): Flaws {
  for (const field of ['art', 'largeArt'] as const) {
    const [rows, limit] = [entry[field], limits[field]];
    if (!rows || !limit) continue;
    if (rows.length > limit.rows) {
      const message = `The art is ${rows.length} rows tall, and does not fit.`;
      yield { path: [field], message, suggestion: `Keep it to ${limit.rows} rows.` };
    }
    for (const [index, row] of rows.entries()) {
      const width = stringWidth(row);
      if (width <= limit.columns) continue;
      const message = `This row of art is ${width} columns wide, and does not fit.`;
      yield { path: [field, index], message, suggestion: `Keep it to ${limit.columns} columns.` };
    }
  }
}

export function* checkEye({ eye }: DroidDef): Flaws {
  if (stringWidth(eye) === 1) return;
  yield { path: ['eye'], message: 'The eye does not fit its socket.', suggestion: 'Use a character one column wide.' };
}

import stringWidth from 'string-width';
import type { ArtLimit } from '../content/art-limits.ts';
import type { Picture } from '../content/schemas/art.ts';
import type { DroidDef } from '../content/schemas/items.ts';
import type { Path } from '../content/walk.ts';
import type { Flaws } from './flaw.ts';

interface Limits {
  readonly art: ArtLimit;
  readonly largeArt?: ArtLimit;
}

/** Widths are in terminal columns: a wide character takes two, and an accent none. */
function* checkSize(rows: readonly string[], limit: ArtLimit, path: Path): Flaws {
  if (rows.length > limit.rows) {
    const message = `The art is ${rows.length} rows tall, and does not fit.`;
    yield { path, message, suggestion: `Keep it to ${limit.rows} rows.` };
  }
  for (const [index, row] of rows.entries()) {
    const width = stringWidth(row);
    if (width <= limit.columns) continue;
    const message = `This row of art is ${width} columns wide, and does not fit.`;
    yield { path: [...path, index], message, suggestion: `Keep it to ${limit.columns} columns.` };
  }
}

export function* checkArt(picture: Picture, limits: Limits, path: Path = []): Flaws {
  for (const field of ['art', 'largeArt'] as const) {
    const [rows, limit] = [picture[field], limits[field]];
    if (rows && limit) yield* checkSize(rows, limit, [...path, field]);
  }
  for (const [name, pose] of Object.entries(picture.poses ?? {})) yield* checkArt(pose, limits, ['poses', name]);
}

export function* checkEye({ eye }: DroidDef): Flaws {
  if (stringWidth(eye) === 1) return;
  yield { path: ['eye'], message: 'The eye does not fit its socket.', suggestion: 'Use a character one column wide.' };
}

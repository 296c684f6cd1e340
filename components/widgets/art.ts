import type { Colour } from '../../engine/index.ts';
import type { Paint } from '../theme/palette.ts';
import { widest } from '../theme/text.ts';

export interface Pictured {
  readonly colour: Colour;
  readonly art: readonly string[];
  readonly largeArt?: readonly string[] | undefined;
}

/** The larger picture if there is room for it. */
export function artFor({ art, largeArt }: Pictured, columns: number, rows: number): readonly string[] {
  return largeArt && largeArt.length <= rows && widest(largeArt) <= columns ? largeArt : art;
}

export function paintArt(paint: Paint, subject: Pictured | undefined, columns: number, rows: number): string[] {
  return subject ? artFor(subject, columns, rows).map((line) => paint[subject.colour](line)) : [];
}

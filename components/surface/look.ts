import { type AnyColour, type CellColour, colourOf, DEFAULT } from './colour.ts';

export const BOLD = 1;
export const DIM = 2;
export const ITALIC = 4;
export const UNDERLINE = 8;
export const INVERSE = 16;

const ATTRIBUTES = Object.entries({ bold: BOLD, dim: DIM, italic: ITALIC, underline: UNDERLINE, inverse: INVERSE });

/** All of a cell but its glyph. */
export interface Look {
  readonly fg: CellColour;
  readonly bg: CellColour;
  /** The sum of those that are on, such as `BOLD`. */
  readonly attributes: number;
}

export const PLAIN: Look = { fg: DEFAULT, bg: DEFAULT, attributes: 0 };

/** A look as drawing code writes it. With no `bg`, the background beneath is kept. */
export interface Style {
  readonly fg?: AnyColour | undefined;
  readonly bg?: AnyColour | undefined;
  readonly bold?: boolean | undefined;
  readonly dim?: boolean | undefined;
  readonly italic?: boolean | undefined;
  readonly underline?: boolean | undefined;
  readonly inverse?: boolean | undefined;
}

export const lookOf = ({ fg = DEFAULT, bg = DEFAULT, bold, dim, italic, underline, inverse }: Style): Look => ({
  fg: colourOf(fg),
  bg: colourOf(bg),
  attributes:
    (bold ? BOLD : 0) | (dim ? DIM : 0) | (italic ? ITALIC : 0) | (underline ? UNDERLINE : 0) | (inverse ? INVERSE : 0),
});

export const attributeNames = (attributes: number): string[] =>
  ATTRIBUTES.flatMap(([name, bit]) => (attributes & bit ? name : []));

/** Without these, a space shows nothing but its background. */
export const showsOnSpaces = (attributes: number): boolean => (attributes & (UNDERLINE | INVERSE)) !== 0;

import { type AnyColour, type CellColour, colourOf, DEFAULT } from './colour.ts';

export const BOLD = 1;
export const DIM = 2;
export const ITALIC = 4;
export const UNDERLINE = 8;
export const INVERSE = 16;
/** These two are for `adapt`, and never reach a terminal. `Style` says what they mean. */
export const TEXTURE = 32;
export const IF_BARE = 64;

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
  /** Decoration. It keeps a cell clear of all else, and shows only on the game's own background. */
  readonly texture?: boolean | undefined;
  /** The glyph shows only where `bg` cannot, as brackets do for a badge. */
  readonly ifBare?: boolean | undefined;
}

export const lookOf = ({ fg = DEFAULT, bg = DEFAULT, ...style }: Style): Look => ({
  fg: colourOf(fg),
  bg: colourOf(bg),
  attributes:
    (style.bold ? BOLD : 0) |
    (style.dim ? DIM : 0) |
    (style.italic ? ITALIC : 0) |
    (style.underline ? UNDERLINE : 0) |
    (style.inverse ? INVERSE : 0) |
    (style.texture ? TEXTURE : 0) |
    (style.ifBare ? IF_BARE : 0),
});

export const attributeNames = (attributes: number): string[] =>
  ATTRIBUTES.flatMap(([name, bit]) => (attributes & bit ? name : []));

/** Without these, a space shows nothing but its background. */
export const showsOnSpaces = (attributes: number): boolean => (attributes & (UNDERLINE | INVERSE)) !== 0;

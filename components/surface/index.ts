export { type Abilities, adapt } from './adapt.ts';
export { toAnsi } from './ansi.ts';
export { type Cell, Cells, RIGHT_HALF } from './cells.ts';
export {
  type AnyColour,
  type CellColour,
  colourOf,
  contrastOf,
  DEFAULT,
  hexOf,
  indexOf,
  mix,
  nameOf,
  rgbOf,
} from './colour.ts';
export { codesBetween } from './colour-codes.ts';
export { type Depth, familyOf } from './depth.ts';
export { Draw } from './draw.tsx';
export * from './effects.ts';
export { overlap, type Point, type Rect } from './geometry.ts';
export { isCommon } from './glyphs.ts';
export { Layer } from './layer.ts';
export * from './look.ts';
export { type ColourName, PALETTE, TONES } from './palette.ts';
export { type Recolouring, type Sprite, Surface } from './surface.ts';
export { drawnBy, drawTree } from './tree.ts';
export { widthOf, wrap } from './wrap.ts';

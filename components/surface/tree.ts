// Turns Ink's tree into cells. Ink has laid the boxes out, and a component's drawing hangs on the ref of one.
import { type DOMElement, measureElement } from 'ink';
import type { AnyColour } from './colour.ts';
import type { Rect } from './geometry.ts';
import { NAMED } from './palette.ts';
import { Surface } from './surface.ts';
import { widthOf, wrap } from './wrap.ts';

/** It is given the inside of the enclosing box. What its own box holds is drawn only if it calls `drawChildren`. */
export type Drawing = (surface: Surface, drawChildren: (on: Surface) => void) => void;

const drawings = new WeakMap<DOMElement, Drawing>();

/** The ref for a `Box` that is to be drawn in this way. */
export const drawnBy =
  (drawing: Drawing) =>
  (box: DOMElement | null): void =>
    void (box && drawings.set(box, drawing));

type BoxStyle = DOMElement['style'];

/** Clockwise from the top left corner. A style that is not here is drawn as `single`. */
const BORDERS: Readonly<Record<string, string>> = {
  single: '┌─┐│┘└',
  round: '╭─╮│╯╰',
  double: '╔═╗║╝╚',
  bold: '┏━┓┃┛┗',
};

/** A box's colours are the palette's names or '#rrggbb'. */
const colourIn = (name = ''): AnyColour | undefined =>
  name.startsWith('#') || NAMED.has(name) ? (name as AnyColour) : undefined;

function bordersOf({ borderStyle, borderTop, borderRight, borderBottom, borderLeft }: BoxStyle): Sides {
  const side = (isOn = true): number => (borderStyle && isOn ? 1 : 0);
  return { top: side(borderTop), right: side(borderRight), bottom: side(borderBottom), left: side(borderLeft) };
}

function paddingOf(style: BoxStyle): Sides {
  const { padding = 0, paddingX = padding, paddingY = padding } = style;
  const { paddingTop = paddingY, paddingRight = paddingX, paddingBottom = paddingY, paddingLeft = paddingX } = style;
  return { top: paddingTop, right: paddingRight, bottom: paddingBottom, left: paddingLeft };
}

type Sides = Readonly<Record<'top' | 'right' | 'bottom' | 'left', number>>;

const inset = ({ x, y, width, height }: Rect, { top, right, bottom, left }: Sides): Rect => ({
  x: x + left,
  y: y + top,
  width: width - left - right,
  height: height - top - bottom,
});

function drawBorder(box: Surface, style: BoxStyle): void {
  const glyphs = BORDERS[String(style.borderStyle)] ?? BORDERS.single ?? '';
  const [topLeft = '', across = '', topRight = '', down = '', bottomRight = '', bottomLeft = ''] = glyphs;
  const { top, right, bottom, left } = bordersOf(style);
  const look = { fg: colourIn(style.borderColor), dim: style.borderDimColor };
  const rule = (first: string, last: string): string =>
    first.repeat(left) + across.repeat(Math.max(0, box.width - left - right)) + last.repeat(right);
  const side = `${down}\n`.repeat(box.height);
  if (left) box.text(0, 0, side, look);
  if (right) box.text(box.width - 1, 0, side, look);
  if (top) box.text(0, 0, rule(topLeft, topRight), look);
  if (bottom) box.text(0, box.height - 1, rule(bottomLeft, bottomRight), look);
}

const textIn = ({ childNodes }: DOMElement): string =>
  childNodes.map((child) => (child.nodeName === '#text' ? child.nodeValue : textIn(child))).join('');

function drawText(box: Surface, text: string): void {
  const lines = text.split('\n').flatMap((line) => (widthOf(line) > box.width ? wrap(line, box.width) : line));
  box.text(0, 0, lines.join('\n'));
}

/** `window` counts from the window's corner, as Ink's measurements do. */
function drawBox(box: DOMElement, window: Surface): void {
  const { style, childNodes } = box;
  if (style.display === 'none' || childNodes.length + Number(hasPaint(style)) === 0) return;
  const rect = measureElement(box);
  if (style.textWrap) {
    drawText(window.at(rect), textIn(box));
    return;
  }
  if (style.backgroundColor) window.at(rect).fill({ bg: colourIn(style.backgroundColor) });
  if (style.borderStyle) drawBorder(window.at(rect), style);
  const within = inset(rect, bordersOf(style));
  const isClipped = style.overflowX === 'hidden' || style.overflowY === 'hidden';
  drawChildren(box, isClipped ? clipped(window, within) : window, inset(within, paddingOf(style)));
}

const hasPaint = ({ backgroundColor, borderStyle }: BoxStyle): boolean => Boolean(backgroundColor || borderStyle);

/** The same coordinates, but nothing is drawn outside `rect`. */
const clipped = (surface: Surface, rect: Rect): Surface =>
  surface.area(rect).at({ x: -rect.x, y: -rect.y, width: surface.width, height: surface.height });

function drawChildren(box: DOMElement, window: Surface, content: Rect): void {
  const inside = window.at(content);
  for (const child of box.childNodes) {
    if (child.nodeName === '#text') continue;
    const drawing = drawings.get(child);
    if (!drawing) drawBox(child, window);
    else
      drawing(inside, (on) => drawChildren(child, on.at({ ...window.bounds, x: -content.x, y: -content.y }), content));
  }
}

/** Draws all that a box holds, in the order of the tree. */
export function drawTree(root: DOMElement, width: number, height: number): Surface {
  const window = Surface.blank(width, height);
  drawBox(root, window);
  return window;
}

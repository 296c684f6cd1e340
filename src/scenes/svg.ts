import {
  BOLD,
  type Cell,
  DEFAULT,
  DIM,
  hexOf,
  INVERSE,
  ITALIC,
  RIGHT_HALF,
  type Surface,
  UNDERLINE,
} from '../../components/surface/index.ts';
import type { Size } from '../terminal/size.ts';
import { CELL, shapeOf } from './svg-shapes.ts';

export const MARGIN = 14;
export const PAPER = '#18181c';
const INK = '#d0d0d4';
const FONTS = 'DejaVu Sans Mono, Menlo, Consolas, monospace';

const TEXT_STYLES = [
  [BOLD, ' font-weight="bold"'],
  [DIM, ' opacity="0.6"'],
  [ITALIC, ' font-style="italic"'],
  [UNDERLINE, ' text-decoration="underline"'],
] as const;

export const escapeXml = (text: string): string =>
  text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');

export function coloursOf({ fg, bg, attributes }: Cell): { readonly ink: string; readonly paper: string } {
  const [ink, paper] = [fg === DEFAULT ? INK : hexOf(fg), bg === DEFAULT ? PAPER : hexOf(bg)];
  return attributes & INVERSE ? { ink: paper, paper: ink } : { ink, paper };
}

export const styleOf = (cell: Cell): string =>
  `fill="${coloursOf(cell).ink}"${TEXT_STYLES.map(([bit, style]) => (cell.attributes & bit ? style : '')).join('')}`;

/** How many cells from this one on can be one piece of text: ASCII of one style, with single spaces between words. */
function phraseLength(row: readonly Cell[], from: number): number {
  const continues = (cell: Cell | undefined): boolean =>
    cell !== undefined && /^[!-~]$/.test(cell.glyph) && styleOf(cell) === styleOf(row[from] as Cell);
  let end = from;
  while (continues(row[end]) || (end > from && row[end]?.glyph === ' ' && continues(row[end + 1]))) end++;
  return end - from;
}

function drawRow(row: readonly Cell[], y: number): string {
  const backgrounds = new Map<string, string>();
  const shapes = new Map<string, string>();
  const texts: string[] = [];
  let writtenUpTo = 0;
  for (const [column, cell] of row.entries()) {
    const x = MARGIN + column * CELL.width;
    const { ink, paper } = coloursOf(cell);
    const behind = paper !== PAPER && shapeOf('█', paper, x, y);
    if (behind) backgrounds.set(behind.attributes, (backgrounds.get(behind.attributes) ?? '') + behind.path);
    if (column < writtenUpTo || cell.glyph.trim() === '') continue;

    const shape = shapeOf(cell.glyph, ink, x, y);
    if (shape) {
      shapes.set(shape.attributes, (shapes.get(shape.attributes) ?? '') + shape.path);
      continue;
    }
    // Each piece is given its place and its length, so that the columns line up in any font.
    const length = phraseLength(row, column);
    writtenUpTo = column + (length || (row[column + 1]?.glyph === RIGHT_HALF ? 2 : 1));
    const text = row.slice(column, writtenUpTo).map(({ glyph }) => glyph);
    const fit = length > 1 ? ` textLength="${length * CELL.width}"` : '';
    texts.push(`<text x="${x}" y="${y + CELL.baseline}"${fit} ${styleOf(cell)}>${escapeXml(text.join(''))}</text>`);
  }
  return [
    ...[...backgrounds, ...shapes].map(([attributes, path]) => `<path ${attributes} d="${path}"/>`),
    ...texts,
  ].join('');
}

/** A dark terminal of this size, around what is drawn in it. */
export function inWindow({ columns, rows }: Size, title: string, elements: readonly string[]): string {
  const [width, height] = [columns * CELL.width + 2 * MARGIN, rows * CELL.height + 2 * MARGIN];
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-family="${FONTS}" font-size="15" stroke-linecap="square" shape-rendering="crispEdges">`,
    `<title>${title}</title>`,
    `<rect width="${width}" height="${height}" rx="10" fill="${PAPER}"/>`,
    ...elements,
    '</svg>',
  ].join('\n');
}

/** The cells as a dark terminal would draw them. */
export function toSvg(surface: Surface): string {
  const rows = surface.rows().map((row, index) => drawRow(row, MARGIN + index * CELL.height));
  return inWindow({ columns: surface.width, rows: surface.height }, 'A screen of Grudgekeep', rows);
}

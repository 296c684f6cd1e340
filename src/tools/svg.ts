import type { IBufferCell, Terminal } from '@xterm/headless';

const CELL = { width: 9, height: 18, baseline: 14 };
const MARGIN = 14;
const PAPER = '#18181c';
const INK = '#d0d0d4';

/** Blocks and borders are drawn as shapes, since fonts leave gaps between them. */
const SHADES = new Map(Object.entries({ '█': 1, '▒': 0.55, '░': 0.25 }));
/** The arms of each border: up, down, left and right. */
const BORDERS = new Map(
  Object.entries({
    '─': 'lr',
    '│': 'ud',
    '╭': 'dr',
    '╮': 'dl',
    '╰': 'ur',
    '╯': 'ul',
    '┌': 'dr',
    '┐': 'dl',
    '└': 'ur',
    '┘': 'ul',
    '┬': 'dlr',
    '┴': 'ulr',
  }),
);
const HEAVY_BORDERS = new Map(Object.entries({ '═': 'lr', '║': 'ud', '╔': 'dr', '╗': 'dl', '╚': 'ur', '╝': 'ul' }));
const ARMS = new Map(
  Object.entries({
    u: `v-${CELL.height / 2}`,
    d: `v${CELL.height / 2}`,
    l: `h-${CELL.width / 2}`,
    r: `h${CELL.width / 2}`,
  }),
);

const colourOf = (cell: IBufferCell): string =>
  cell.isFgRGB() ? `#${cell.getFgColor().toString(16).padStart(6, '0')}` : INK;

function drawCell(cell: IBufferCell, x: number, y: number): string {
  const glyph = cell.getChars().trim();
  const colour = colourOf(cell);
  const shade = SHADES.get(glyph);
  if (shade)
    return `<rect x="${x}" y="${y + 2}" width="${CELL.width}" height="${CELL.height - 4}" fill="${colour}" opacity="${shade}"/>`;
  const arms = BORDERS.get(glyph) ?? HEAVY_BORDERS.get(glyph);
  if (arms) {
    const path = [...arms].map((arm) => `M${x + CELL.width / 2} ${y + CELL.height / 2}${ARMS.get(arm)}`).join('');
    return `<path d="${path}" stroke="${colour}"${HEAVY_BORDERS.has(glyph) ? ' stroke-width="3"' : ''}/>`;
  }
  const weight = cell.isBold() ? ' font-weight="bold"' : '';
  const text = glyph.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  return glyph && `<text x="${x}" y="${y + CELL.baseline}" fill="${colour}"${weight}>${text}</text>`;
}

/** Each cell is placed by itself, so that the columns line up in any font. */
export function screenToSvg({ buffer, cols, rows }: Terminal): string {
  const lines = Array.from({ length: rows }, (_, row) =>
    Array.from({ length: cols }, (_cell, column) => {
      const cell = buffer.active.getLine(row)?.getCell(column);
      return cell ? drawCell(cell, MARGIN + column * CELL.width, MARGIN + row * CELL.height) : '';
    }).join(''),
  );
  const [width, height] = [cols * CELL.width + 2 * MARGIN, rows * CELL.height + 2 * MARGIN];
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="15" stroke-linecap="square" shape-rendering="crispEdges">`,
    '<title>A battle in Grudgekeep</title>',
    `<rect width="${width}" height="${height}" rx="10" fill="${PAPER}"/>`,
    ...lines,
    '</svg>\n',
  ].join('\n');
}

// The title's picture: the keep under a red moon.
import { createCache, type Picture } from '../../engine/index.ts';
import { type CellColour, lookOf, mix, type Point, type Rect, Surface } from '../surface/index.ts';
import { drawFigure, type Figure, figureRect, type Stance } from '../widgets/figure.ts';
import { spriteOf } from '../widgets/sprites.ts';

const SKY_BANDS = 7;
const HALO_BANDS = 4;
const STARS = '·.·+·.';

/** The same for a place every time, and without pattern to the eye. */
const chanceAt = (x: number, y: number): number => Math.abs(Math.sin(x * 12.9898 + y * 78.233) * 43758.5453) % 1;

/** How many dots the far walls rise at a column: battlements, and now and then a tower. */
function skylineAt(x: number, tallest: number): number {
  const span = Math.floor(x / 7);
  const isTower = span % 3 === 1;
  return Math.round(tallest * (isTower ? 0.55 + 0.45 * chanceAt(span, 1) : 0.3)) + ((x % 7) % 2 === 0 ? 1 : 0);
}

/** In dots of half a cell, which are square. */
function paintSky(width: number, height: number, ground: number, moon: Point, radius: number): Surface {
  const sky = Surface.blank(width, height);
  const bands = Array.from({ length: SKY_BANDS }, (_, band) => mix('night', 'deep-violet', (0.6 * band) / SKY_BANDS));
  const [disc, walls] = [mix('deep-red', 'red', 0.25), mix('night', 'deep-violet', 0.12)];
  const skyline = Array.from({ length: width }, (_, x) => 2 * ground - skylineAt(x, radius));
  const dotAt = (x: number, y: number): CellColour => {
    if (y >= (skyline[x] ?? 0)) return walls;
    const away = Math.hypot(x - moon.x, y - 2 * moon.y) / radius;
    if (away < 1) return disc;
    const band = bands[Math.floor(((y >> 1) * SKY_BANDS) / ground)] ?? walls;
    const halo = Math.ceil((2 - Math.hypot(x - moon.x, (y & ~1) - 2 * moon.y) / radius) * HALO_BANDS);
    return halo > 0 ? mix(band, 'deep-red', 0.11 * Math.min(halo, HALO_BANDS)) : band;
  };
  for (let y = 0; y < ground; y++) {
    for (let x = 0; x < width; x++) {
      const [upper, lower] = [dotAt(x, 2 * y), dotAt(x, 2 * y + 1)];
      const star =
        bands.includes(lower) && lower !== walls && chanceAt(x, y) < 0.018 ? STARS[(x + y) % STARS.length] : undefined;
      const glyph = upper === lower ? (star ?? ' ') : '▀';
      sky.put(x, y, glyph, lookOf({ fg: upper === lower ? 'dim' : upper, bg: lower, texture: true }), 1);
    }
  }
  return sky;
}

const skies = createCache<Surface>(8);

/** Blacks out all that lies under a picture's outline, so that it stands against the sky. */
function drawSilhouette(surface: Surface, { x, y }: Rect, rows: readonly string[], ground: number): void {
  const width = Math.max(...rows.map(({ length }) => length));
  for (let column = 0; column < width; column++) {
    const top = rows.findIndex((row) => /[^ .*']/.test(row[column] ?? ' '));
    if (top >= 0) surface.area({ x: x + column, y: y + top, width: 1, height: ground - y - top }).fill({ bg: 'night' });
  }
}

/** `stance` is the keep's. The moon rises behind it, to one side and as far as the row `top`. */
export function drawCover(surface: Surface, keep: Figure, stance: Stance, top: number): void {
  const { width } = surface;
  const { ground } = stance;
  const radius = Math.max(4, Math.round((ground - top) * 0.8));
  const moon = { x: Math.round(stance.x - radius * 1.1), y: top + (radius >> 1) + 1 };
  const sky = skies(`${width} ${ground} ${moon.x} ${top}`, () => paintSky(width, ground, ground, moon, radius));
  surface.paste(0, 0, sky);
  drawSilhouette(surface, figureRect(keep, stance), spriteOf(keep, stance.size).rows, ground);
  drawFigure(surface, keep, stance);
}

/** Each half block becomes two whole ones. Any other glyph is only repeated. */
const doubled = (rows: readonly string[]): string[] =>
  rows.flatMap((row) =>
    [row.replaceAll('▄', ' ').replaceAll('▀', '█'), row.replaceAll('▀', ' ').replaceAll('▄', '█')].map((half) =>
      half.replace(/./gu, '$&$&'),
    ),
  );

/** The logo at the largest size that fits, which may be none. */
export function logoRows({ art = [] }: Picture, columns: number, rows: number): readonly string[] {
  const fits = (lines: readonly string[]): boolean =>
    lines.length <= rows && lines.every(({ length }) => length <= columns);
  return [doubled(art), art].find(fits) ?? [];
}

/** It cools from flame at the top to its own colour at the foot, unless it has paint of its own. */
export function drawLogo(surface: Surface, { x, y }: Point, logo: Figure, rows: readonly string[]): void {
  if (logo.paint && rows === logo.art) {
    surface.sprite(x, y, spriteOf(logo));
    return;
  }
  for (const [row, text] of rows.entries()) {
    surface.sprite(
      x,
      y + row,
      { rows: [text] },
      { fg: mix('gold', logo.colour ?? 'red', row / (rows.length - 1 || 1)) },
    );
  }
}

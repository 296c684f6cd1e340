// The title's picture: the keep under a red moon.
import { createCache, type Picture } from '../../engine/index.ts';
import { type CellColour, lookOf, mix, PLAIN, type Point, type Rect, Surface } from '../surface/index.ts';
import { type Figure, figureRect, type Stance } from '../widgets/figure.ts';
import { spriteOf } from '../widgets/sprites.ts';

const SKY_BANDS = 7;
const HALO_BANDS = 4;
const CELLS_PER_STAR = 70;
const STARS = '·.·+·.';

/** The same for a place every time, and without pattern to the eye. */
const chanceAt = (x: number, y: number): number => Math.abs(Math.sin(x * 12.9898 + y * 78.233) * 43758.5453) % 1;

/** How many dots the far walls rise at a column: battlements, and now and then a tower. */
function skylineAt(x: number, tallest: number): number {
  const span = Math.floor(x / 7);
  const isTower = span % 3 === 1;
  return Math.ceil(tallest * (isTower ? 0.55 + 0.45 * chanceAt(span, 1) : 0.3)) + ((x % 7) % 2 === 0 ? 1 : 0);
}

/** Laid in a row at a time, from the back: the sky, the moon's halo and its disc, and the far walls. */
function paintSky(width: number, ground: number, moon: Point, radius: number): Surface {
  const sky = Surface.blank(width, ground);
  // A dot is half a cell, and so is square.
  const dots = Array.from({ length: 2 * ground }, (_, y) => {
    const band = mix('night', 'deep-violet', (0.6 * Math.floor(((y >> 1) * SKY_BANDS) / ground)) / SKY_BANDS);
    const row = new Int32Array(width).fill(band);
    const circle = (reach: number, dotRow: number, colour: CellColour): void => {
      const half = Math.ceil(Math.sqrt(Math.max(0, reach ** 2 - (dotRow - 2 * moon.y + 0.5) ** 2)));
      row.fill(colour, Math.max(0, moon.x - half), moon.x + half);
    };
    for (let ring = 1; ring <= HALO_BANDS; ring++) {
      circle(radius * (2 - (ring - 1) / HALO_BANDS), y & ~1, mix(band, 'deep-red', 0.11 * ring));
    }
    circle(radius, y, mix('deep-red', 'red', 0.25));
    return row;
  });
  const walls = mix('night', 'deep-violet', 0.12);
  for (let x = 0; x < width; x++) for (const row of dots.slice(-skylineAt(x, radius))) row[x] = walls;

  let look = PLAIN;
  for (let y = 0; y < ground; y++) {
    const [uppers = [], lowers = []] = dots.slice(2 * y);
    for (let x = 0; x < width; x++) {
      const fg = uppers[x] ?? walls;
      const bg = lowers[x] ?? walls;
      if (fg !== look.fg || bg !== look.bg) look = lookOf({ fg, bg, texture: true });
      sky.put(x, y, fg === bg ? ' ' : '▀', look, 1);
    }
  }
  for (let star = 0; star < (width * ground) / CELLS_PER_STAR; star++) {
    const [x, y] = [Math.floor(chanceAt(star, 2) * width), Math.floor(chanceAt(star, 3) * (ground - radius / 2))];
    const isDark = Math.hypot(x - moon.x, 2 * (y - moon.y)) > 2 * radius;
    if (isDark) sky.text(x, y, STARS.charAt(star % STARS.length), { fg: 'dim', texture: true });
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

/** All that lies behind the keep, whose `stance` this is. The moon rises behind it, to one side and as far as the row `top`. */
export function drawNight(surface: Surface, keep: Figure, stance: Stance, top: number): void {
  const { width } = surface;
  const { ground } = stance;
  const radius = Math.max(4, Math.round((ground - top) * 0.8));
  const moon = { x: Math.round(stance.x - radius * 1.1), y: top + (radius >> 1) + 1 };
  const sky = skies(`${width} ${ground} ${moon.x} ${top}`, () => paintSky(width, ground, moon, radius));
  surface.paste(0, 0, sky);
  drawSilhouette(surface, figureRect(keep, stance), spriteOf(keep, stance.size).rows, ground);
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

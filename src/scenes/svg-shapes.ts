// Blocks and borders are drawn as shapes, since fonts leave gaps between them.

export const CELL = { width: 9, height: 18, baseline: 14 } as const;

/** Left, top, width and height, in eighths of a cell. */
type Part = readonly [number, number, number, number];

const QUADRANTS: Readonly<Record<string, Part>> = {
  a: [0, 0, 4, 4],
  b: [4, 0, 4, 4],
  c: [0, 4, 4, 4],
  d: [4, 4, 4, 4],
};
const CORNERS = {
  '▘': 'a',
  '▝': 'b',
  '▖': 'c',
  '▗': 'd',
  '▚': 'ad',
  '▞': 'bc',
  '▙': 'acd',
  '▛': 'abc',
  '▜': 'abd',
  '▟': 'bcd',
};

const BLOCKS = new Map<string, readonly Part[]>([
  ...[...'▁▂▃▄▅▆▇█'].map((glyph, index): [string, Part[]] => [glyph, [[0, 7 - index, 8, index + 1]]]),
  ...[...'▏▎▍▌▋▊▉'].map((glyph, index): [string, Part[]] => [glyph, [[0, 0, index + 1, 8]]]),
  ...[...'░▒▓'].map((glyph): [string, Part[]] => [glyph, [[0, 0, 8, 8]]]),
  ...Object.entries(CORNERS).map(([glyph, corners]): [string, Part[]] => [
    glyph,
    [...corners].map((corner) => QUADRANTS[corner] as Part),
  ]),
  ['▀', [[0, 0, 8, 4]]],
  ['▔', [[0, 0, 8, 1]]],
  ['▐', [[4, 0, 4, 8]]],
  ['▕', [[7, 0, 1, 8]]],
]);
const OPACITIES = new Map(Object.entries({ '░': 0.25, '▒': 0.5, '▓': 0.75 }));

/** By their arms (up, down, left and right): the light borders, and then the heavy or double ones. */
const BORDERS = {
  lr: ['─', '═━'],
  ud: ['│', '║┃'],
  dr: ['┌╭╒', '╔┏'],
  dl: ['┐╮╕', '╗┓'],
  ur: ['└╰╘', '╚┗'],
  ul: ['┘╯╛', '╝┛'],
  dlr: ['┬', '╦┳'],
  ulr: ['┴', '╩┻'],
  udr: ['├', '╠┣'],
  udl: ['┤', '╣┫'],
  udlr: ['┼', '╬╋'],
} as const;
const ARMS: Readonly<Record<string, string>> = {
  u: `v-${CELL.height / 2}`,
  d: `v${CELL.height / 2}`,
  l: `h-${CELL.width / 2}`,
  r: `h${CELL.width / 2}`,
};

/** Shapes that have the same attributes can share one element. */
export interface Shape {
  readonly attributes: string;
  readonly path: string;
}

/** The shape of a glyph in the cell whose corner is at `x` and `y`, or undefined for one that is left to the font. */
export function shapeOf(glyph: string, colour: string, x: number, y: number): Shape | undefined {
  const parts = BLOCKS.get(glyph);
  if (parts) {
    const [across, down] = [CELL.width / 8, CELL.height / 8];
    const opacity = OPACITIES.has(glyph) ? ` opacity="${OPACITIES.get(glyph)}"` : '';
    const boxes = parts.map(
      ([left, top, width, height]) =>
        `M${x + left * across} ${y + top * down}h${width * across}v${height * down}h-${width * across}z`,
    );
    return { attributes: `fill="${colour}"${opacity}`, path: boxes.join('') };
  }
  const border = Object.entries(BORDERS).find(([, weights]) => weights.some((glyphs) => glyphs.includes(glyph)));
  if (!border) return undefined;
  const [arms, [light]] = border;
  return {
    attributes: `stroke="${colour}"${light.includes(glyph) ? '' : ' stroke-width="3"'}`,
    path: [...arms].map((arm) => `M${x + CELL.width / 2} ${y + CELL.height / 2}${ARMS[arm]}`).join(''),
  };
}

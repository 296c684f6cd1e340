import type { Colour } from '../../engine/index.ts';
import type { AnyColour, Rect, Surface } from '../surface/index.ts';
import { repeat, widthOf } from '../theme/text.ts';

/** The corners, as they are read, and then the two lines. Only `double` differs from the rest in ASCII. */
const EDGES = { round: '╭╮╰╯─│', dashed: '╭╮╰╯╌╎', heavy: '┏┓┗┛━┃', double: '╔╗╚╝═║' } as const;
export type Edge = keyof typeof EDGES;

/** Around the whole surface. */
export function drawFrame(surface: Surface, edge: Edge, fg: AnyColour): void {
  const { width, height } = surface;
  const [topLeft, topRight, bottomLeft, bottomRight, across = '', down] = EDGES[edge];
  const rule = repeat(across, width - 2);
  for (const x of [0, width - 1]) surface.text(x, 1, repeat(`${down}\n`, height - 2), { fg });
  surface.text(0, 0, `${topLeft}${rule}${topRight}`, { fg });
  surface.text(0, height - 1, `${bottomLeft}${rule}${bottomRight}`, { fg });
}

export interface PanelLook {
  readonly title?: string | undefined;
  /** At the other end of the top edge. */
  readonly aside?: string | undefined;
  readonly colour?: Colour | undefined;
  readonly isSelected?: boolean | undefined;
}

/** Draws a filled, framed box, and returns its inside. */
export function drawPanel(surface: Surface, rect: Rect, { title, aside, colour, isSelected }: PanelLook = {}): Surface {
  const panel = surface.area(rect);
  panel.fill({ bg: 'panel' });
  drawFrame(panel, isSelected ? 'double' : 'round', colour ?? (isSelected ? 'bright' : 'faint'));
  if (title) panel.text(1, 0, ` ${title} `, { fg: colour ?? 'bright', bold: true });
  if (aside) panel.text(rect.width - widthOf(aside) - 3, 0, ` ${aside} `, { fg: 'dim' });
  return panel.area({ x: 2, y: 1, width: rect.width - 4, height: rect.height - 2 });
}

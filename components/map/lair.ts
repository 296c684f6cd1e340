import { type EnemyDef, type MapNode, sentences } from '../../engine/index.ts';
import { fileLines } from '../details/habits.ts';
import { holdingText, kitText, rivalName } from '../details/rivals.ts';
import type { Game } from '../game/game-context.ts';
import { type Rect, within } from '../hooks/use-size.ts';
import type { Surface } from '../surface/index.ts';
import type { Paint } from '../theme/palette.ts';
import { hanging, widest, withMore } from '../theme/text.ts';
import { TELL_COLOUR } from '../theme/theme.ts';
import { drawFigure, sizeToFit } from '../widgets/figure.ts';
import { drawGlow } from '../widgets/glow.ts';
import { middleOf } from './grid.ts';
import { ROOMS } from './rooms.ts';
import type { Sighting } from './sightings.ts';

const HABITS_SHOWN = 3;
const FILE_WIDTH = 22;

/** The boss stands on its plate at the end of the map, in a light of its own. */
export function drawBoss(surface: Surface, boss: EnemyDef, lair: Rect, plate: Rect): void {
  const size = sizeToFit(boss, lair.width, plate.y - lair.y);
  const { x } = middleOf(lair);
  const radius = size === 'large' ? 10 : 6;
  drawGlow(surface, { x, y: plate.y - (radius >> 1), radius, colour: 'red' });
  if (size) drawFigure(surface, boss, { x, ground: plate.y, size });
}

/** The rivals ahead and the File, in the fullest wording that fits. */
function reminders({ content, run }: Game, paint: Paint, seen: readonly Sighting[], { width, height }: Rect): string[] {
  const pink = paint[TELL_COLOUR];
  const isAhead = ({ state }: MapNode): boolean => state !== 'COMPLETED';
  const rivals = (isFull: boolean, hasKit = false): string[] =>
    seen.flatMap(({ node, fight: { rival } }) => {
      if (!rival || !isAhead(node)) return [];
      const name = paint.bold(pink(isFull ? rivalName(rival) : rival.name));
      const words = sentences([
        `${name}, floor ${node.height}.`,
        isFull && holdingText(content, rival),
        hasKit && kitText(content, rival),
      ]);
      return hanging(pink(`${ROOMS.RIVAL.glyph} `), words, width);
    });
  const marked = fileLines(content, run, paint, Math.min(width, FILE_WIDTH));
  const file = marked.length > 0 ? [paint.dim('Your File'), ...withMore(marked, HABITS_SHOWN)] : [];
  const apart = (above: string[]): string[] =>
    above.length > 0 && file.length > 0 ? [...above, '', ...file] : [...above, ...file];
  const wordings = [apart(rivals(true, true)), apart(rivals(true)), apart(rivals(false))];
  return wordings.find(({ length }) => length <= height) ?? withMore([...rivals(false), ...file], height, 'I');
}

/** What a route is chosen for, under the boss. */
export function drawReminders(surface: Surface, game: Game, paint: Paint, seen: readonly Sighting[], area: Rect): void {
  const lines = reminders(game, paint, seen, area);
  surface.text(within(area, widest(lines), Infinity).x, area.y, lines.join('\n'));
}

import { lookUp } from '../../engine/index.ts';
import type { Rect, Surface } from '../surface/index.ts';
import type { Board } from './board-props.ts';
import { hiddenIn } from './coach/unveiling.ts';
import { drawEnergy, drawPile } from './counters.ts';
import { drawEnemy } from './enemy.ts';
import { drawHand } from './hand.ts';
import { drawHero } from './hero.ts';
import type { BattleLayout } from './layout.ts';
import { fitting } from './lettering.ts';
import { drawMeters } from './meters.ts';
import { withRoomOfTheDead } from './places.ts';
import { drawDroid } from './squad.ts';

/** Where the scenery is to put nothing that could be taken for a fighter. */
export const clearings = ({ hero, droids, enemies }: BattleLayout): Rect[] =>
  [hero, ...droids, ...enemies].flatMap(({ figure, intent }, index) => (index === 0 ? [figure] : [figure, intent]));

function drawMark(surface: Surface, { situation, layout, battle: { leadingHabit } }: Board): void {
  if (!leadingHabit) return;
  const { name } = lookUp(situation.content.tells, leadingHabit);
  const { x, y, width } = layout.mark;
  surface.text(x, y, fitting([`Mark: ${name}`], width) || `Mark:\n${fitting([name], width)}`, { fg: 'dim' });
}

/** A battle from the ceiling down to the hand, for the screen that takes keys and for animation alike. */
export function drawBoard(surface: Surface, board: Board): void {
  const { layout, battle } = board;
  const hidden = hiddenIn(board.situation);
  drawHero(surface, board);
  for (const [order, droid] of battle.droids.entries()) {
    const place = layout.droids[order];
    if (place) drawDroid(surface, board, droid, place);
  }
  for (const place of layout.enemies) {
    const enemy = battle.enemies.find(({ uid }) => uid === place.uid);
    if (enemy) drawEnemy(surface, board, enemy, withRoomOfTheDead(layout, place));
  }
  if (!hidden.includes('energy')) drawEnergy(surface, board);
  if (!hidden.includes('mark')) drawMark(surface, board);
  drawMeters(surface, board);
  if (!hidden.includes('piles')) {
    drawPile(surface, layout.draw, 'Draw', battle.draw.length);
    drawPile(surface, layout.discard, 'Discard', battle.discard.length);
  }
  drawHand(surface, board);
}

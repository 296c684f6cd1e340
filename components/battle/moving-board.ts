import { lookUp, PLAYER } from '../../engine/index.ts';
import { breathOf } from '../animation/breath.ts';
import type { Playhead, Showing } from '../animation/playhead.ts';
import { drawTotal, type Total } from '../animation/running-total.ts';
import { type Acting, Take } from '../animation/take.ts';
import { type Step, stepAt } from '../animation/timeline.ts';
import type { Size } from '../hooks/use-size.ts';
import { overlap, type Rect, Surface } from '../surface/index.ts';
import type { Paint } from '../theme/palette.ts';
import { drawBoard } from './board.ts';
import type { Board } from './board-props.ts';
import { layoutFor } from './layout.ts';
import { marksOf, type Viewport } from './marks.ts';
import { heroOf } from './places.ts';

/** The board part-way through an action. It gives no verdicts, which would be out of date. */
export const boardAt = ({ situation, battle, hp }: Step, paint: Paint, size: Size): Board => ({
  situation,
  layout: layoutFor(situation, size),
  paint,
  battle,
  hp,
});

function breathing({ situation, battle }: Board, { isAwake, pulse }: Playhead, uid: number): Acting | undefined {
  const enemy = battle.enemies.find((it) => it.uid === uid);
  const picture = uid === PLAYER ? heroOf(situation) : enemy && lookUp(situation.content.enemies, enemy.id);
  return isAwake && picture ? breathOf(picture, uid, pulse) : undefined;
}

/** The hero has no intent, so the rows over its head are free, but for those of the mark. */
function drawTotalOver(surface: Surface, { layout: { hero, stage, mark } }: Board, total: Total, size: Viewport): void {
  drawTotal(surface, overlap(hero.intent, { ...stage, y: mark.y + mark.height }), total, size.hasHalfBlocks);
}

function jolt(surface: Surface, stage: Rect, columns: number): void {
  const kept = Surface.blank(stage.width, stage.height);
  kept.paste(-stage.x, -stage.y, surface);
  surface.area(stage).fill({ bg: 'night' });
  surface.area(stage).paste(columns, 0, kept);
}

/** Draws a board with all the cues that are playing. */
export function drawShowing(
  surface: Surface,
  board: Board,
  playhead: Playhead,
  showing: Showing,
  size: Viewport,
): void {
  const { timeline, cues, elapsedMs } = showing;
  const take = new Take(marksOf(timeline, board, size));
  for (const { at, ms, play } of cues) if (at <= elapsedMs && elapsedMs < at + ms) play(take, elapsedMs - at);
  take.light?.(surface);
  drawTotalOver(surface, board, stepAt(timeline, elapsedMs).total, size);
  drawBoard(surface, {
    ...board,
    figures: (uid) => take.figures.get(uid) ?? breathing(board, playhead, uid),
    cards: (uid) => take.cards.get(uid),
  });
  for (const draw of [...take.overlays, ...take.labels]) draw(surface);
  if (take.jolt !== 0) jolt(surface, board.layout.stage, take.jolt);
}

/** The board that takes keys. An action that hides nothing new is replayed in its place, and later cues play over it. */
export function drawMovingBoard(surface: Surface, board: Board, playhead: Playhead | null, size: Viewport): void {
  if (!playhead) {
    drawBoard(surface, board);
    return;
  }
  const { showing, total } = playhead;
  if (showing) {
    const { timeline, elapsedMs } = showing;
    const shown = elapsedMs < timeline.replayMs ? boardAt(stepAt(timeline, elapsedMs), board.paint, size) : board;
    drawShowing(surface, shown, playhead, showing, size);
    return;
  }
  drawTotalOver(surface, board, total, size);
  drawBoard(surface, { ...board, figures: (uid) => breathing(board, playhead, uid) });
}

import { type Content, lookUp, type Picture, type Pose, type Status, sentencesIn } from '../../engine/index.ts';
import type { Acting } from '../animation/take.ts';
import { type Holder, holdings, isStance } from '../details/words.ts';
import type { Surface } from '../surface/index.ts';
import { flow } from '../theme/flow.ts';
import { widest } from '../theme/text.ts';
import { clearBehind, drawFigure, figureRect } from '../widgets/figure.ts';
import type { Board } from './board-props.ts';
import { drawActing } from './lettering.ts';
import type { Place } from './places.ts';

// What the hero, the droids and the enemies have in common.

export function drawStanding(
  surface: Surface,
  picture: Picture,
  { size, figure }: Place,
  acting: Acting | undefined,
  { pose, isDimmed = false }: { readonly pose?: Pose | undefined; readonly isDimmed?: boolean } = {},
): void {
  if (!size) return;
  const stance = {
    x: figure.x + Math.floor(figure.width / 2),
    ground: figure.y + figure.height,
    size,
    pose: acting?.pose ?? pose,
    isDimmed,
  };
  // On a layer, the figure cannot reach the backdrop.
  if (acting?.effect) clearBehind(surface, picture, stance);
  drawActing(surface, figureRect(picture, stance), acting, (on) => drawFigure(on, picture, stance));
}

/** The HP that a bar shows, and the part of it that is just going or about to. */
export const draining = (hp: number, coming: number, acting: Acting | undefined): { hp: number; loss: number } =>
  acting?.hpFrom !== undefined && acting.hpFrom > hp
    ? { hp: acting.hpFrom, loss: acting.hpFrom - hp }
    : { hp, loss: Math.min(hp, Math.max(0, coming)) };

/** Those that change from turn to turn come before those that only lie there. */
function byUrgency(content: Content, statuses: readonly Status[], prices: readonly string[]): Status[] {
  const rankOf = ({ id }: Status): number => {
    const status = lookUp(content.statuses, id);
    const { kind, modifiers } = status;
    if (prices.includes(id) || id === content.tuning.openings?.status || isStance(status)) return 0;
    if (sentencesIn(content).has(id)) return 0;
    return kind === 'debuff' ? 1 : modifiers.damageBonus ? 2 : 3;
  };
  return statuses.toSorted((a, b) => rankOf(a) - rankOf(b));
}

/** However wide the window, more than this is a list to read, which a selection gives. */
const MOST_HELD = 4;

/** A fighter's defences and statuses, as many as fit, and a count of the rest. */
export function heldLines(board: Board, holder: Holder, { held }: Place, first: readonly string[] = []): string[] {
  const { situation, paint, adviceRows = 0 } = board;
  const { content, hand } = situation;
  const prices = hand.flatMap(({ def }) => def.price?.status ?? []);
  const all = [
    ...first,
    ...holdings(content, paint, { ...holder, statuses: byUrgency(content, holder.statuses, prices) }),
  ];
  const whole = all.filter((phrase) => widest([phrase]) <= held.width);
  for (let kept = Math.min(whole.length, MOST_HELD); kept >= 0; kept--) {
    const left = all.length - kept;
    for (const more of left > 0 ? [[`+${left} more`], [`+${left}`]] : [[]]) {
      const lines = flow([...whole.slice(0, kept), ...more.map(paint.dim)], held.width);
      if (lines.length <= held.height - adviceRows) return lines;
    }
  }
  return [];
}

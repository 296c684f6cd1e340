import { type Content, lookUp, type Picture, PLAYER, type Pose, type Status, sentencesIn } from '../../engine/index.ts';
import type { Acting } from '../animation/take.ts';
import { type Holder, holdings, isStance } from '../details/words.ts';
import type { Surface } from '../surface/index.ts';
import { flow } from '../theme/flow.ts';
import { widest } from '../theme/text.ts';
import { STATUS_COLOURS } from '../theme/theme.ts';
import { clearBehind, drawFigure, figureRect } from '../widgets/figure.ts';
import type { Board } from './board-props.ts';
import { drawActing, fitting } from './lettering.ts';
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
    const { kind, modifiers } = lookUp(content.statuses, id);
    if (prices.includes(id) || id === content.tuning.openings?.status) return 0;
    if (sentencesIn(content).has(id)) return 0;
    return kind === 'debuff' ? 1 : modifiers.damageBonus ? 2 : 3;
  };
  return statuses.toSorted((a, b) => rankOf(a) - rankOf(b));
}

/** A stance is cut down to the width, where another status would only be counted. */
function stanceWords({ situation, paint }: Board, { id, stacks }: Status, width: number): string {
  const { name, kind } = lookUp(situation.content.statuses, id);
  const noun = name.split(' ').at(-1) ?? name;
  const counted = kind === 'trait' ? [] : [`${name} ${stacks}`];
  return paint.bold(paint[STATUS_COLOURS[kind]](fitting([...counted, name, `${noun} ${stacks}`, noun], width)));
}

/** However wide the window, more than this is a list to read, which a selection gives. */
const MOST_HELD = 4;

/** A fighter's defences and statuses, as many as fit, and a count of the rest. */
export function heldLines(board: Board, holder: Holder, place: Place, first: readonly string[] = []): string[] {
  const { held } = place;
  const { situation, paint, adviceRows = 0 } = board;
  const { content, hand } = situation;
  const prices = hand.flatMap(({ def }) => def.price?.status ?? []);
  const stances = holder.statuses.filter(({ id }) => place.uid !== PLAYER && isStance(lookUp(content.statuses, id)));
  const others = holder.statuses.filter((status) => !stances.includes(status));
  const all = [
    ...stances.map((status) => stanceWords(board, status, held.width)),
    ...first,
    ...holdings(content, paint, { ...holder, statuses: byUrgency(content, others, prices) }),
  ];
  const whole = all.filter((phrase) => widest([phrase]) <= held.width);
  for (let kept = Math.min(whole.length, MOST_HELD); kept >= 0; kept--) {
    const left = all.length - kept;
    const counts = left > 0 ? [[`+${left} more`], [`+${left}`]] : [[]];
    // The count makes way for a stance.
    for (const more of kept === 1 && stances.length > 0 ? [...counts, []] : counts) {
      const lines = flow([...whole.slice(0, kept), ...more.map(paint.dim)], held.width);
      if (lines.length <= held.height - adviceRows) return lines;
    }
  }
  return [];
}

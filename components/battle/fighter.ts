import {
  type BriefOutlook,
  type Content,
  lookUp,
  type Picture,
  PLAYER,
  type Pose,
  type Status,
  sentencesIn,
} from '../../engine/index.ts';
import type { Acting } from '../animation/take.ts';
import { killsPlayer } from '../details/outlook-words.ts';
import { type Threat, threatsOn } from '../details/threats.ts';
import { type Holder, holdings } from '../details/words.ts';
import type { Surface } from '../surface/index.ts';
import { flow } from '../theme/flow.ts';
import { widest } from '../theme/text.ts';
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

/** What would follow the selected card. Nothing follows one that kills the player. */
export const survivedPlay = ({ after }: Board): BriefOutlook | undefined => (killsPlayer(after) ? undefined : after);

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

/** However wide the window, more than this is a list to read, which a selection gives. */
const MOST_HELD = 4;

/** Each has a row if there are enough, and otherwise they share, in their shorter words. */
function threatPhrases({ paint }: Board, threats: readonly Threat[], width: number, rows: number): string[] {
  const sharing = Math.ceil(threats.length / Math.max(1, rows));
  const share = Math.floor((width + 2) / sharing) - 2;
  return threats.map(({ colour, wordings }) =>
    paint.bold(paint[colour](fitting(wordings, share) || fitting(wordings, width) || (wordings[0] ?? ''))),
  );
}

/** A fighter's threats, defences and statuses, as many as fit, and a count of the rest. */
export function heldLines(board: Board, holder: Holder, place: Place, first: readonly string[] = []): string[] {
  const { held, uid } = place;
  const { situation, paint, battle, outlook, adviceRows = 0 } = board;
  const { content, hand } = situation;
  const rows = held.height - adviceRows;
  const prices = hand.flatMap(({ def }) => def.price?.status ?? []);
  const tell = battle.enemies.find((it) => it.uid === uid)?.intent.reason;
  const harms = (survivedPlay(board) ?? outlook)?.forecast.harms ?? [];
  const threats = threatsOn(content, { uid, statuses: holder.statuses, tell }, harms);
  const others = holder.statuses.filter(({ id }) => !threats.some(({ status }) => status === id));
  // The hero's defences are part of the sum of its loss, so they keep a row.
  const defences = uid === PLAYER && rows > 1 ? first : [];
  const urgent = [...defences, ...threatPhrases(board, threats, held.width, rows - Math.min(1, defences.length))];
  const all = [
    ...urgent,
    ...first.slice(defences.length),
    ...holdings(content, paint, { ...holder, statuses: byUrgency(content, others, prices) }),
  ];
  const whole = all.filter((phrase) => widest([phrase]) <= held.width);
  for (let kept = Math.min(whole.length, Math.max(MOST_HELD, urgent.length)); kept >= 0; kept--) {
    const left = all.length - kept;
    const counts = left > 0 ? [[`+${left} more`], [`+${left}`]] : [[]];
    // The count makes way for a threat.
    for (const more of threats.length > 0 && kept <= urgent.length ? [...counts, []] : counts) {
      const lines = flow([...whole.slice(0, kept), ...more.map(paint.dim)], held.width);
      if (lines.length <= rows) return lines;
    }
  }
  return [];
}

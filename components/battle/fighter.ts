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
import type { Rect, Surface } from '../surface/index.ts';
import { flow } from '../theme/flow.ts';
import { widest } from '../theme/text.ts';
import { clearBehind, drawFigure, figureRect } from '../widgets/figure.ts';
import type { Board } from './board-props.ts';
import { isCrowd } from './crowd.ts';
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
const COUNT_WIDTH = '  +9'.length;

type Size = Pick<Rect, 'width' | 'height'>;

/** Each has a row if there are enough, and otherwise they share, in their shorter words. The last row leaves `spare` columns. */
function threatPhrases({ paint }: Board, threats: readonly Threat[], { width, height }: Size, spare: number): string[] {
  const sharing = Math.ceil(threats.length / Math.max(1, height));
  return threats.map(({ colour, wordings }, place) => {
    const room = place >= threats.length - sharing ? width - spare : width;
    const share = Math.floor((room + 2) / sharing) - 2;
    return paint.bold(paint[colour](fitting(wordings, share) || (wordings.at(-1) ?? '')));
  });
}

/** As many phrases as fit, from the first, and a count of the rest. Undefined if that is fewer than `least`. */
function listing(
  { paint }: Board,
  all: readonly string[],
  { width, height }: Size,
  least: number,
): string[] | undefined {
  const whole = all.filter((phrase) => widest([phrase]) <= width);
  for (let kept = Math.min(whole.length, Math.max(MOST_HELD, least)); kept >= least; kept--) {
    const left = all.length - kept;
    for (const more of left > 0 ? [[`+${left} more`], [`+${left}`]] : [[]]) {
      const lines = flow([...whole.slice(0, kept), ...more.map(paint.dim)], width);
      if (lines.length <= height) return lines;
    }
  }
  return undefined;
}

/** In a crowd, each enemy has a row less for its statuses. */
export function heldRows({ battle, adviceRows = 0 }: Board, { held, uid }: Place): number {
  const isInCrowd = uid !== PLAYER && isCrowd(battle) && held.height > 1;
  return held.height - Math.max(adviceRows, isInCrowd ? 1 : 0);
}

/** A fighter's threats, defences and statuses, as many as fit, and a count of the rest. */
export function heldLines(board: Board, holder: Holder, place: Place, first: readonly string[] = []): string[] {
  const { held, uid } = place;
  const { situation, paint, battle, outlook } = board;
  const { content, hand } = situation;
  const rows = heldRows(board, place);
  const prices = hand.flatMap(({ def }) => def.price?.status ?? []);
  const tell = battle.enemies.find((it) => it.uid === uid)?.intent.reason;
  const harms = (survivedPlay(board) ?? outlook)?.forecast.harms ?? [];
  const threats = threatsOn(content, { uid, statuses: holder.statuses, tell }, harms);
  const others = holder.statuses.filter(({ id }) => !threats.some(({ status }) => status === id));
  const rest = holdings(content, paint, { ...holder, statuses: byUrgency(content, others, prices) });
  const area = { width: held.width, height: rows };
  // The hero's defences are part of the sum of its loss, so they keep a row.
  const defences = uid === PLAYER && rows > 1 ? first : [];
  const forThreats = { ...area, height: rows - Math.min(1, defences.length) };
  const tryLeaving = (spare: number, least: number): string[] | undefined => {
    const urgent = [...defences, ...threatPhrases(board, threats, forThreats, spare)];
    return listing(board, [...urgent, ...first.slice(defences.length), ...rest], area, least);
  };
  // A threat is put more briefly before it is left to the count.
  const least = threats.length > 0 ? defences.length + threats.length : 0;
  return tryLeaving(0, least) ?? tryLeaving(COUNT_WIDTH, least) ?? tryLeaving(COUNT_WIDTH, 0) ?? [];
}

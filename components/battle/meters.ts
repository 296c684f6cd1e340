import {
  type BriefOutlook,
  type Colour,
  clamp,
  type Outlook,
  plural,
  type TellId,
  type TellOutlook,
  type Warning,
} from '../../engine/index.ts';
import { isAlarming, liveTells, warningAfter } from '../details/outlook-words.ts';
import { type Rect, type Surface, widthOf } from '../surface/index.ts';
import { TELL_COLOUR } from '../theme/theme.ts';
import { pips } from '../widgets/pips.ts';
import type { Board } from './board-props.ts';
import { fitting } from './lettering.ts';

const MOST_PIPS = 5;
const FEWEST_PIPS = 3;
const WINS = ' wins';
const SAFE = ' safe';
const LABEL = 'Tells: ';

export interface Meter {
  readonly tell: TellId;
  readonly area: Rect;
  readonly pips: number;
}

/** A short count has a pip for each. A long one is shown in proportion, so it can do with fewer. */
const pipsFor = ({ progress: { needed } }: TellOutlook, inProportion: number): number =>
  needed <= MOST_PIPS ? needed : inProportion;

/** Its mark, its name, a space, its pips and a gap. */
const widthWith = (tell: TellOutlook, inProportion: number): number =>
  widthOf(tell.name) + pipsFor(tell, inProportion) + 3;

/** The meters share a row with the piles, which give way to them. Those that the row has no room for are counted. */
export function layOutMeters(outlook: Outlook, row: Rect, pilesWidth: number): { tells: Rect; meters: Meter[] } {
  const live = liveTells(outlook);
  const spareWith = (count: number): number => live.reduce((left, it) => left - widthWith(it, count), row.width);
  const inProportion = spareWith(MOST_PIPS) >= 0 ? MOST_PIPS : FEWEST_PIPS;
  const label = live.length > 0 && spareWith(inProportion) >= LABEL.length ? LABEL.length : 0;
  const spare = spareWith(inProportion) - label;
  const padding = clamp(
    Math.floor((spare >= pilesWidth ? spare - pilesWidth : spare) / live.length),
    0,
    WINS.length + 1,
  );
  let x = row.x + label;
  const all = live.map((warning): Meter => {
    const area = { ...row, x, width: widthWith(warning, inProportion) + padding };
    x += area.width;
    return { tell: warning.tell, area, pips: pipsFor(warning, inProportion) };
  });
  // The last gap may run over, and a count needs two columns.
  const right = row.x + row.width + (spare >= -1 ? 1 : -2);
  return {
    meters: all.filter(({ area }) => area.x + area.width <= right),
    tells: { ...row, width: Math.min(row.width, x - row.x) },
  };
}

/** Unspent energy fills nothing while it can still be spent. */
function filledBy({ progress: { value, needed }, isPremature }: TellOutlook, total: number): number {
  if (isPremature) return 0;
  return value >= needed ? total : Math.min(total - 1, Math.ceil((value / needed) * total));
}

function colourOf(now: Warning, then: TellOutlook): Colour | 'text' {
  if (!now.isWatched) return 'teal';
  if (isAlarming(now)) return TELL_COLOUR;
  if (isAlarming(then)) return 'gold';
  return now.couldProvoke ? 'text' : 'grey';
}

const isWinner = ({ warnings }: BriefOutlook, tell: TellId): boolean =>
  warnings.some(({ losesTo, isPremature }) => losesTo === tell && !isPremature);

/**
 * "!" marks a tell that will be noticed, and "★" one that only the player's own cards count.
 * "+" and "-" are what the selected card would add or take away.
 */
function drawMeter(surface: Surface, board: Board, outlook: Outlook, now: Warning, { area, pips: total }: Meter): void {
  const { paint, after, lookingAt } = board;
  const then = warningAfter(after, now) ?? now;
  const [filled, will] = [filledBy(now, total), filledBy(then, total)];
  const colour = colourOf(now, then);
  const lit = !now.isWatched ? 'teal' : colour === 'grey' ? 'grey' : TELL_COLOUR;
  const row =
    will >= filled
      ? pips(paint, { filled, total, coming: will - filled, colour: lit })
      : pips(paint, { filled: will, total: will, colour: lit }) +
        paint.green('-'.repeat(filled - will)) +
        pips(paint, { filled: 0, total: total - filled, colour: lit });
  const isLoud = [now, then].some((it) => isAlarming(it) && !it.isSettled);
  const isMarked = lookingAt === now.tell;
  const meter = `${isMarked ? '▸' : isLoud ? '!' : now.isWatched ? ' ' : '★'}${now.name} ${row}`;
  const wins = isAlarming(then) && isWinner(after ?? outlook, now.tell);
  const isSafe = colour === 'grey' && will === total && !then.losesTo;
  const style = { fg: isMarked ? 'gold' : colour, bold: isLoud || isMarked } as const;
  surface.text(area.x, area.y, fitting([wins && meter + WINS, isSafe && meter + SAFE, meter], area.width), style);
  if (isMarked) surface.restCursor(area.x, area.y);
}

export function drawMeters(surface: Surface, board: Board): void {
  const { situation, layout, paint } = board;
  const { outlook } = situation;
  const live = liveTells(outlook);
  for (const [place, meter] of layout.meters.entries()) {
    const warning = live[place];
    // While the verdicts are hidden, a meter keeps its pips and raises no alarm.
    if (warning) drawMeter(surface, board, outlook, board.outlook ? warning : { ...warning, willProvoke: 'no' }, meter);
  }
  const left = live.length - layout.meters.length;
  const { x, width } = layout.tells;
  if ((layout.meters[0]?.area.x ?? x) > x) surface.text(x, layout.tells.y, LABEL.trim(), { fg: 'dim', italic: true });
  const last = layout.meters.at(-1)?.area ?? { x, width: 0 };
  const room = x + width - last.x - last.width;
  if (left > 0)
    surface.text(x + width - room, layout.tells.y, paint.dim(fitting([` +${plural(left, 'tell')}`, `+${left}`], room)));
}

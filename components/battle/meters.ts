import {
  type BriefOutlook,
  type Colour,
  clamp,
  type Outlook,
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

/** Its mark, its name, a space, its pips and a gap. */
const widthWith = ({ name, progress }: TellOutlook, mostPips: number): number =>
  widthOf(name) + clamp(progress.needed, 1, mostPips) + 3;

/** The meters share a row with the piles, which give way to them. Those that no form has room for are counted. */
export function layOutMeters(
  outlook: Outlook,
  row: Rect,
  pilesWidth: number,
): { tells: Rect; meters: { tell: TellId; area: Rect }[] } {
  const live = liveTells(outlook);
  const totalAt = (mostPips: number): number => live.reduce((sum, it) => sum + widthWith(it, mostPips), 0);
  const mostPips = totalAt(MOST_PIPS) <= row.width ? MOST_PIPS : FEWEST_PIPS;
  const spare = row.width - totalAt(mostPips);
  const padding = clamp(Math.floor((spare > pilesWidth ? spare - pilesWidth : 0) / live.length), 0, WINS.length + 2);
  const right = row.x + row.width - (spare < 0 ? 2 : 0);
  let x = row.x;
  const meters = live
    .map((warning) => {
      const area = { ...row, x, width: widthWith(warning, mostPips) + padding };
      x += area.width;
      return { tell: warning.tell, area };
    })
    .filter(({ area }) => area.x + area.width <= right);
  const last = meters.at(-1)?.area;
  return {
    meters,
    tells: { ...row, width: spare < 0 || !last ? Number(spare < 0) * row.width : last.x + last.width - row.x },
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
  return now.responses.some(({ reacts }) => reacts !== 'no') ? 'text' : 'grey';
}

const isWinner = ({ warnings }: BriefOutlook, tell: TellId): boolean =>
  warnings.some(({ losesTo, isPremature }) => losesTo === tell && !isPremature);

/** "!" marks a tell that will be noticed. "+" and "-" are what the selected card would add or take away. */
function drawMeter(surface: Surface, board: Board, outlook: Outlook, now: Warning, area: Rect): void {
  const { paint, after, lookingAt } = board;
  const then = warningAfter(after, now) ?? now;
  const total = clamp(now.progress.needed, 1, Math.min(MOST_PIPS, area.width - widthOf(now.name) - 3));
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
  const meter = `${isMarked ? '▸' : isLoud ? '!' : ' '}${now.name} ${row}`;
  const wins = isAlarming(then) && isWinner(after ?? outlook, now.tell);
  const style = { fg: isMarked ? 'gold' : colour, bold: isLoud || isMarked } as const;
  surface.text(area.x, area.y, fitting([wins && meter + WINS, meter], area.width), style);
  if (isMarked) surface.restCursor(area.x, area.y);
}

export function drawMeters(surface: Surface, board: Board): void {
  const { situation, layout, paint } = board;
  const { outlook } = situation;
  const live = liveTells(outlook);
  for (const [place, { area }] of layout.meters.entries()) {
    const warning = live[place];
    // While the verdicts are hidden, a meter keeps its pips and raises no alarm.
    if (warning) drawMeter(surface, board, outlook, board.outlook ? warning : { ...warning, willProvoke: 'no' }, area);
  }
  const { x, y, width } = layout.tells;
  if (live.length > layout.meters.length)
    surface.text(x + width - 2, y, paint.dim(`+${live.length - layout.meters.length}`));
}

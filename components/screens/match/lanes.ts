import { type Content, clock } from '../../../engine/index.ts';
import type { Standing } from '../../matches.ts';
import type { Style, Surface } from '../../surface/index.ts';
import { repeat, widest, widthOf } from '../../theme/text.ts';
import { drawBigText } from '../../widgets/big-text.ts';
import { characterOf, drawRight, fitsLarge, largeName } from './pieces.ts';
import { MEDALS } from './words.ts';

const STATUS_COLUMNS = 7;
/** With a large name; with a large numeral; with the track on a row of its own, and a gap or none; and on one row. */
const LANE = { largeName: 6, largeNumeral: 4, gapped: 3, twoRows: 2, oneRow: 1 };
const NUMERAL_COLUMNS = 7;

export interface Lanes {
  readonly content: Content;
  readonly standings: readonly Standing[];
  /** The id of the player who is looking, and of the racer under their cursor or in the spotlight. */
  readonly own?: string | undefined;
  readonly marked?: string | undefined;
}

function statusOf({ status, isHere, hp, maxHp, clearedAtMs }: Standing): [text: string, style: Style] {
  if (status === 'won') return [`★ ${clock(clearedAtMs)}`, { fg: 'gold', bold: true }];
  if (status === 'fell') return ['† fell', { fg: 'red' }];
  if (!isHere) return ['away', { fg: 'dim' }];
  return [`${hp} HP`, hp <= maxHp / 3 ? { fg: 'red', bold: true } : { fg: 'green' }];
}

/** One block for each floor while they fit, and otherwise a plain bar. */
function drawTrack(area: Surface, content: Content, { cleared, floors, character, status }: Standing): void {
  const fg = status === 'fell' ? 'faint' : status === 'won' ? 'gold' : characterOf(content, character).colour;
  const step = Math.floor((area.width + 1) / floors);
  const track = (glyph: string, count: number): string =>
    step >= 3 ? repeat(`${repeat(glyph, step - 1)} `, count) : repeat(glyph, Math.round((area.width * count) / floors));
  for (let y = 0; y < area.height; y++) {
    const isLast = y === area.height - 1;
    if (isLast) area.text(0, y, track('─', floors), { fg: 'faint' });
    area.text(0, y, track(area.height === 1 ? '■' : '█', cleared), { fg });
  }
}

function drawLane(area: Surface, lanes: Lanes, place: number, nameColumns: number): void {
  const { content, standings, own, marked } = lanes;
  const standing = standings[place];
  if (!standing) return;
  const { width, height } = area;
  const medal = { fg: MEDALS[place] ?? 'dim', bold: true } as const;
  const isLarge = height >= LANE.largeNumeral;
  const left = isLarge ? NUMERAL_COLUMNS : `${standings.length}`.length + 3;
  if (standing.id === marked) area.text(0, isLarge ? 1 : 0, '▸', { fg: 'gold' });
  if (isLarge) drawBigText(area, 2, 0, `${place + 1}`, medal);
  else drawRight(area, left - 1, 0, `${place + 1}`, medal);
  const fg = standing.id === own ? 'gold' : standing.status === 'fell' ? 'dim' : 'bright';
  if (height === LANE.largeName) drawBigText(area, left, 0, largeName(standing.name), { fg });
  else area.text(left, 0, standing.name, { fg, bold: true, underline: standing.id === own });
  const y = height === LANE.largeName ? 3 : Math.min(1, height - 1);
  drawRight(area, width, height === LANE.largeName ? y + 1 : 0, ...statusOf(standing));
  const x = height === LANE.oneRow ? left + nameColumns + 1 : left;
  const isBesideStatus = height === LANE.oneRow || height === LANE.largeName;
  const track = { x, y, width: width - x - (isBesideStatus ? STATUS_COLUMNS + 1 : 0), height: isLarge ? 2 : 1 };
  drawTrack(area.area(track), content, standing);
}

/** The leaders, and below them the player's own and the marked one wherever they stand. */
function placesShown({ standings, own, marked }: Lanes, count: number): number[] {
  const isKept = (place: number): number => Number([own, marked].includes(standings[place]?.id));
  const places = [...standings.keys()].sort((one, other) => isKept(other) - isKept(one));
  return places.slice(0, count).sort((one, other) => one - other);
}

/** The standings as lanes of a race, as tall as the area allows. */
export function drawLanes(area: Surface, lanes: Lanes): void {
  const { length } = lanes.standings;
  const hasLargeNames = lanes.standings.every(({ name }) => fitsLarge(largeName(name), area.width - NUMERAL_COLUMNS));
  const tallest = length > 9 ? LANE.gapped : hasLargeNames ? LANE.largeName : LANE.largeNumeral;
  const fits = (rows: number): boolean => rows <= tallest && length * rows <= area.height + Number(rows >= LANE.gapped);
  const rows = Object.values(LANE).find(fits) ?? LANE.oneRow;
  const places = placesShown(lanes, length > area.height ? area.height - 1 : length);
  const nameColumns = widest(places.map((place) => lanes.standings[place]?.name ?? ''));
  for (const [index, place] of places.entries()) {
    drawLane(area.area({ x: 0, y: index * rows, width: area.width, height: rows }), lanes, place, nameColumns);
  }
  const more = `+${length - places.length} more`;
  if (places.length < length) area.text(area.width - widthOf(more), places.length, more, { fg: 'dim' });
}

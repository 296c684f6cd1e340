import {
  Cells,
  codesBetween,
  isCommon,
  type Look,
  PLAIN,
  RIGHT_HALF,
  type Surface,
  showsOnSpaces,
} from '../../components/surface/index.ts';
import { groupBy } from '../../engine/index.ts';

const ERASE_SCREEN = '\x1b[H\x1b[J';
const ERASE_REST_OF_LINE = '\x1b[K';
/** Stepping over cells takes four bytes, so fewer than that are written again. */
const LONGEST_REWRITE = 3;

const counted = (count: number, letter: string): string => `\x1b[${count === 1 ? '' : count}${letter}`;

/** A line feed or a vertical tab would be shorter, but drivers and the Windows console return the carriage for them. */
const stepDown = (rows: number): string => (rows === 0 ? '' : counted(Math.abs(rows), rows > 0 ? 'B' : 'A'));

function stepAlong(columns: number): string {
  if (columns > 0) return counted(columns, 'C');
  return columns >= -3 ? '\b'.repeat(-columns) : counted(-columns, 'D');
}

/** Writes to a terminal in few bytes, by knowing where its cursor is and which look is on. */
class Pen {
  text = '';
  look: Look = PLAIN;
  /** The cell that the cursor is on, if that is known. */
  place: number | null = null;

  constructor(private readonly columns: number) {}

  moveTo(place: number): void {
    const { columns, place: from } = this;
    if (place === from) return;
    const row = Math.floor(place / columns);
    const column = place % columns;
    let move = column === 0 ? `\x1b[${row + 1}H` : `\x1b[${row + 1};${column + 1}H`;
    if (from !== null) {
      const steps = stepDown(row - Math.floor(from / columns)) + stepAlong(column - (from % columns));
      if (steps.length < move.length) move = steps;
    }
    this.text += move;
    this.place = place;
  }

  use(look: Look): void {
    if (compareLooks(look, this.look) === 0) return;
    this.text += compareLooks(look, PLAIN) === 0 ? '\x1b[m' : `\x1b[${codesBetween(this.look, look).join(';')}m`;
    this.look = look;
  }
}

const compareLooks = (one: Look, other: Look): number =>
  other.bg - one.bg || other.fg - one.fg || other.attributes - one.attributes;

const isBlank = ({ glyphs, attributes }: Cells, place: number): boolean =>
  glyphs[place] === ' ' && !showsOnSpaces(attributes[place] ?? 0);

/** Whether a cell would come out right in this look. A blank needs only its background. */
function suits(look: Look, frame: Cells, place: number): boolean {
  if (frame.bg[place] !== look.bg) return false;
  if (isBlank(frame, place)) return !showsOnSpaces(look.attributes);
  return frame.fg[place] === look.fg && frame.attributes[place] === look.attributes;
}

const differs = (shown: Cells, frame: Cells, place: number): boolean =>
  shown.glyphs[place] !== frame.glyphs[place] ||
  shown.bg[place] !== frame.bg[place] ||
  ((shown.fg[place] !== frame.fg[place] || shown.attributes[place] !== frame.attributes[place]) &&
    !(isBlank(shown, place) && isBlank(frame, place)));

/** Cells of one row that one look can paint, from `start` up to `end`. */
interface Run {
  readonly start: number;
  readonly end: number;
  readonly look: Look;
  /** It is blank to the end of its row, and is erased. */
  readonly isErased: boolean;
  /** It has no glyph, and so will do with any text colour. */
  readonly isAllBlank: boolean;
}

/** The longest run from a cell that differs. Its look is that of its first glyph, if it is not all blanks. */
function runFrom(start: number, endOfRow: number, shown: Cells, frame: Cells): Run {
  let look = frame.at(start);
  let isAllBlank = isBlank(frame, start);
  let end = start;
  for (let place = start; place < endOfRow && place - end <= LONGEST_REWRITE; place++) {
    const isDue = differs(shown, frame, place);
    if (!isDue && (frame.glyphs[place] ?? '') > '~') break;
    if (isDue && isAllBlank && frame.bg[place] === look.bg && !showsOnSpaces(frame.attributes[place] ?? 0)) {
      look = isBlank(frame, place) ? look : frame.at(place);
    }
    if (!suits(look, frame, place)) break;
    isAllBlank &&= isBlank(frame, place);
    if (isDue) end = place + 1;
  }
  return { start, end, look, isErased: false, isAllBlank };
}

/** Where the blanks that end a row begin. Those with a background do not count: not every terminal erases in colour. */
function endOfText(frame: Cells, startOfRow: number): number {
  let end = startOfRow + frame.width;
  while (end > startOfRow && suits(PLAIN, frame, end - 1) && isBlank(frame, end - 1)) end--;
  return end;
}

function changedRuns(shown: Cells, frame: Cells): Run[] {
  const runs: Run[] = [];
  for (let startOfRow = 0; startOfRow < frame.glyphs.length; startOfRow += frame.width) {
    const endOfRow = startOfRow + frame.width;
    let erasableFrom: number | undefined;
    for (let place = startOfRow; place < endOfRow; place++) {
      if (!differs(shown, frame, place)) continue;
      erasableFrom ??= endOfText(frame, startOfRow);
      const run: Run =
        place >= erasableFrom
          ? { start: place, end: endOfRow, look: frame.at(place), isErased: true, isAllBlank: true }
          : runFrom(place, erasableFrom, shown, frame);
      runs.push(run);
      place = run.end - 1;
    }
  }
  return runs;
}

function paintRun(pen: Pen, { start, end, look, isErased, isAllBlank }: Run, { glyphs, width }: Cells): void {
  pen.use(isAllBlank && !showsOnSpaces(pen.look.attributes) ? { ...pen.look, bg: look.bg } : look);
  if (isErased) {
    pen.moveTo(start);
    pen.text += ERASE_REST_OF_LINE;
    return;
  }
  for (let place = start; place < end; place++) {
    const glyph = glyphs[place] ?? ' ';
    if (glyph === RIGHT_HALF) continue;
    pen.moveTo(place);
    pen.text += glyph;
    const next = place + (glyphs[place + 1] === RIGHT_HALF ? 2 : 1);
    // Terminals differ on the width of a rare glyph, and on where the cursor is after the last column.
    pen.place = isCommon(glyph) && next % width !== 0 ? next : null;
  }
}

/** Single cells go column by column, since most are the sides of a frame, and a step down is the shortest move. */
function byBackground(runs: Run[], columns: number): Run[][] {
  const rank = ({ start, end }: Run): number => (end - start === 1 ? start % columns : -1);
  runs.sort((one, other) => compareLooks(one.look, other.look) || rank(one) - rank(other));
  return groupBy(runs, ({ look }) => look.bg).map(([, group]) => group);
}

/**
 * What to write to turn one frame into the next of the same size. Nothing is assumed about a screen that is `null`.
 * A colour costs up to 19 bytes and a move 8, so each background is switched on once, each text colour once on that,
 * and the cursor goes to their cells. A text colour that two backgrounds share is left on from one to the next.
 */
export function paintChanges(shown: Surface | null, { cells: frame }: Surface): string {
  const pen = new Pen(frame.width);
  if (!shown) pen.text = ERASE_SCREEN;
  const runs = changedRuns(shown?.cells ?? new Cells(frame.width, frame.height), frame);
  const groups = byBackground(runs, frame.width);
  for (const [place, group] of groups.entries()) {
    const first = pen.look.fg;
    const next = new Set(groups[place + 1]?.map(({ look }) => look.fg));
    const rank = ({ look: { fg } }: Run): number => (fg === first ? -1 : Number(next.has(fg)));
    for (const run of group.sort((one, other) => rank(one) - rank(other))) paintRun(pen, run, frame);
  }
  pen.use(PLAIN);
  return pen.text;
}

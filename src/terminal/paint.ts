import { BLANK, Canvas, type Cell, glyphOf, styleOf } from './canvas.ts';
import { Style } from './style.ts';

const ERASE_SCREEN = '\x1b[H\x1b[J';
const ERASE_REST_OF_LINE = '\x1b[K';
/** Stepping over cells takes four bytes, so fewer than that are written again. */
const LONGEST_REWRITE = 3;

const counted = (count: number, letter: string): string => `\x1b[${count === 1 ? '' : count}${letter}`;

function stepDown(rows: number): string {
  // A vertical tab is a line feed to which no driver adds a carriage return.
  if (rows >= 0 && rows <= 3) return '\v'.repeat(rows);
  return counted(Math.abs(rows), rows > 0 ? 'B' : 'A');
}

function stepAlong(columns: number): string {
  if (columns > 0) return counted(columns, 'C');
  return columns >= -3 ? '\b'.repeat(-columns) : counted(-columns, 'D');
}

/** Writes to a terminal in few bytes, by knowing where its cursor is and which style is on. */
class Pen {
  text = '';
  style = Style.PLAIN;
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
      const down = row - Math.floor(from / columns);
      const steps = stepDown(down) + stepAlong(column - (from % columns));
      if (steps.length < move.length) move = steps;
    }
    this.text += move;
    this.place = place;
  }

  use(style: Style): void {
    if (style === this.style) return;
    this.text += style === Style.PLAIN ? '\x1b[m' : `\x1b[${this.style.codesTo(style).join(';')}m`;
    this.style = style;
  }

  /** A space looks the same in most styles. */
  canWrite(cell: Cell): boolean {
    return cell === BLANK ? !this.style.isSeenOnSpaces : styleOf(cell) === this.style;
  }

  write(place: number, cell: Cell): void {
    this.moveTo(place);
    this.text += glyphOf(cell);
    // Terminals differ on where the cursor is after the last column.
    this.place = (place + 1) % this.columns === 0 ? null : place + 1;
  }
}

/**
 * The places that differ, by their new style. Styles of one colour come together. Plain comes last, since the others
 * write some of its spaces in passing.
 */
function changesByStyle(shown: Int32Array, cells: Int32Array): [Style, number[]][] {
  const changes = new Map<Style, number[]>();
  const plain: number[] = [];
  let style = Style.PLAIN;
  let places = plain;
  for (let place = 0; place < cells.length; place++) {
    const cell = cells[place] ?? BLANK;
    if (cell === shown[place]) continue;
    if (styleOf(cell) !== style) {
      style = styleOf(cell);
      places = style === Style.PLAIN ? plain : (changes.get(style) ?? []);
      if (places !== plain) changes.set(style, places);
    }
    places.push(place);
  }
  const inOrder = [...changes].sort(([one], [other]) => Number(one.ink < other.ink) - Number(one.ink > other.ink));
  return [...inOrder, [Style.PLAIN, plain]];
}

/** Brings the cursor to a place a little way along its row, by writing what lies between. */
function writeUpTo(pen: Pen, place: number, shown: Int32Array, { cells, columns }: Canvas): void {
  const from = pen.place;
  if (from === null || from >= place || place - from > Math.min(LONGEST_REWRITE, place % columns)) return;
  for (let between = from; between < place; between++) {
    const cell = cells[between] ?? BLANK;
    if (!pen.canWrite(cell) || glyphOf(cell) > '~') return;
  }
  for (let between = from; between < place; between++) {
    shown[between] = cells[between] ?? BLANK;
    pen.write(between, cells[between] ?? BLANK);
  }
}

function isBlank(cells: Int32Array, from: number, to: number): boolean {
  for (let place = from; place < to; place++) if (cells[place] !== BLANK) return false;
  return true;
}

/** Paints one cell, or all the rest of its row if that is blank. */
function paintCell(pen: Pen, place: number, shown: Int32Array, frame: Canvas): void {
  const { cells, columns } = frame;
  const cell = cells[place] ?? BLANK;
  writeUpTo(pen, place, shown, frame);
  const endOfRow = place - (place % columns) + columns;
  if (cell === BLANK && isBlank(cells, place, endOfRow) && !isBlank(shown, place + 1, endOfRow)) {
    pen.moveTo(place);
    pen.text += ERASE_REST_OF_LINE;
    shown.fill(BLANK, place, endOfRow);
  } else {
    pen.write(place, cell);
    shown[place] = cell;
  }
}

/** A colour costs up to 19 bytes and a move 8, so each style is switched on once, and the cursor goes to its cells. */
function paintCells(pen: Pen, shown: Int32Array, frame: Canvas): void {
  const { cells, columns } = frame;
  for (const [style, places] of changesByStyle(shown, cells)) {
    const isDue = (place: number): boolean => cells[place] !== shown[place] && styleOf(cells[place] ?? BLANK) === style;
    for (const first of places) {
      if (!isDue(first)) continue;
      pen.use(style);
      let place = first;
      paintCell(pen, place, shown, frame);
      // The side of a box is cheaper downwards than row by row.
      while (style !== Style.PLAIN && !isDue(place + 1) && isDue(place + columns) && !isDue(place + columns - 1)) {
        place += columns;
        paintCell(pen, place, shown, frame);
      }
    }
  }
  pen.use(Style.PLAIN);
}

function paintWholeLines(pen: Pen, before: Canvas, { wholeLines, columns }: Canvas): void {
  for (const row of new Set([...before.wholeLines.keys(), ...wholeLines.keys()])) {
    if (wholeLines.get(row) === before.wholeLines.get(row)) continue;
    pen.text += `\x1b[${row + 1}H${ERASE_REST_OF_LINE}${wholeLines.get(row) ?? ''}`;
    before.cells.fill(BLANK, row * columns, (row + 1) * columns);
  }
}

/**
 * What to write to turn one frame into the next of the same size. Nothing is assumed about a screen that is `null`.
 * The frame that was shown is used up.
 */
export function paintChanges(shown: Canvas | null, frame: Canvas): string {
  const pen = new Pen(frame.columns);
  if (!shown) pen.text = ERASE_SCREEN;
  const before = shown ?? new Canvas(frame);
  paintWholeLines(pen, before, frame);
  paintCells(pen, before.cells, frame);
  return pen.text;
}

import { type Cell, cellsOf, Style } from './cells.ts';

const ERASE_SCREEN = '\x1b[H\x1b[J';
const ERASE_REST_OF_LINE = '\x1b[K';
const BLANK: Cell = { glyph: ' ', style: Style.PLAIN };

/** What to write to turn one frame into the next. Nothing is assumed about a screen that is `null`. */
export function paintChanges(shown: readonly string[] | null, frame: readonly string[], columns: number): string {
  let changes = shown === null ? ERASE_SCREEN : '';
  for (let row = 0; row < Math.max(frame.length, shown?.length ?? 0); row++) {
    const [before, after] = [shown?.[row] ?? '', frame[row] ?? ''];
    if (before !== after) changes += paintLine(row, before, after, columns);
  }
  return changes;
}

/** Writes the whole line, or only its changed cells, whichever is shorter. */
function paintLine(row: number, before: string, after: string, columns: number): string {
  const whole = `\x1b[${row + 1}H${ERASE_REST_OF_LINE}${after}`;
  const old = before === '' ? null : cellsOf(before);
  const fresh = old && cellsOf(after);
  if (!old || !fresh || Math.max(old.length, fresh.length) > columns) return whole;

  const cells = Array.from({ length: Math.max(old.length, fresh.length) }, (_, column) => fresh[column] ?? BLANK);
  const changed = spellChanges(row, old, cells);
  return changed.length < whole.length ? changed : whole;
}

/** Steps over the cells that stay as they are. */
function spellChanges(row: number, old: readonly Cell[], cells: readonly Cell[]): string {
  let text = '';
  let current = Style.PLAIN;
  let cursor: number | null = null;
  for (const [column, { glyph, style }] of cells.entries()) {
    const was = old[column] ?? BLANK;
    if (glyph === was.glyph && style === was.style) continue;
    if (cursor === null) text += `\x1b[${row + 1};${column + 1}H`;
    else if (cursor < column) text += `\x1b[${column - cursor}C`;
    text += style === current ? glyph : `\x1b[${['0', ...style.codes].join(';')}m${glyph}`;
    current = style;
    cursor = column + 1;
  }
  return current === Style.PLAIN ? text : `${text}\x1b[0m`;
}

import { wrap } from '../../components/theme/text.ts';
import { SELECTED } from '../../components/widgets/print.tsx';
import { isCursorKey } from './keys.ts';
import { PASTE_OFF, PASTE_ON, type Picture, type Screen } from './screen.ts';

const NEW_LINE = '\r\n';
const GREETING = 'Ctrl+L reads the whole screen again.';

const isSelection = (line: string): boolean => line.startsWith(SELECTED);

/** A line that has only stopped being the selection is not news. */
function linesNotIn(before: readonly string[], lines: readonly string[]): string[] {
  const known = new Set(before.flatMap((line) => (isSelection(line) ? [line, line.slice(SELECTED.length)] : line)));
  return lines.filter((line) => !known.has(line));
}

/**
 * Sentences on the ordinary screen, added below what is there, so that a reader speaks only them and can review the
 * rest. A key that acts gets the whole frame. A cursor key, or the passing of time, gets only the lines that are new.
 */
export function createLinearScreen(write: (text: string) => void, picture: Picture, isDumb: boolean): Screen {
  let said: readonly string[] | null = null;
  let hasActed = false;
  /** From the cursor to the first row that is still blank. */
  let rowsBelow = 0;

  function say(lines: readonly string[], news: readonly string[]): void {
    const { columns, rows } = picture.size();
    const rowsOf = (texts: readonly string[]): string[] => texts.flatMap((text) => wrap(text, columns));
    const selection = lines.find(isSelection);
    const written = rowsOf(news);
    const place = selection === undefined ? -1 : news.indexOf(selection);
    let back = place >= 0 ? rowsOf(news.slice(place)).length : selection ? rowsBelow + written.length : 1;
    if (selection && back > (isDumb ? 1 : rows)) {
      // The cursor cannot get back to the selection, so the selection comes to it.
      if (news.at(-1) !== selection) written.push(...rowsOf([selection]));
      back = isDumb ? 1 : rowsOf([selection]).length;
    }
    write(`${NEW_LINE.repeat(rowsBelow)}${written.join(NEW_LINE)}\r${back > 1 ? `\x1b[${back - 1}A` : ''}`);
    rowsBelow = back;
  }

  return {
    enter(): void {
      said = null;
      write((isDumb ? '' : PASTE_ON) + GREETING + NEW_LINE);
    },
    leave(): void {
      write(NEW_LINE.repeat(rowsBelow) + (isDumb ? '' : PASTE_OFF));
      rowsBelow = 0;
    },
    forget(): void {
      said = null;
    },
    hear(input): void {
      hasActed ||= typeof input === 'string' && !isCursorKey(input);
    },
    paint(): void {
      const lines = picture.lines();
      const isWhole = hasActed && said?.join('\n') !== lines.join('\n');
      const news = said === null || isWhole ? lines : linesNotIn(said, lines);
      said = lines;
      hasActed = false;
      if (news.some(Boolean)) say(lines, news);
    },
  };
}

// Stands in for wrap-ansi, which takes a text apart several times over. A battle's layout tries many widths for each.
import wrapAnsi, { type Options } from 'wrap-ansi';
import { createCache } from '../../../engine/index.ts';
import { codeAt, ESCAPE_CODE, endOfColourCode, isNarrow, LINE_FEED, SPACE } from '../narrow.ts';
import { Style } from '../style.ts';

/** A no-break space, which wrap-ansi trims from the start of a line although it does not break there. */
const NO_BREAK_SPACE = 0xa0;

/** Null for what is left to wrap-ansi: wide characters, and a word that must be broken or that has no glyph. */
function wrapNarrow(text: string, columns: number): string | null {
  const { length } = text;
  let wrapped = '';
  let style = Style.PLAIN;
  /** The line so far is `text.slice(start, end)`. It is `width` wide, and begins and ends in these styles. */
  const line = { start: 0, end: 0, width: 0, opens: style, closes: style };
  const spellLine = (): string =>
    line.width === 0 ? '' : Style.PLAIN.changeTo(line.opens) + text.slice(line.start, line.end);
  const breakLine = (): void => {
    wrapped += `${spellLine()}${line.width === 0 ? '' : line.closes.changeTo(Style.PLAIN)}\n`;
    line.width = 0;
  };

  for (let at = 0; at < length; at++) {
    const start = at;
    const opens = style;
    let width = 0;
    let charCode = codeAt(text, at);
    for (
      ;
      at < length && charCode !== SPACE && charCode !== LINE_FEED;
      charCode = ++at < length ? codeAt(text, at) : 0
    ) {
      if (isNarrow(charCode) && charCode !== NO_BREAK_SPACE) width++;
      else {
        const end = charCode === ESCAPE_CODE ? endOfColourCode(text, at) : -1;
        const next = end < 0 ? null : style.after(text.slice(at + 2, end));
        if (!next) return null;
        style = next;
        at = end;
      }
    }
    if (at > start) {
      if (width === 0 || width > columns) return null;
      if (line.width > 0 && line.width + (start - line.end) + width > columns) breakLine();
      if (line.width === 0) {
        line.start = start;
        line.end = start;
        line.opens = opens;
      }
      line.width += start - line.end + width;
      line.end = at;
      line.closes = style;
    }
    if (charCode !== LINE_FEED) continue;
    // Chalk ends its styles with each line, and wrap-ansi has its own way with one that does not.
    if (style !== Style.PLAIN) return null;
    breakLine();
  }
  return wrapped + spellLine();
}

const slowOnes = createCache<string>(500);

/** It takes the options that the game's own `wrap` gives. */
export default function quickWrap(text: string, columns: number, options: Pick<Options, 'hard'>): string {
  return (
    wrapNarrow(text, columns) ?? slowOnes(`${columns} ${options.hard} ${text}`, () => wrapAnsi(text, columns, options))
  );
}

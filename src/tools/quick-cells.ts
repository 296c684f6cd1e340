// Stands in for the tokeniser that Ink turns text into cells with. That one runs the whole screen through
// Intl.Segmenter twice a frame, which was most of the cost of a key. Narrow text needs no segmenting.
import * as slow from '@alcalzone/ansi-tokenize';

export { styledCharsToString } from '@alcalzone/ansi-tokenize';

// biome-ignore lint/suspicious/noControlCharactersInRegex: colour codes begin with the escape character
const COLOUR_CODE = /(\u001b\[[\d;]*m)/;
/** Characters that are each a whole cell, one column wide. */
const NARROW = /^[\n -~\u00b0-\u017f\u2010-\u2027\u2190-\u22ff\u2500-\u25fc\u2605]*$/;

/** One combination of colours and attributes. There are only as many as the palette can make. */
interface Style {
  readonly codes: slow.AnsiCode[];
  readonly after: Map<string, Style>;
  readonly cells: Map<string, slow.StyledChar>;
}

const styles = new Map<string, Style>();

function styleOf(codes: slow.AnsiCode[]): Style {
  const key = codes.map(({ code }) => code).join('');
  return remembered(styles, key, () => ({ codes, after: new Map(), cells: new Map() }));
}

function remembered<Value>(known: Map<string, Value>, key: string, make: () => Value): Value {
  if (!known.has(key)) known.set(key, make());
  return known.get(key) as Value;
}

const restyle = (style: Style, code: string): Style =>
  styleOf(slow.reduceAnsiCodesIncremental(style.codes, slow.tokenize(code) as slow.AnsiCode[]));

/** Ink only ever passes the tokens straight on, so the text itself can serve. */
export const tokenize = (text: string): string => text;

export function styledCharsFromTokens(text: string): slow.StyledChar[] {
  const cells: slow.StyledChar[] = [];
  let style = styleOf([]);
  for (const [index, part] of text.split(COLOUR_CODE).entries()) {
    const current = style;
    if (index % 2 === 1) {
      style = remembered(current.after, part, () => restyle(current, part));
      continue;
    }
    if (!NARROW.test(part)) return slow.styledCharsFromTokens(slow.tokenize(text));
    for (const value of part) {
      const make = (): slow.StyledChar => ({ type: 'char', value, fullWidth: false, styles: current.codes });
      cells.push(current.cells.get(value) ?? remembered(current.cells, value, make));
    }
  }
  return cells;
}

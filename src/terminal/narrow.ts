// biome-ignore-all lint/suspicious/noControlCharactersInRegex: colour codes begin with the escape character

/** A colour code. Splitting on it puts each code's parameters at the odd places. */
export const COLOUR_CODE = /\x1b\[(\d+(?:;\d+)*)m/g;

/** Latin, punctuation, arrows, lines and shapes: what every terminal gives one column. */
const NARROW = /^[\n -~\u00a0-\u00ac\u00ae-\u02ff\u2010-\u2027\u2030-\u205e\u2190-\u22ff\u2500-\u25fc\u2605]*$/;

/** The text without its colour codes, if each character left is a line feed or takes one column. Otherwise null. */
export function narrowText(text: string): string | null {
  const visible = text.replace(COLOUR_CODE, '');
  return NARROW.test(visible) ? visible : null;
}

export const isNarrow = (text: string): boolean => narrowText(text) !== null;

// Nearly all text is narrow glyphs and colour codes, which can be measured, wrapped and drawn by counting.

export const ESCAPE_CODE = 0x1b;
export const LINE_FEED = 0x0a;
export const SPACE = 0x20;

/** Latin, Greek, Cyrillic, punctuation, arrows, lines and shapes: what every terminal gives one column. */
const NARROW_RANGES = [
  [0x20, 0x7e],
  [0xa0, 0xac],
  [0xae, 0x2ff],
  [0x391, 0x482],
  [0x2010, 0x2027],
  [0x2030, 0x205e],
  [0x2190, 0x22ff],
  [0x2500, 0x25fc],
  [0x2605, 0x2605],
] as const;

const NARROW = new Uint8Array(0x10000);
for (const [first, last] of NARROW_RANGES) NARROW.fill(1, first, last + 1);

export const isNarrow = (charCode: number): boolean => NARROW[charCode] === 1;

/** V8 has a dozen kinds of string. Where it meets them all, `text.charCodeAt` is looked up afresh for each character. */
export const codeAt = (text: string, at: number): number => String.prototype.charCodeAt.call(text, at);

const [BRACKET, ZERO, NINE, SEMICOLON, LETTER_M] = [0x5b, 0x30, 0x39, 0x3b, 0x6d];

/** Given the place of an escape character, the place of the `m` that ends its colour code, or -1 if it begins none. */
export function endOfColourCode(text: string, escapeAt: number): number {
  if (codeAt(text, escapeAt + 1) !== BRACKET) return -1;
  for (let at = escapeAt + 2, digits = 0; ; at++) {
    const charCode = codeAt(text, at);
    if (charCode >= ZERO && charCode <= NINE) digits++;
    else if (digits > 0 && charCode === SEMICOLON) digits = 0;
    else return digits > 0 && charCode === LETTER_M ? at : -1;
  }
}

/** The columns that one line takes, or null if it holds anything but narrow glyphs and colour codes. */
export function narrowWidth(line: string): number | null {
  let width = 0;
  for (let at = 0, { length } = line; at < length; at++) {
    const charCode = codeAt(line, at);
    if (isNarrow(charCode)) width++;
    else {
      at = charCode === ESCAPE_CODE ? endOfColourCode(line, at) : -1;
      if (at < 0) return null;
    }
  }
  return width;
}

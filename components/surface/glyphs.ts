// A glyph is what a reader takes for one character. The common ones are found and measured by a table, because
// Intl.Segmenter and string-width take a hundred times as long.
import stringWidth from 'string-width';
import { createCache } from '../../engine/index.ts';

/** Characters that never join the one before them: first, last and width. */
const COMMON = [
  // Latin, Greek, Cyrillic, punctuation, arrows, lines and shapes.
  [0x20, 0x7e, 1],
  [0xa0, 0xac, 1],
  [0xae, 0x2ff, 1],
  [0x391, 0x482, 1],
  [0x2010, 0x2027, 1],
  [0x2030, 0x205e, 1],
  [0x2190, 0x22ff, 1],
  [0x2500, 0x25fc, 1],
  [0x2605, 0x2605, 1],
  // Japanese, Chinese and Korean.
  [0x3000, 0x3029, 2],
  [0x3041, 0x3096, 2],
  [0x30a0, 0x30ff, 2],
  [0x4e00, 0x9fff, 2],
  [0xac00, 0xd7a3, 2],
  [0xff01, 0xff60, 2],
] as const;

const WIDTHS = new Uint8Array(0x10000);
for (const [first, last, width] of COMMON) WIDTHS.fill(width, first, last + 1);

/** V8 has a dozen kinds of string. Where it meets them all, `text.charCodeAt` is looked up afresh for each character. */
export const codeAt = (text: string, at: number): number => String.prototype.charCodeAt.call(text, at);

/** Nothing before the combining accents can join a glyph. */
const FIRST_JOINER = 0x300;
/** In code units. A longer pile of accents is cut in two. */
const LONGEST_GLYPH = 32;
const isControl = (code: number): boolean => code < 0x20 || (code >= 0x7f && code < 0xa0);

/** The width of the character at `at` if it is a common one and a whole glyph, and otherwise 0. */
export function commonWidthAt(text: string, at: number): number {
  const next = at + 1 < text.length ? codeAt(text, at + 1) : 0;
  return next < FIRST_JOINER || WIDTHS[next] ? (WIDTHS[codeAt(text, at)] ?? 0) : 0;
}

const segmenter = new Intl.Segmenter();
const firstGlyphs = createCache<string>(1000);
const rareWidths = createCache<number>(1000);

/** The glyph that begins at `at`. */
export function glyphAt(text: string, at: number): string {
  const code = codeAt(text, at);
  if (commonWidthAt(text, at) || isControl(code)) return String.fromCharCode(code);
  const start = text.slice(at, at + LONGEST_GLYPH);
  return firstGlyphs(start, () => segmenter.segment(start).containing(0)?.segment ?? start);
}

export const isCommon = (glyph: string): boolean => glyph.length === 1 && WIDTHS[codeAt(glyph, 0)] !== 0;

/** One or two columns, or none for a control character or an invisible one, which are never drawn. */
export function glyphWidth(glyph: string): number {
  if (isCommon(glyph)) return WIDTHS[codeAt(glyph, 0)] ?? 1;
  return isControl(codeAt(glyph, 0)) ? 0 : rareWidths(glyph, () => Math.min(2, stringWidth(glyph)));
}

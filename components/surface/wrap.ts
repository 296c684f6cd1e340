// Measures and wraps text as the surface draws it: colour codes take no room, and wide characters take two columns.
import { afterCode, changeLook, pastColourCode } from './colour-codes.ts';
import { commonWidthAt, glyphAt, glyphWidth } from './glyphs.ts';
import { PLAIN } from './look.ts';

/** The colour code or the glyph that begins at `at`. */
const tokenAt = (text: string, at: number): string => text.slice(at, pastColourCode(text, at)) || glyphAt(text, at);

export function widthOf(text: string): number {
  let width = 0;
  for (let at = 0; at < text.length; ) {
    const common = commonWidthAt(text, at);
    const next = common ? at + 1 : pastColourCode(text, at);
    if (next > at) {
      width += common;
      at = next;
    } else {
      const glyph = glyphAt(text, at);
      width += glyphWidth(glyph);
      at += glyph.length;
    }
  }
  return width;
}

/** Cuts a word that is wider than a line. Its first piece has only `firstRoom` columns, and may be empty. */
function cutWord(word: string, firstRoom: number, columns: number): string[] {
  const pieces = [''];
  let room = firstRoom;
  for (let at = 0; at < word.length; ) {
    const token = tokenAt(word, at);
    const width = widthOf(token);
    if (width > 0 && width > room && room < columns) {
      pieces.push('');
      room = columns;
    }
    pieces[pieces.length - 1] += token;
    room -= width;
    at += token.length;
  }
  return pieces;
}

/** Adds a paragraph's lines. Spaces are dropped from the ends of each. */
function addParagraph(lines: string[], paragraph: string, columns: number): void {
  let line = '';
  let used = 0;
  let gap = '';
  for (const word of paragraph.split(' ')) {
    const width = widthOf(word);
    const room = columns - used - gap.length;
    if (width === 0) line += word;
    else if (width <= room) {
      line += gap + word;
      used += gap.length + width;
    } else {
      // A long word starts on this line only if that saves a line.
      const startsHere = used === 0 || Math.ceil((width - room) / columns) < Math.ceil(width / columns);
      const pieces = width > columns ? cutWord(word, startsHere ? room : 0, columns) : ['', word];
      const [first = '', ...rest] = pieces;
      const ended = [line + (widthOf(first) > 0 ? gap : '') + first, ...rest];
      line = ended.pop() ?? '';
      used = widthOf(line);
      lines.push(...ended);
    }
    gap = used === 0 ? '' : width === 0 ? `${gap} ` : ' ';
  }
  lines.push(line);
}

/** Ends each line's colours with the line and begins them again on the next, so that a line can be drawn alone. */
function withOwnColours(lines: readonly string[]): string[] {
  let look = PLAIN;
  return lines.map((line) => {
    const opening = changeLook(PLAIN, look);
    for (let at = line.indexOf('\x1b'); at >= 0; at = line.indexOf('\x1b', at + 1)) {
      const end = pastColourCode(line, at);
      if (end > at) look = afterCode(look, line.slice(at, end));
    }
    return opening + line + changeLook(look, PLAIN);
  });
}

/** Breaks at spaces, and within a word only if it is wider than a line. */
export function wrap(text: string, width: number): string[] {
  const lines: string[] = [];
  for (const paragraph of text.split('\n')) addParagraph(lines, paragraph, Math.max(1, width));
  return lines.length > 1 && text.includes('\x1b') ? withOwnColours(lines) : lines;
}

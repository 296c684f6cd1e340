import type { Readable } from 'node:stream';
import type { Display } from '../../components/app-props.ts';
import { type Environment, mayDrawWide } from './display.ts';

/** Draws a glyph of ambiguous width, asks where the cursor has come to, and rubs the glyph out. */
const QUESTION = '\r─\x1b[6n\r\x1b[K';
// biome-ignore lint/suspicious/noControlCharactersInRegex: terminals speak in control characters
const ANSWER = /\x1b\[\d+;(\d+)R/;
const LONGEST_WAIT_MS = 1000;
const MOST_BYTES_HEARD = 1000;

interface Line {
  readonly input: Readable;
  readonly output: { write(text: string): unknown };
}

/** The columns that the terminal gave the glyph, if it answers. Keys that were typed meanwhile are left to be read. */
function askWidth({ input, output }: Line): Promise<number | undefined> {
  return new Promise((resolve) => {
    let heard = '';
    const timer = setTimeout(finish, LONGEST_WAIT_MS);

    function listen(): void {
      heard += input.read()?.toString('latin1') ?? '';
      if (ANSWER.test(heard) || heard.length > MOST_BYTES_HEARD) finish();
    }

    function finish(): void {
      clearTimeout(timer);
      input.off('readable', listen);
      if (input.readable) input.unshift(heard.replace(ANSWER, ''), 'latin1');
      const [, column] = ANSWER.exec(heard) ?? [];
      resolve(column === undefined ? undefined : Number(column) - 1);
    }

    input.on('readable', listen);
    output.write(QUESTION);
  });
}

/**
 * Settles the glyphs by asking the terminal, where its environment leaves their width in doubt. One that does not
 * answer keeps the set that was guessed. The terminal must be in raw mode.
 */
export async function measureGlyphs(display: Display, environment: Environment, line: Line): Promise<Display> {
  if (display.ascii !== 'no' || display.screenReader || !mayDrawWide(environment)) return display;
  const width = await askWidth(line);
  if (width === undefined) return display;
  // The console's font has few of the narrow set's glyphs.
  if (display.glyphs === 'console') return width === 2 ? { ...display, ascii: 'preferred' } : display;
  return { ...display, glyphs: width === 2 ? 'narrow' : 'rich' };
}

// Stands in for string-width, for Ink and the game alike. That has a fast path only for ASCII, so one border on the
// screen makes it compile its table of every emoji and then try each character against it.
import stringWidth, { type Options } from 'string-width';
import { narrowText } from '../narrow.ts';

export default function quickWidth(text: string, options?: Options): number {
  const visible = narrowText(text);
  // wrap-ansi asks for colour codes to be counted, but has taken them out already.
  const isSimple = (visible === text || !options?.countAnsiEscapeCodes) && options?.ambiguousIsNarrow !== false;
  return isSimple && visible !== null && !visible.includes('\n') ? visible.length : stringWidth(text, options);
}

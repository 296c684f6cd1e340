// Stands in for string-width, for Ink and the game alike. That has a fast path only for ASCII, so one border on the
// screen makes it compile its table of every emoji and then try each character against it.
import stringWidth, { type Options } from 'string-width';
import { narrowWidth } from '../narrow.ts';

export default function quickWidth(text: string, options?: Options): number {
  const width = narrowWidth(text);
  // wrap-ansi asks for colour codes to be counted, but has taken them out already.
  const isSimple =
    !options || ((width === text.length || !options.countAnsiEscapeCodes) && options.ambiguousIsNarrow !== false);
  return isSimple && width !== null ? width : stringWidth(text, options);
}

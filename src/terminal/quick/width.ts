// Stands in for string-width, for Ink and the game alike. That has a fast path only for ASCII, so one border on the
// screen makes it compile its table of every emoji and then try each character against it.
import stringWidth, { type Options } from 'string-width';
import { narrowText } from '../narrow.ts';

export default function quickWidth(text: string, options?: Options): number {
  const visible = options ? null : narrowText(text);
  return visible === null || visible.includes('\n') ? stringWidth(text, options) : visible.length;
}

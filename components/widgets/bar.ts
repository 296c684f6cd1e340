import type { Brush, Paint } from '../theme/palette.ts';
import { cellsOf, repeat } from '../theme/text.ts';

/** `share` is what is there, and `kept` what will be left: the difference is drawn as about to go. */
export function bar(paint: Paint, fill: Brush, width: number, share: number, kept: number = share): string {
  const filled = cellsOf(share, width);
  const staying = Math.min(filled, cellsOf(kept, width));
  return (
    fill(repeat('█', staying)) + paint.gold(repeat('▒', filled - staying)) + paint.faint(repeat('░', width - filled))
  );
}

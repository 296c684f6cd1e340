import type { Colour } from '../../engine/index.ts';
import { mix, type Style, type Surface } from '../surface/index.ts';
import { cellsOf, repeat, widthOf } from '../theme/text.ts';

export interface HealthBar {
  readonly width: number;
  readonly hp: number;
  readonly maxHp: number;
  /** How much of `hp` is about to go. */
  readonly loss?: number | undefined;
  /** The HP at which to mark the bar. */
  readonly notch?: number | undefined;
  readonly colour?: Colour | undefined;
  readonly label?: string | undefined;
}

/** A bar with its number on it. Where its fills cannot show, it is drawn in blocks. */
export function drawHealthBar(surface: Surface, x: number, y: number, bar: HealthBar): void {
  const { width, hp, maxHp, loss = 0, notch, colour = 'red', label = `${hp}/${maxHp}` } = bar;
  const filled = cellsOf(hp / maxHp, width);
  // Any loss shows, however small.
  const kept = loss > 0 ? Math.min(cellsOf((hp - loss) / maxHp, width), Math.max(0, filled - 1)) : filled;
  const part = (glyph: string, cells: number, style: Style): void =>
    surface.text(x, y, repeat(glyph, cells), { ...style, ifBare: true });
  part('░', width, { fg: 'faint', bg: 'track' });
  part('▒', filled, { bg: mix('deep-gold', 'gold', 0.25) });
  part('█', kept, { bg: `deep-${colour}` });

  const write = (column: number, glyph: string, style?: Style): void =>
    surface.text(x + column, y, glyph, { fg: 'bright', ...style });
  const text = widthOf(label) + 2 <= width && label ? ` ${label} ` : label;
  const from = Math.floor((width - widthOf(text)) / 2);
  const notched = notch ? cellsOf(notch / maxHp, width) - 1 : undefined;
  for (const [step, glyph] of [...text].entries())
    if (from + step !== notched) write(from + step, glyph, { bold: true });
  if (notched === undefined) return;
  const covered = text[notched - from]?.trim();
  write(notched, covered || '┃', { bold: true, underline: Boolean(covered) });
}

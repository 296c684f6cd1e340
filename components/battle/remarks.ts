import { type Rect, type Surface, wrap } from '../surface/index.ts';
import type { Paint } from '../theme/palette.ts';
import type { BattleLayout } from './layout.ts';
import { drawCentred } from './lettering.ts';

/** The prose of a battle screen. */
export interface Remarks {
  /** A refusal or a warning, which takes the sentence's place. */
  readonly alert: string | null;
  /** What the selection would change, the weightiest first. */
  readonly sentence: readonly string[];
  /** Whether the selection is on the stage. Then the hand can spare its last row. */
  readonly isLooking: boolean;
  /** A card's question or the coach's line, already coloured. */
  readonly advice: readonly string[];
}

/** A play's sentence stops here, however wide the window. The marks on the stage say the rest. */
export const MOST_PARTS = 3;

export const adviceLines = (
  paint: Paint,
  layout: BattleLayout,
  question: string | null,
  advice: string | null,
): string[] =>
  wrap(question ?? advice ?? '', layout.advice.width)
    .filter(Boolean)
    .map((line) => paint.bold((question ? paint.gold : paint.green)(line)));

/** As many whole parts as so many rows hold. The first is given whole, however long. */
function sentenceLines(parts: readonly string[], width: number, rows: number): string[] {
  const [first = '', ...rest] = parts;
  let text = first;
  for (const part of rest) if (wrap(`${text} ${part}`, width).length <= rows) text += ` ${part}`;
  return wrap(text, width);
}

/** Lines that outgrow their row rise from it, on a clear ground. */
function drawRising(surface: Surface, { x, y, width }: Rect, lines: readonly string[]): void {
  const area = { x, y: y + 1 - lines.length, width, height: lines.length };
  if (lines.length > 1) surface.area({ ...area, x: 0, width: surface.width }).fill({ bg: 'night' });
  drawCentred(surface, area, lines);
}

export function drawRemarks(
  surface: Surface,
  paint: Paint,
  layout: BattleLayout,
  { alert, sentence, isLooking, advice }: Remarks,
): void {
  const { width } = layout.sentence;
  drawRising(surface, layout.advice, advice);
  const lines = alert
    ? wrap(alert, width).map((line) => paint.bold(paint.orange(line)))
    : sentenceLines(sentence, width, isLooking ? 2 : 1);
  drawRising(surface, layout.sentence, lines);
}

import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { usePace } from '../hooks/use-pace.ts';
import { useContent, usePlayer } from '../hooks/use-session.ts';
import { Draw, type Style, type Surface } from '../surface/index.ts';
import { centre, sized, widest, wrap } from '../theme/text.ts';
import { usePaint } from '../theme/theme.ts';
import { Spoken } from './print.tsx';

const TOAST_MS = 2000;
const HEADING = 'Achievement Unlocked';
const WIDEST_LINE = 64;
/** With its stars and its edges. */
export const TOAST_HEADING_WIDTH = HEADING.length + 6;

/** Some columns of a row, widened to take in any word or number that their ends would cut. */
function spanOver(surface: Surface, y: number, x: number, width: number): { x: number; text: string } {
  const joins = (column: number): boolean =>
    [column - 1, column].every((at) => /[\p{L}\d/'.,:+-]/u.test(surface.cell(at, y).glyph));
  let [from, to] = [x, x + width];
  while (joins(from)) from--;
  while (joins(to)) to++;
  return {
    x: from,
    text: Array.from({ length: to - from }, (_, step) => surface.cell(from + step, y).glyph || ' ').join(''),
  };
}

/** Draws a block in the middle, on the first rows from `top` at which it covers no number. Returns the row below it. */
function drawClearOfNumbers(
  surface: Surface,
  top: number,
  lines: readonly string[],
  width: number,
  style: Style,
): number {
  const x = Math.floor((surface.width - width) / 2);
  const isClear = (y: number): boolean =>
    lines.every((_, row) => !/\d/.test(spanOver(surface, y + row, x, width).text));
  const rows = Array.from({ length: Math.max(0, surface.height - lines.length - top) }, (_, step) => top + step);
  const y = rows.find(isClear);
  if (y === undefined) return top;
  for (const [row, line] of lines.entries()) {
    const covered = spanOver(surface, y + row, x, width);
    surface.text(covered.x, y + row, ' '.repeat(covered.text.length));
    surface.text(x, y + row, `[${' '.repeat(width - 2)}]`, { ...style, ifBare: true });
    surface.text(x + 1, y + row, sized(centre(line, width - 2), width - 2), style);
  }
  return y + lines.length;
}

interface ToastProps {
  readonly name: string;
  readonly onShown: () => void;
  readonly onDone: () => void;
}

/** Lies over the top centre of any screen, and takes no keys. */
export function Toast({ name, onShown, onDone }: ToastProps): ReactNode {
  const { isStill } = usePlayer();
  const pace = usePace();
  const paint = usePaint();
  const deed = [...useContent().achievements.values()].find((it) => it.name === name)?.description ?? '';
  const shown = useEffectEvent(onShown);
  const done = useEffectEvent(onDone);
  useEffect(() => {
    if (isStill) return undefined;
    shown();
    return pace.after(TOAST_MS, () => done());
  }, [isStill, pace]);
  const lines = wrap(`${paint.bold(name)}${deed && `: ${deed}`}`, WIDEST_LINE);
  const draw = (surface: Surface): void => {
    const heading = [`★ ${HEADING} ★`];
    const below = drawClearOfNumbers(surface, 0, heading, TOAST_HEADING_WIDTH, { fg: 'ink', bg: 'gold', bold: true });
    const width = Math.max(widest(lines) + 4, TOAST_HEADING_WIDTH);
    drawClearOfNumbers(surface, below, lines, width, { fg: 'ink', bg: 'text' });
  };
  return (
    <>
      <Draw>{draw}</Draw>
      <Spoken lines={() => [`${HEADING}: ${name}.`, deed]} />
    </>
  );
}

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

const textAt = (surface: Surface, y: number, from: number, to: number): string =>
  Array.from({ length: to - from }, (_, step) => surface.cell(from + step, y).glyph || ' ').join('');

/** Some columns of a row, widened to take in any word or number that their ends would cut. */
function spanOver(surface: Surface, y: number, x: number, width: number): [from: number, to: number] {
  const joins = (column: number): boolean => /^[\p{L}\d/'.,:+-]+$/u.test(textAt(surface, y, column - 1, column + 1));
  let [from, to] = [x, x + width];
  while (joins(from)) from--;
  while (joins(to)) to++;
  return [from, to];
}

/** The word before a number counts too, since "18" is no use without "Attack". */
const hasNumber = (surface: Surface, y: number, [from, to]: [number, number]): boolean =>
  /\d/.test(textAt(surface, y, from, to)) || /\p{L} \d/u.test(textAt(surface, y, to - 2, to + 2));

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
    lines.every((_, row) => !hasNumber(surface, y + row, spanOver(surface, y + row, x, width)));
  const rows = Array.from({ length: Math.max(0, surface.height - lines.length - top) }, (_, step) => top + step);
  const y = rows.find(isClear);
  if (y === undefined) return top;
  for (const [row, line] of lines.entries()) {
    const [from, to] = spanOver(surface, y + row, x, width);
    surface.text(from, y + row, ' '.repeat(to - from));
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

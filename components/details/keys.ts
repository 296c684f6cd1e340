import { flow } from '../theme/flow.ts';
import type { Paint } from '../theme/palette.ts';
import { sideBySide, sized, widest } from '../theme/text.ts';
import type { Panel } from '../widgets/panels.ts';

export const KEYS = [
  ['Arrows, hjkl', 'move'],
  ['Enter, Space', 'confirm'],
  ['1-9, 0', 'pick a card or choice'],
  ['Esc', 'go back, or pause'],
  ['Q, Ctrl+C', 'save and quit'],
  ['Mouse', 'point, click, scroll'],
  ['?', 'this help'],
  ['E, Tab', 'end the turn'],
  ['U', 'take back a card'],
  ['P', 'use a potion'],
  ['I', 'inspect anything'],
  ['D, V', 'deck, piles'],
  ['M, G', 'map, log'],
  ['F, A', 'File, achievements'],
] as const;

/** Every key, in two columns if they fit. */
export function keyTable(paint: Paint, width: number): string[] {
  const table = (keys: readonly (typeof KEYS)[number][]): string[] =>
    keys.map(([key, does]) => paint.bold(sized(key, widest(keys.map(([other]) => other)) + 1)) + does);
  const half = Math.ceil(KEYS.length / 2);
  const [left, right] = [table(KEYS.slice(0, half)), table(KEYS.slice(half))];
  const spare = width - widest(left) - widest(right);
  return spare >= 2 ? sideBySide([left, right], widest(left) + Math.min(spare, 6), '') : table(KEYS);
}

export const keysPanel = (paint: Paint): Panel => ({
  title: 'Keys',
  wordings: (width) => [
    keyTable(paint, width),
    flow(
      KEYS.map(([key, does]) => `${paint.bold(key)} ${does}`),
      width,
    ),
  ],
});

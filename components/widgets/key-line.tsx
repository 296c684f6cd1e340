import type { ReactNode } from 'react';
import { type Binding, useKeys } from '../hooks/use-keys.ts';
import { useClicks } from '../hooks/use-mouse.ts';
import { useIsScreenReader } from '../hooks/use-screen-reader.ts';
import { useSize } from '../hooks/use-size.ts';
import { widthOf } from '../theme/text.ts';
import { useTheme } from '../theme/theme.ts';
import { Print, Spoken } from './print.tsx';
import { Strip } from './strip.tsx';

const GAP = '  ';
const ARROWS_IN_WORDS = new Map(
  Object.entries({ '↑↓': 'Up/Down', '←→': 'Left/Right', '→': 'Right', '↑': 'Up', '↓': 'Down' }),
);

type Hinted = Binding & { readonly hint: NonNullable<Binding['hint']> };
const widthOfHint = ({ hint }: Hinted): number => widthOf(hint.join(' ')) + GAP.length;

/** When they do not all fit, the later ones go, but never the very last, which leads to the rest. */
function thatFit(hinted: readonly Hinted[], columns: number, most: number): Hinted[] {
  const kept = [...hinted];
  const isTooLong = (): boolean => kept.length > most || kept.reduce((sum, it) => sum + widthOfHint(it), 0) > columns;
  while (kept.length > 1 && isTooLong()) kept.splice(-2, 1);
  return kept;
}

interface KeyLineProps {
  readonly bindings: readonly Binding[];
  /** How many to list, however wide the window. A screen reader hears them all. */
  readonly most?: number | undefined;
}

/** Listens for a screen's keys, and lists them on its last line. */
export function KeyLine({ bindings, most = Infinity }: KeyLineProps): ReactNode {
  const { columns, rows } = useSize();
  const { paint, glyphs } = useTheme();
  const hasArrows = !useIsScreenReader() && glyphs('→') === '→';
  const isShadowed = (binding: Binding): boolean =>
    binding.keys.some((key) => bindings.find(({ keys }) => keys.includes(key)) !== binding);
  const hinted = bindings.flatMap((binding): Hinted[] => {
    if (!binding.hint || isShadowed(binding)) return [];
    const [key, does] = binding.hint;
    return [{ ...binding, hint: [hasArrows ? key : (ARROWS_IN_WORDS.get(key) ?? key), does] }];
  });
  const shown = thatFit(hinted, columns, most);

  let x = 1;
  const areas = shown.map((binding) => {
    const area = { x, y: rows - 1, width: widthOfHint(binding) - GAP.length, height: 1 };
    x += widthOfHint(binding);
    return area;
  });
  useKeys(bindings);
  useClicks(areas, (index) => {
    const { keys, run } = shown[index] ?? {};
    if (keys?.length === 1) run?.(keys[0] ?? '');
  });

  return (
    <>
      <Strip y={rows - 1} />
      <Print
        x={1}
        y={rows - 1}
        lines={[shown.map(({ hint: [key, does] }) => `${paint.bold(key)} ${paint.dim(does)}`).join(GAP)]}
      />
      <Spoken lines={() => [`Keys: ${hinted.map(({ hint }) => hint.join(' ')).join(', ')}.`]} />
    </>
  );
}

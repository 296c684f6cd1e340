import type { ReactNode } from 'react';
import { useSize } from '../hooks/use-size.ts';
import { hanging, sized } from '../theme/text.ts';
import { usePaint } from '../theme/theme.ts';
import { Prose } from './print.tsx';

export const noticeLines = (text: string | null, columns: number): string[] =>
  text === null ? [] : hanging(' ! ', text, columns);

/** A lasting warning. It has the foot of the window to itself, and every screen is drawn that much shorter. */
export function Notice({ text }: { readonly text: string }): ReactNode {
  const { columns, rows } = useSize();
  const paint = usePaint();
  const lines = noticeLines(text, columns).map((line) => paint.inverse(paint.orange(sized(line, columns))));
  return <Prose x={0} y={rows} lines={lines} />;
}

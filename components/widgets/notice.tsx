import type { ReactNode } from 'react';
import { useSize } from '../hooks/use-size.ts';
import { sized } from '../theme/text.ts';
import { usePaint } from '../theme/theme.ts';
import { Prose } from './print.tsx';

/** A lasting warning, over the message line of every screen. */
export function Notice({ text }: { readonly text: string }): ReactNode {
  const { columns, rows } = useSize();
  const paint = usePaint();
  return <Prose x={0} y={rows - 2} lines={[paint.inverse(paint.orange(sized(` ! ${text}`, columns)))]} />;
}

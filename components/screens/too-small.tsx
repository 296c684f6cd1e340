import { Text } from 'ink';
import type { ReactNode } from 'react';
import { type Size, SMALLEST } from '../hooks/use-size.ts';
import { centre, wrap } from '../theme/text.ts';

export function TooSmall({ columns, rows }: Size): ReactNode {
  const words = [
    'Please make the window larger.',
    `It is ${columns}x${rows}, and Grudgekeep needs ${SMALLEST.columns}x${SMALLEST.rows}.`,
    'Q quits.',
  ];
  const lines = words.flatMap((text) => wrap(text, columns)).slice(0, rows);
  const above = '\n'.repeat(Math.floor((rows - lines.length) / 2));
  return <Text>{above + lines.map((line) => centre(line, columns)).join('\n')}</Text>;
}

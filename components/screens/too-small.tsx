import { Box } from 'ink';
import type { ReactNode } from 'react';
import { type Size, SMALLEST } from '../hooks/use-size.ts';
import { wrapAll } from '../theme/text.ts';
import { Words } from '../widgets/print.tsx';

export function TooSmall({ columns, rows }: Size): ReactNode {
  const words = [
    'Please make the window larger.',
    `It is ${columns}x${rows}, and Grudgekeep needs ${SMALLEST.columns}x${SMALLEST.rows}.`,
    'Q quits.',
  ];
  return (
    <Box height={rows} flexDirection="column" alignItems="center" justifyContent="center">
      {wrapAll(words, columns)
        .slice(0, rows)
        .map((line, row) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a line has no identity but its row.
          <Words key={row}>{line}</Words>
        ))}
    </Box>
  );
}

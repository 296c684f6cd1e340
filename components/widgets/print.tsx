import { Box, Text, useIsScreenReaderEnabled } from 'ink';
import { memo, type ReactNode } from 'react';
import { useTheme } from '../theme/theme.ts';

const Placed = memo(function Placed({ x, y, text }: { x: number; y: number; text: string }): ReactNode {
  return (
    <Box position="absolute" left={x} top={y}>
      <Text wrap="truncate">{useTheme().glyphs(text)}</Text>
    </Box>
  );
});

interface PrintProps {
  readonly x: number;
  readonly y: number;
  readonly lines: readonly string[];
}

/**
 * Lines at a fixed place, over whatever was drawn before. Screens place things themselves, so that the mouse
 * knows where they are and nothing shifts when a number grows. A screen reader gets `Spoken` instead.
 */
export function Print({ x, y, lines }: PrintProps): ReactNode {
  return useIsScreenReaderEnabled() ? null : <Placed x={x} y={y} text={lines.join('\n')} />;
}

/** Lines for a screen reader alone, in reading order. */
export function Spoken({ lines }: { readonly lines: () => readonly (string | false | null | undefined)[] }): ReactNode {
  const { glyphs } = useTheme();
  if (!useIsScreenReaderEnabled()) return null;
  return <Text>{glyphs(lines().filter(Boolean).join('\n'))}</Text>;
}

/** Plain words, the same for the eye and the ear. */
export function Prose(props: PrintProps): ReactNode {
  return (
    <>
      <Print {...props} />
      <Spoken lines={() => props.lines.map((line) => line.trim())} />
    </>
  );
}

// biome-ignore lint/style/noRestrictedImports: Words is the one way to Ink's Text.
import { Text } from 'ink';
import { memo, type ReactNode, useContext } from 'react';
import { ListeningContext } from '../hooks/use-keys.ts';
import { useIsScreenReader } from '../hooks/use-screen-reader.ts';
import { Draw, type Point } from '../surface/index.ts';
import { useTheme } from '../theme/theme.ts';

/** Kept while its text stays the same, so that most of a screen costs React nothing when the cursor moves. */
const Placed = memo(function Placed({ x, y, text }: Point & { readonly text: string }): ReactNode {
  return <Draw>{(surface) => surface.text(x, y, text)}</Draw>;
});

interface PrintProps {
  readonly x: number;
  readonly y: number;
  readonly lines: readonly string[];
}

/**
 * Lines at a fixed place in the enclosing box, over whatever was drawn before. Screens place things themselves, so that the mouse
 * knows where they are and nothing shifts when a number grows. A screen reader gets `Spoken` instead.
 */
export function Print({ x, y, lines }: PrintProps): ReactNode {
  return useIsScreenReader() ? null : <Placed x={x} y={y} text={lines.join('\n')} />;
}

export type { Point };

/**
 * Says where the selection is, so that the terminal's cursor rests there for magnifiers and braille displays. It draws
 * nothing. `Menu` has its own; anything else with a selection puts one on the selection's marker.
 */
export function Cursor({ x, y }: Point): ReactNode {
  return useContext(ListeningContext) && <Draw>{(surface) => surface.restCursor(x, y)}</Draw>;
}

/** Text that takes room in a `Box` and wraps to it, for the eye and the ear. Its colours come from `paint`. */
export function Words({ children }: { readonly children: string }): ReactNode {
  const { glyphs } = useTheme();
  return <Text>{useIsScreenReader() ? glyphs(children) : children}</Text>;
}

/** Begins the spoken line about the selection. A screen reader's cursor rests on that line. */
export const SELECTED = 'Selected: ';

/** Lines for a screen reader alone, in reading order. A cursor key repeats only those that change, so keep them short. */
export function Spoken({ lines }: { readonly lines: () => readonly (string | false | null | undefined)[] }): ReactNode {
  return useIsScreenReader() && <Words>{lines().filter(Boolean).join('\n')}</Words>;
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

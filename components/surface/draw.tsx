import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { Surface } from './surface.ts';
import { drawnBy } from './tree.ts';

/**
 * Hands a function the inside of the enclosing `Box`, which is the whole window unless a screen has boxes of its own.
 * The function is called for every frame that is painted and for no other, so it must do nothing but draw.
 */
export function Draw({ children: draw }: { readonly children: (surface: Surface) => void }): ReactNode {
  // This box takes no part in the layout. It only marks the drawing's place in the tree.
  return <Box display="none" ref={drawnBy(draw)} />;
}

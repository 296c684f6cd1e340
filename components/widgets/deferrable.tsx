import { type ReactNode, useReducer, useRef } from 'react';
import { usePace } from '../hooks/use-pace.ts';

/**
 * For a part of a screen that is costly to draw and takes no keys. While frames are being dropped it stays as it was,
 * and it catches up before the next one that is painted.
 */
export function Deferrable({ children }: { readonly children: ReactNode }): ReactNode {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const drawn = useRef<ReactNode>(null);
  if (!usePace().defer(redraw)) drawn.current = children;
  return drawn.current;
}

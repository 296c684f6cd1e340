import { memo, type ReactNode } from 'react';
import { Draw } from '../surface/index.ts';

/** The strip on which a screen's first row, or its last, is written. */
export const Strip = memo(function Strip({ y }: { readonly y: number }): ReactNode {
  return <Draw>{(surface) => surface.area({ x: 0, y, width: surface.width, height: 1 }).fill({ bg: 'panel' })}</Draw>;
});

import { Box } from 'ink';
import type { ReactNode } from 'react';
import { useElapsed } from '../hooks/use-elapsed.ts';
import { drawnBy, type Effect, Layer, type Rect } from '../surface/index.ts';

interface AnimateProps {
  /** It plays once, from when this is mounted. A new `key` plays it again. */
  readonly effect: Effect;
  /** What the children draw outside this is cut off. By default it is the whole of the enclosing box. */
  readonly area?: Rect | undefined;
  readonly children: ReactNode;
}

/** Draws its children on a layer, in their usual places, and plays an effect on that. They are not rendered again for it. */
export function Animate({ effect, area, children }: AnimateProps): ReactNode {
  const elapsed = useElapsed(effect.ms);
  const ref = drawnBy((surface, drawChildren) => {
    const { width, height } = surface;
    const layer = new Layer(area ?? { x: 0, y: 0, width, height });
    drawChildren(layer.at({ x: -layer.x, y: -layer.y, width, height }));
    effect.apply(layer, elapsed);
    layer.layOver(surface);
  });
  return (
    <Box ref={ref} position="absolute" width="100%" height="100%" flexDirection="column">
      {children}
    </Box>
  );
}

import { useEffect, useState } from 'react';
import { useTheme } from '../theme/theme.ts';
import { usePace } from './use-pace.ts';

const FRAME_MS = 1000 / 30;

/**
 * Counts the milliseconds from mounting up to `duration`, rendering 30 times a second or as often as there is time for.
 * With animation off or no time to spare, it is at the end at once.
 */
export function useElapsed(duration: number): number {
  const { animation } = useTheme();
  const pace = usePace();
  const [start] = useState(() => pace.now());
  const [elapsed, setElapsed] = useState(() => (pace.canAnimate() ? 0 : Infinity));
  const isRunning = animation && elapsed < duration;
  useEffect(() => {
    if (!isRunning) return undefined;
    // Frames are due at fixed times, so a late one does not delay the rest.
    const due = (Math.floor(elapsed / FRAME_MS + 0.5) + 1) * FRAME_MS;
    return pace.showAfter(Math.max(0, start + due - pace.now()), () =>
      setElapsed(pace.canAnimate() ? Math.max(due, pace.now() - start) : Infinity),
    );
  }, [isRunning, elapsed, start, pace]);
  return isRunning ? elapsed : duration;
}

import { createContext, useContext } from 'react';

/** How drawing and animation get their time. Whoever mounts the app may have other players to serve, or a slow link. */
export interface Pace {
  canAnimate(): boolean;
  /** Says whether what is being rendered will go unpainted. If so, `redraw` is called before the next paint or click. */
  defer(redraw: () => void): boolean;
  /** Runs `show` no sooner than this, and paints what it changed. Returns the way to call it off. */
  showAfter(milliseconds: number, show: () => void): () => void;
}

export const PaceContext = createContext<Pace>({
  canAnimate: () => true,
  defer: () => false,
  showAfter(milliseconds, show) {
    const timer = setTimeout(show, milliseconds);
    return () => clearTimeout(timer);
  },
});
export const usePace = (): Pace => useContext(PaceContext);

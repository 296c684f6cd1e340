import { createContext, useContext } from 'react';

/** Calls off something that is yet to come. */
export type Cancel = () => void;

export interface Clock {
  /** In milliseconds, from any beginning. */
  now(): number;
  after(milliseconds: number, run: () => void): Cancel;
}

/** Where the screens get all their time. Whoever mounts the app may have other players to serve, or a slow link. */
export interface Pace extends Clock {
  canAnimate(): boolean;
  /** Whether there is time even for motion that tells the player nothing. This is the first to go. */
  canIdle(): boolean;
  /** Says whether what is being rendered will go unpainted. If so, `redraw` is called before the next paint or click. */
  defer(redraw: () => void): boolean;
  /** Runs `show` no sooner than this, and then renders and paints what it changed. */
  showAfter(milliseconds: number, show: () => void): Cancel;
  /** The same, but nothing is rendered: the drawings are only called again, and find for themselves what has changed. */
  drawAfter(milliseconds: number, advance: () => void): Cancel;
}

export const REAL_CLOCK: Clock = {
  now: () => performance.now(),
  after(milliseconds, run) {
    const timer = setTimeout(run, milliseconds);
    return () => clearTimeout(timer);
  },
};

export const PaceContext = createContext<Pace>({
  ...REAL_CLOCK,
  canAnimate: () => true,
  canIdle: () => true,
  defer: () => false,
  showAfter: REAL_CLOCK.after,
  drawAfter: REAL_CLOCK.after,
});
export const usePace = (): Pace => useContext(PaceContext);

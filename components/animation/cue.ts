import type { Pose } from '../../engine/index.ts';
import type { Effect, Point, Rect, Surface } from '../surface/index.ts';
import type { Marks, Take } from './take.ts';

/** One small thing that happens, as a function of the time since it began. */
export interface Cue {
  readonly at: number;
  readonly ms: number;
  /** A sudden change of brightness. Those that come too close together are left out. */
  readonly isFlash?: boolean;
  play(take: Take, elapsedMs: number): void;
}

/** What one event looks like. Its cues count from its start, and may begin before it and outlast it. */
export interface Beat {
  /** Until the next beat. */
  readonly ms: number;
  readonly cues: readonly Cue[];
  /** When the board shows what the event did. At once, by default. */
  readonly landsAt?: number;
  /** It is never hurried. */
  readonly isMoment?: boolean;
}

export const later = (ms: number, cues: readonly Cue[]): Cue[] => cues.map((cue) => ({ ...cue, at: cue.at + ms }));

/** A figure takes a pose, and undergoes an effect. */
export const acting = (at: number, uid: number, effect: Effect, pose?: Pose): Cue => ({
  at,
  ms: effect.ms,
  play: (take, elapsedMs) => take.act(uid, { pose, effect: (layer) => effect.apply(layer, elapsedMs) }),
});

export const asFlash = (cue: Cue): Cue => ({ ...cue, isFlash: true });

const drawnAmong =
  (kind: 'overlays' | 'labels') =>
  (at: number, ms: number, draw: (surface: Surface, marks: Marks, done: number) => void): Cue => ({
    at,
    ms,
    play: (take, elapsedMs) => void take[kind].push((surface) => draw(surface, take.marks, elapsedMs / ms)),
  });

/** Something drawn over the board, by its progress from 0 to 1. */
export const drawing = drawnAmong('overlays');
export const writing = drawnAmong('labels');

const SWING_MS = 60;

export const quake = (at: number, ms: number, columns: number): Cue => ({
  at,
  ms,
  play(take, elapsedMs) {
    take.jolt = (Math.floor(elapsedMs / SWING_MS) % 2 === 0 ? 1 : -1) * Math.ceil(columns * (1 - elapsedMs / ms));
  },
});

export const middleOf = ({ x, y, width, height }: Rect): Point => ({
  x: x + Math.floor(width / 2),
  y: y + Math.floor(height / 2),
});

export const between = (from: number, to: number, done: number): number => Math.round(from + (to - from) * done);

export const along = (from: Point, to: Point, done: number): Point => ({
  x: between(from.x, to.x, done),
  y: between(from.y, to.y, done),
});

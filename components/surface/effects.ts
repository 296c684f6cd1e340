// An effect changes a layer that has just been drawn. It depends on nothing but the time, so any frame can be dropped.
import { clamp, sum } from '../../engine/index.ts';
import { type AnyColour, DEFAULT, mix } from './colour.ts';
import type { Point } from './geometry.ts';
import type { Layer } from './layer.ts';

export interface Effect {
  readonly ms: number;
  /** Gives the layer the look that it has so long after the start. Past the end, that is the last look. */
  apply(layer: Layer, elapsedMs: number): void;
}

/** Makes an effect from a function of its progress, which runs from 0 to 1. */
export const effect = (ms: number, apply: (layer: Layer, progress: number) => void): Effect => ({
  ms,
  apply: (layer, elapsedMs) => apply(layer, elapsedMs >= ms ? 1 : Math.max(0, elapsedMs) / ms),
});

/** One after another. Only the one whose turn it is applies. */
export const sequence = (...effects: readonly Effect[]): Effect => ({
  ms: sum(effects.map(({ ms }) => ms)),
  apply(layer, elapsedMs) {
    let left = elapsedMs;
    for (const [index, { ms, apply }] of effects.entries()) {
      if (left < ms || index === effects.length - 1) {
        apply(layer, left);
        return;
      }
      left -= ms;
    }
  },
});

/** All at once. One that ends early holds its last look. */
export const parallel = (...effects: readonly Effect[]): Effect => ({
  ms: Math.max(0, ...effects.map(({ ms }) => ms)),
  apply(layer, elapsedMs) {
    for (const { apply } of effects) apply(layer, elapsedMs);
  },
});

export const reversed = ({ ms, apply }: Effect): Effect => effect(ms, (layer, done) => apply(layer, ms * (1 - done)));

/** Progress that starts fast, and slows to a stop. */
export const easeOut = (done: number): number => 1 - (1 - clamp(done, 0, 1)) ** 3;

/** From 0 up to 1 and back, as a thrown thing goes. */
export const arc = (done: number): number => 4 * done * (1 - done);

export const eased = ({ ms, apply }: Effect): Effect => effect(ms, (layer, done) => apply(layer, ms * easeOut(done)));

export const pause = (ms: number): Effect => effect(ms, () => {});

const SWING_MS = 50;

/** From side to side, by `columns` at first and by less and less. */
export const shake = (ms: number, columns = 1): Effect =>
  effect(ms, (layer, done) => {
    const side = Math.floor((done * ms) / SWING_MS) % 2 === 0 ? 1 : -1;
    layer.x += side * Math.ceil(columns * (1 - done));
  });

/** Moves to a place that is so far from its own. Reversed, it arrives from there. */
export const slide = (ms: number, by: Point): Effect =>
  effect(ms, (layer, done) => {
    layer.x += by.x * done;
    layer.y += by.y * done;
  });

/** Is so far from its place at once, and comes back. */
export const knock = (ms: number, columns: number): Effect => reversed(eased(slide(ms, { x: columns, y: 0 })));

export const hop = (ms: number, rows: number): Effect =>
  effect(ms, (layer, done) => {
    layer.y -= rows * arc(done);
  });

/** Tilts about its feet. `slope` gives the columns by which each row stands out from the one below. */
export const lean = (ms: number, slope: (progress: number) => number): Effect =>
  effect(ms, (layer, done) => {
    layer.warp = (_x, y) => ({ x: (layer.height - 1 - y) * slope(done), y: 0 });
  });

/** Comes up through the ground that it will stand on. */
export const emerge = (ms: number): Effect =>
  effect(ms, (layer, done) => {
    const sunk = Math.round(layer.height * (1 - done));
    layer.erase((_x, y) => y >= layer.height - sunk);
    layer.y += sunk;
  });

/** Turns towards a colour, by `strength` at the end. Cells with no background of their own get none. */
export const tint = (ms: number, colour: AnyColour, strength = 1): Effect =>
  effect(ms, (layer, done) => {
    const share = clamp(done * strength, 0, 1);
    if (share === 0) return;
    // The background goes only half as far, so that text can still be read.
    layer.recolour(({ fg, bg }) => ({
      fg: mix(fg, colour, share),
      bg: bg === DEFAULT ? bg : mix(bg, colour, share / 2),
    }));
  });

/** Starts in a colour, and returns to its own. */
export const flash = (ms: number, colour: AnyColour, strength = 1): Effect => reversed(tint(ms, colour, strength));

export const fadeOut = (ms: number): Effect =>
  effect(ms, (layer, done) => {
    layer.opacity *= 1 - done;
  });

export const fadeIn = (ms: number): Effect => reversed(fadeOut(ms));

/** From 0 up to 1. It looks random, and is always the same for a cell. */
export function noise(x: number, y: number): number {
  const hash = Math.imul(x + 1, 0x9e3779b1) ^ Math.imul(y + 1, 0x85ebca6b);
  return (Math.imul(hash ^ (hash >>> 15), 0xc2b2ae35) >>> 0) / 2 ** 32;
}

/** Vanishes a cell at a time. */
export const dissolve = (ms: number): Effect => effect(ms, (layer, done) => layer.erase((x, y) => noise(x, y) < done));

/** Flies apart, with a drift of so many columns, and falls to its own last row. */
export const shatter = (ms: number, drift = 0): Effect =>
  effect(ms, (layer, done) => {
    const { width, height } = layer;
    layer.erase((x, y) => noise(x, y) < 2.2 * done - 1.2);
    layer.warp = (x, y) => ({
      x: ((x - width / 2) * 0.9 + (noise(y, x) - 0.5) * 12 + drift) * easeOut(done),
      y: Math.min(height - 1 - y, height * done * (2.6 * done - 1.1 * noise(x + y, y))),
    });
  });

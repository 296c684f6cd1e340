import type { Pose, TellId } from '../../engine/index.ts';
import type { Layer, Point, Rect, Surface } from '../surface/index.ts';

/** What an animation does with one figure or card. */
export interface Acting {
  readonly pose?: Pose | undefined;
  /** It is given the thing drawn on a layer at its place, before that is laid on the board. */
  readonly effect?: ((layer: Layer) => void) | undefined;
  /** The HP that a fighter's bar is draining from. */
  readonly hpFrom?: number | undefined;
}

/** Where things are in this window. A timeline knows no window, so all who watch a game share one. */
export interface Marks {
  /** Without them, only the largest letters can be read. */
  readonly hasHalfBlocks: boolean;
  readonly stage: Rect;
  /** The row under the fighters' feet. */
  readonly floor: number;
  readonly hand: Rect;
  readonly drawPile: Point;
  readonly discardPile: Point;
  /** Where a fighter stands, or stood until it left. */
  figure(uid: number): Rect;
  /** The rows over its head. */
  intent(uid: number): Rect;
  meter(tell: TellId): Rect | undefined;
  /** Where a card lay before the action, or lies after it. */
  card(uid: number, when: 'before' | 'after'): Rect | undefined;
  /** For a fighter that the board no longer has. */
  drawFigure(surface: Surface, uid: number, part: Acting): void;
}

export type Drawing = (surface: Surface) => void;

const joined = (one: Acting | undefined, other: Acting): Acting => ({
  pose: other.pose ?? one?.pose,
  hpFrom: other.hpFrom ?? one?.hpFrom,
  effect(layer) {
    one?.effect?.(layer);
    other.effect?.(layer);
  },
});

/** One frame in the making. Each cue that is playing adds to it, and then it is drawn. */
export class Take {
  readonly figures = new Map<number, Acting>();
  readonly cards = new Map<number, Acting>();
  /** Drawn on the scenery, under the board. There is one at a time. */
  light: Drawing | undefined;
  readonly overlays: Drawing[] = [];
  /** Words and numbers, which no spark may cover. */
  readonly labels: Drawing[] = [];
  /** The columns by which the whole stage is thrown aside. */
  jolt = 0;

  constructor(readonly marks: Marks) {}

  act(uid: number, part: Acting): void {
    this.figures.set(uid, joined(this.figures.get(uid), part));
  }
}

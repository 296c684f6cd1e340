import { createContext } from 'react';
import type { Cancel, Pace } from '../hooks/use-pace.ts';
import type { Cue } from './cue.ts';
import { NO_TOTAL, type Total } from './running-total.ts';
import type { Timeline } from './timeline.ts';

export const FRAME_MS = 1000 / 30;
/** Flames and breath move on at this rate, which is also as often as anything may flash. */
export const PULSE_MS = 11 * FRAME_MS;
/** Idle motion stops this long after the last key or action. */
export const REST_MS = 5000;

/** Leaves out each flash that comes too soon after another. Those that come together are one. */
function withFlashesSpaced(cues: readonly Cue[], lastAt: number): Cue[] {
  let last = lastAt;
  const flashes = cues.filter(({ isFlash }) => isFlash).toSorted((one, other) => one.at - other.at);
  const dropped = new Set<Cue>();
  for (const flash of flashes) {
    if (flash.at - last >= PULSE_MS) last = flash.at;
    if (last < 0 || flash.at - last > 3 * FRAME_MS) dropped.add(flash);
  }
  return cues.filter((cue) => !dropped.has(cue));
}

/** A timeline, at the frame that is to be drawn. */
export interface Showing {
  readonly timeline: Timeline;
  readonly cues: readonly Cue[];
  readonly startedAt: number;
  readonly elapsedMs: number;
}

/**
 * One player's place in time. It asks the pace for each frame and the drawings read it, so no frame of motion renders
 * anything. At rest it has no timer.
 */
export class Playhead {
  showing: Showing | undefined;
  /** The turn's running total, once the timeline is over. */
  total: Total = NO_TOTAL;
  /** Counts the pulses of idle motion. At rest it is 0, so the picture is the same as if nothing had ever moved. */
  pulse = 0;
  isAwake = false;
  private pulsedAt = 0;
  private restsAt = 0;
  private flashedAt = -Infinity;
  private cancel: Cancel = () => {};

  /** `uncover` is called as a timeline stops hiding the screen. Only that frame is rendered. */
  constructor(
    private readonly pace: Pace,
    private readonly uncover: () => void,
  ) {}

  /** How much longer the events take to show. */
  get remainingMs(): number {
    if (!this.showing) return 0;
    const { timeline, startedAt } = this.showing;
    return Math.max(0, startedAt + Math.max(timeline.replayMs, timeline.coverMs) - this.pace.now());
  }

  /** Drops whatever is playing, and keeps the idle motion going for a while after this. */
  play(timeline?: Timeline): void {
    const now = this.pace.now();
    this.drop();
    this.showing = timeline && {
      timeline,
      cues: withFlashesSpaced(timeline.cues, this.flashedAt - now),
      startedAt: now,
      elapsedMs: 0,
    };
    this.restsAt = now + (timeline?.ms ?? 0) + REST_MS;
    if (timeline || !this.isAwake) this.pulsedAt = now;
    this.askForFrame();
  }

  stop(): void {
    this.drop();
    this.isAwake = false;
    this.pulse = 0;
  }

  private drop(): void {
    this.cancel();
    const { cues = [], startedAt = 0, elapsedMs = 0 } = this.showing ?? {};
    for (const { isFlash, at } of cues)
      if (isFlash && at <= elapsedMs) this.flashedAt = Math.max(this.flashedAt, startedAt + at);
    this.showing = undefined;
  }

  /** Frames are due at fixed times, so a late one does not delay the rest. With less time to spare, there are fewer. */
  private askForFrame(): void {
    const { pace, showing } = this;
    if (!showing && !this.isAwake && (pace.now() >= this.restsAt || !pace.canIdle())) return;
    const stride = pace.canIdle() ? 1 : pace.canAnimate() ? 2 : 4;
    const dueAt = showing ? showing.startedAt + showing.elapsedMs + stride * FRAME_MS : this.pulsedAt + PULSE_MS;
    const waitMs = Math.max(0, Math.ceil(dueAt - pace.now()));
    this.cancel = pace.drawAfter(waitMs, () => this.advance(Math.max(dueAt, pace.now())));
  }

  private advance(now: number, isRendering = false): void {
    const { showing } = this;
    // Rounding error must not make a frame that is on time count as the one before.
    const framesSince = (time: number): number => Math.floor((now - time) / FRAME_MS + 0.01);
    if (showing) {
      const elapsedMs = framesSince(showing.startedAt) * FRAME_MS;
      if (showing.elapsedMs < showing.timeline.coverMs && elapsedMs >= showing.timeline.coverMs && !isRendering) {
        this.cancel = this.pace.showAfter(0, () => this.advance(now, true));
        return;
      }
      if (isRendering) this.uncover();
      this.showing = { ...showing, elapsedMs };
      if (elapsedMs >= showing.timeline.ms) this.drop();
    }
    if (framesSince(this.pulsedAt) * FRAME_MS >= PULSE_MS) {
      this.pulsedAt += framesSince(this.pulsedAt) * FRAME_MS;
      this.isAwake = now < this.restsAt && this.pace.canIdle();
      this.pulse = this.isAwake ? this.pulse + 1 : 0;
    }
    this.askForFrame();
  }
}

/** Null where nothing moves. */
export const PlayheadContext = createContext<Playhead | null>(null);

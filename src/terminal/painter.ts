import { createFullScreen } from './full-screen.ts';
import type { Input } from './input-parser.ts';
import { createLinearScreen } from './linear-screen.ts';
import type { Scheduler } from './scheduler.ts';
import type { Picture, Screen } from './screen.ts';

export interface Output {
  write(text: string): unknown;
  /** Null unless what has been written is still queued on its way. Then it resolves when it is worth asking again. */
  backlog?(): Promise<void> | null;
}

/** Decides when the picture is painted. Those that come and go in between are never drawn. */
export class Painter {
  private readonly full: Screen;
  private readonly linear: Screen;
  /** Null while the terminal is someone else's. */
  private screen: Screen | null = null;
  /** Of the parts of the picture that were left as they were, for frames that went unpainted. */
  private readonly redraws = new Set<() => void>();
  private isStale = false;
  private isDue = false;
  /** Set while a key or a frame is under way whose owner will paint after it. */
  isHeld = false;

  constructor(
    private readonly output: Output,
    private readonly scheduler: Scheduler,
    private readonly picture: Picture & { settle(): Promise<void> },
    isDumb: boolean,
    private readonly onCrash: (error: unknown) => void,
  ) {
    const write = (text: string): unknown => output.write(text);
    this.full = createFullScreen(write, picture);
    this.linear = createLinearScreen(write, picture, isDumb);
  }

  enter(isLinear: boolean): void {
    this.leave();
    this.screen = isLinear ? this.linear : this.full;
    this.screen.enter();
    this.changed();
  }

  leave(): void {
    this.screen?.leave();
    this.screen = null;
  }

  hear(input: Input): void {
    if (!this.screen?.hear) return;
    this.screen.hear(input);
    // Even a key that changes nothing is painted for, so that it is not taken for the cause of a later change.
    this.changed();
  }

  repaint(): void {
    this.screen?.forget();
    this.changed();
  }

  /** A resize may move or drop anything on a full screen. Sentences that have been read need no repeating. */
  resized(): void {
    if (this.screen === this.full) this.repaint();
  }

  changed(): void {
    this.isStale = true;
    if (!this.isHeld) this.paintLater();
  }

  defer(redraw: () => void): void {
    this.redraws.add(redraw);
  }

  /** Renders all that is outstanding, the deferred parts included. */
  catchUp(): Promise<void> {
    for (const redraw of this.redraws) redraw();
    this.redraws.clear();
    return this.picture.settle();
  }

  paintLater(): void {
    if (this.isStale || this.redraws.size > 0) this.paintAfter((paint) => this.scheduler.queuePaint(paint));
  }

  /** Paints now, or for a slow link once it has caught up. A screen reader is told everything, however late. */
  async paint(): Promise<void> {
    this.isHeld = true;
    await this.catchUp();
    this.isHeld = false;
    this.flush();
  }

  /** Paints a frame of motion, for which React has nothing to do. */
  drawAgain(advance: () => void): void {
    try {
      advance();
      this.isStale = true;
      if (this.isHeld || this.redraws.size > 0) this.changed();
      else this.flush();
    } catch (error) {
      this.onCrash(error);
    }
  }

  /** Whether the terminal has yet to receive much of what was painted. */
  get isBehind(): boolean {
    return Boolean(this.output.backlog?.());
  }

  private flush(): void {
    if (!this.isStale || !this.screen) return;
    const backlog = this.screen === this.full && this.output.backlog?.();
    if (backlog) {
      this.paintAfter((paint) => void backlog.then(() => this.scheduler.queuePaint(paint)));
    } else {
      this.isStale = false;
      this.screen.paint();
    }
  }

  private paintAfter(wait: (paint: () => void) => void): void {
    if (this.isDue) return;
    this.isDue = true;
    wait(() => {
      this.isDue = false;
      this.paint().catch(this.onCrash);
    });
  }
}

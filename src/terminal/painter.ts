import type { Point } from '../../components/widgets/print.tsx';
import { createFullScreen } from './full-screen.ts';
import type { Input } from './input-parser.ts';
import { createLinearScreen } from './linear-screen.ts';
import type { Frame, Screen } from './screen.ts';
import type { Size } from './size.ts';

/** Holds Ink's latest frame and the selection, and paints them at most once in a turn of the event loop. */
export class Painter {
  private readonly full: Screen;
  private readonly linear: Screen;
  /** Null while the terminal is someone else's. */
  private screen: Screen | null = null;
  private lines: readonly string[] = [];
  private readonly cursors = new Set<Point>();
  private isDue = false;

  constructor(write: (text: string) => void, size: () => Size, isDumb: boolean) {
    const frame = (): Frame => {
      const { columns, rows } = size();
      return { lines: this.lines, cursor: [...this.cursors].at(-1), columns, rows };
    };
    this.full = createFullScreen(write, frame);
    this.linear = createLinearScreen(write, frame, isDumb);
  }

  enter(isLinear: boolean): void {
    this.leave();
    this.screen = isLinear ? this.linear : this.full;
    this.screen.enter();
    this.paintSoon();
  }

  leave(): void {
    this.screen?.leave();
    this.screen = null;
  }

  receive(text: string): void {
    this.lines = text.split('\n');
    this.paintSoon();
  }

  readonly placeCursor = (point: Point): (() => void) => {
    this.cursors.add(point);
    this.paintSoon();
    return () => {
      this.cursors.delete(point);
      this.paintSoon();
    };
  };

  hear(input: Input): void {
    if (!this.screen?.hear) return;
    this.screen.hear(input);
    // Even a key that changes nothing is painted for, so that it is not taken for the cause of a later change.
    this.paintSoon();
  }

  repaint(): void {
    this.screen?.forget();
    this.paintSoon();
  }

  /** A resize may move or drop anything on a full screen. Sentences that have been read need no repeating. */
  resized(): void {
    if (this.screen === this.full) this.repaint();
  }

  private paintSoon(): void {
    if (this.isDue) return;
    this.isDue = true;
    setImmediate(() => {
      this.isDue = false;
      this.screen?.paint();
    });
  }
}

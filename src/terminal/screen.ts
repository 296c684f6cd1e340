import type { Point } from '../../components/widgets/print.tsx';
import type { Input } from './input-parser.ts';

/** Where Ink's frames go. */
export interface Screen {
  /** Switches the terminal's modes on, and draws the whole frame. */
  enter(): void;
  /** Leaves the terminal as it was found. */
  leave(): void;
  /** Brings the terminal up to date with the frame. */
  paint(): void;
  /** Makes the next paint a whole one. */
  forget(): void;
  /** Hears each input before the screens do. */
  hear?(input: Input): void;
}

export interface Frame {
  readonly lines: readonly string[];
  /** Where the selection is. */
  readonly cursor: Point | undefined;
  readonly columns: number;
  readonly rows: number;
}

export const PASTE_ON = '\x1b[?2004h';
export const PASTE_OFF = '\x1b[?2004l';

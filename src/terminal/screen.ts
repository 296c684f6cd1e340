import type { Surface } from '../../components/surface/index.ts';
import type { Input } from './input-parser.ts';
import type { Size } from './size.ts';

/** Where frames go. */
export interface Screen {
  /** Switches the terminal's modes on. The next paint is a whole one. */
  enter(): void;
  /** Leaves the terminal as it was found. */
  leave(): void;
  /** Brings the terminal up to date with the picture. */
  paint(): void;
  /** Makes the next paint a whole one. */
  forget(): void;
  /** Hears each input before the screens do. */
  hear?(input: Input): void;
}

/** What the app shows just now. It is drawn only when a screen asks. */
export interface Picture {
  size(): Size;
  surface(): Surface;
  /** The text that Ink has for a screen reader. */
  lines(): readonly string[];
}

export const PASTE_ON = '\x1b[?2004h';
export const PASTE_OFF = '\x1b[?2004l';

import type { RenderOptions } from 'ink';
import { paintChanges } from './paint.ts';
import type { Size } from './size.ts';

/** Where Ink's output goes. */
export interface Screen {
  readonly inkOptions: RenderOptions;
  /** Switches the terminal's modes on, and draws whatever there is to draw. */
  enter(): void;
  /** Leaves the terminal as it was found. */
  leave(): void;
  receive(text: string): void;
  /** For when the terminal may have moved or dropped anything that was on it. */
  repaint(): void;
}

const PASTE_ON = '\x1b[?2004h';
const PASTE_OFF = '\x1b[?2004l';
/** The alternate screen, no cursor, no wrapping, and mouse presses in SGR form. */
const FULL_SCREEN_ON = '\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?1000h\x1b[?1006h';
const FULL_SCREEN_OFF = '\x1b[0m\x1b[?1006l\x1b[?1000l\x1b[?7h\x1b[?1049l\x1b[?25h';

/**
 * Ink hands over whole frames, and this paints what differs, by absolute position. Ink's own updates
 * move relative to the last frame, which a resize or a suspension has moved.
 */
export function createFullScreen(write: (text: string) => void, size: () => Size): Screen {
  let frame: readonly string[] = [];
  let shown: readonly string[] | null = null;
  let isEntered = false;
  let isPaintDue = false;

  function paint(): void {
    isPaintDue = false;
    if (!isEntered) return;
    // Just after a resize, the frame is still the old window's.
    const visible = frame.slice(0, size().rows);
    const changes = paintChanges(shown, visible, size().columns);
    shown = visible;
    if (changes !== '') write(changes);
  }

  function paintSoon(): void {
    if (!isPaintDue) setImmediate(paint);
    isPaintDue = true;
  }

  function repaint(): void {
    shown = null;
    paintSoon();
  }

  return {
    inkOptions: { debug: true, interactive: false, isScreenReaderEnabled: false },
    enter(): void {
      isEntered = true;
      write(FULL_SCREEN_ON + PASTE_ON);
      repaint();
    },
    leave(): void {
      if (isEntered) write(PASTE_OFF + FULL_SCREEN_OFF);
      isEntered = false;
    },
    receive(text): void {
      frame = text.split('\n');
      paintSoon();
    },
    repaint,
  };
}

/** Ink's screen reader output, on the ordinary screen, where a reader can review it. */
export function createLinearScreen(write: (text: string) => void): Screen {
  let latest = '';
  let isEntered = false;
  return {
    inkOptions: { interactive: true, isScreenReaderEnabled: true },
    enter(): void {
      isEntered = true;
      write(PASTE_ON + latest);
    },
    leave(): void {
      if (isEntered) write(`${PASTE_OFF}\r\n`);
      isEntered = false;
    },
    receive(text): void {
      latest = text.replaceAll('\n', '\r\n');
      if (isEntered) write(latest);
    },
    repaint(): void {},
  };
}

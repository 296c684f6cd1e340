import type { Surface } from '../../components/surface/index.ts';
import { paintChanges } from './paint.ts';
import { PASTE_OFF, PASTE_ON, type Picture, type Screen } from './screen.ts';

export const HIDE_CURSOR = '\x1b[?25l';
export const SHOW_CURSOR = '\x1b[?25h';
/** The alternate screen, no wrapping, and the mouse's presses and, where a terminal can, its motion, in SGR form. */
const FULL_SCREEN_ON = '\x1b[?1049h\x1b[?7l\x1b[?1000h\x1b[?1003h\x1b[?1006h';
/** It clears first, for terminals that have no alternate screen, such as GNU screen as it comes and the Linux console. */
const FULL_SCREEN_OFF = '\x1b[0m\x1b[H\x1b[J\x1b[?1006l\x1b[?1003l\x1b[?1000l\x1b[?7h\x1b[?1049l';
const BEGIN_UPDATE = '\x1b[?2026h';
const END_UPDATE = '\x1b[?2026l';
/** So few characters come in one packet, and the cursor is never seen on its way through them. */
const DRAWN_AT_ONCE = 450;

/**
 * Paints what differs between frames, by absolute position. Ink's own updates move relative to the last frame, which a
 * resize or a suspension has moved.
 */
export function createFullScreen(write: (text: string) => void, picture: Picture): Screen {
  let shown: Surface | null = null;
  let shownCursor = '';

  return {
    enter(): void {
      shown = null;
      shownCursor = '';
      write(FULL_SCREEN_ON + HIDE_CURSOR + PASTE_ON);
    },
    leave: () => write(PASTE_OFF + FULL_SCREEN_OFF + SHOW_CURSOR),
    forget(): void {
      shown = null;
    },
    paint(): void {
      const frame = picture.surface();
      const { cursor } = frame.cells;
      const changes = paintChanges(shown, frame);
      const rest = cursor ? `\x1b[${cursor.y + 1};${cursor.x + 1}H` : '';
      if (changes !== '' || rest !== shownCursor) {
        const isHidden = shownCursor === '' || rest === '' || changes.length > DRAWN_AT_ONCE;
        const hide = isHidden && shownCursor ? HIDE_CURSOR : '';
        const show = isHidden && rest ? SHOW_CURSOR : '';
        write(BEGIN_UPDATE + hide + changes + rest + show + END_UPDATE);
      }
      // Copied, so that each frame dies young and a server's collector need not move it.
      if (shown) shown.paste(0, 0, frame);
      else shown = frame;
      shownCursor = rest;
    },
  };
}

const BEGIN_UPDATE = '\x1b[?2026h';
const END_UPDATE = '\x1b[?2026l';
const ERASE_SCREEN = '\x1b[H\x1b[J';
const ERASE_REST_OF_LINE = '\x1b[K';

/** What to write to turn one frame into the next. Nothing is assumed about a screen that is `null`. */
export function paintChanges(shown: readonly string[] | null, frame: readonly string[]): string {
  let changes = shown === null ? ERASE_SCREEN : '';
  for (let row = 0; row < Math.max(frame.length, shown?.length ?? 0); row++) {
    const [before, after] = [shown?.[row] ?? '', frame[row] ?? ''];
    if (before !== after) changes += `\x1b[${row + 1}H${ERASE_REST_OF_LINE}${after}`;
  }
  return changes === '' ? '' : BEGIN_UPDATE + changes + END_UPDATE;
}

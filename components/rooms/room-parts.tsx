import type { ReactNode } from 'react';
import { type Detail, spokenNote } from '../details/detail.ts';
import { Scenery } from '../game/scenery.tsx';
import { type Rect, useSize } from '../hooks/use-size.ts';
import { useRunBody } from '../run/run-screen.tsx';
import { Draw } from '../surface/index.ts';
import type { Paint } from '../theme/palette.ts';
import { widthOf, wrap } from '../theme/text.ts';

/** Where a room draws itself: from the header down to the message line. */
export function useRoomArea(): Rect {
  const { x, y, width, height } = useRunBody();
  return { x, y: 1, width, height: y + height - 1 };
}

/** The dungeon's wall and floor, from the header down to the line of keys. */
export function RoomScenery(props: {
  readonly ground: number;
  readonly keepClear: readonly (Rect | undefined)[];
}): ReactNode {
  const { columns, rows } = useSize();
  return (
    <Scenery
      area={{ x: 0, y: 1, width: columns, height: rows - 2 }}
      ground={props.ground}
      keepClear={props.keepClear.flatMap((it) => it ?? [])}
    />
  );
}

/** Lines down the middle of the window. */
export function Caption({ y, lines }: { readonly y: number; readonly lines: readonly string[] }): ReactNode {
  return (
    <Draw>
      {(surface) => {
        for (const [row, line] of lines.entries()) surface.text((surface.width - widthOf(line)) >> 1, y + row, line);
      }}
    </Draw>
  );
}

/** The selected thing in full, and then as many of its notes as there is room for. */
export function captionOf(paint: Paint, { title, kind, text, notes = [] }: Detail, width: number, rows = 0): string[] {
  const lines = wrap(`${paint.bold(paint.bright(title))} ${paint.dim(`(${kind})`)} ${text}`, width);
  for (const note of notes) {
    const more = wrap(paint.dim(spokenNote(note)), width);
    if (lines.length + more.length <= rows) lines.push(...more);
  }
  return lines;
}

import type { ReactNode } from 'react';
import { capitalise } from '../../engine/index.ts';
import { type Rect, useSize } from '../hooks/use-size.ts';
import type { Paint } from '../theme/palette.ts';
import { firstLines, widest, wrap } from '../theme/text.ts';
import { usePaint } from '../theme/theme.ts';
import { paintArt } from '../widgets/art.ts';
import { cardFace, cardSizeFor } from '../widgets/card-face.ts';
import { Print, Spoken } from '../widgets/print.tsx';
import { type Detail, type Note, spokenDetail } from './detail.ts';

const NARROWEST_TEXT = 28;
const WIDEST_TEXT = 76;

export function noteLines(paint: Paint, { term, text }: Note, width: number): string[] {
  return wrap(term ? `${paint.gold(`${capitalise(term)}:`)} ${text}` : text, width);
}

export function detailLines(
  paint: Paint,
  { title, kind, text, notes = [] }: Detail,
  width: number,
  isAiry: boolean,
): string[] {
  const gap = isAiry ? [''] : [];
  return [
    ...(isAiry
      ? [...wrap(paint.bold(title), width), ...wrap(paint.grey(kind), width)]
      : wrap(`${paint.bold(title)}  ${paint.grey(kind)}`, width)),
    ...(text ? [...gap, ...wrap(text, width)] : []),
    ...notes.flatMap((note) => [...gap, ...noteLines(paint, note, width)]),
  ];
}

export interface DetailLayout {
  readonly picture: readonly string[];
  readonly textX: number;
  readonly textWidth: number;
  readonly lines: readonly string[];
}

/** The card or portrait at the left, if the words still have room beside it. */
export function useDetailLayout(area: Rect, detail: Detail | undefined): DetailLayout {
  const paint = usePaint();
  const { width, height } = cardSizeFor(useSize());
  const drawn = detail?.card
    ? cardFace(paint, { card: detail.card, text: detail.text, width, height })
    : paintArt(paint, detail?.picture, area.width - NARROWEST_TEXT - 2, area.height);
  const fits = drawn.length > 0 && drawn.length <= area.height && widest(drawn) + 2 + NARROWEST_TEXT <= area.width;
  const indent = fits ? widest(drawn) + 2 : 0;
  const textWidth = Math.min(area.width - indent, WIDEST_TEXT);
  const airy = detail ? detailLines(paint, detail, textWidth, true) : [];
  const lines = detail && airy.length > area.height ? detailLines(paint, detail, textWidth, false) : airy;
  return { picture: fits ? drawn : [], textX: area.x + indent, textWidth, lines };
}

interface DetailPaneProps {
  readonly area: Rect;
  readonly detail: Detail | undefined;
  readonly layout: DetailLayout;
  readonly scroll?: number;
}

export function DetailPane({ area, detail, layout, scroll = 0 }: DetailPaneProps): ReactNode {
  return (
    <>
      <Print x={area.x} y={area.y} lines={layout.picture} />
      <Print
        x={layout.textX}
        y={area.y}
        lines={firstLines(layout.lines.slice(scroll), area.height, layout.textWidth)}
      />
      <Spoken lines={() => (detail ? spokenDetail(detail) : [])} />
    </>
  );
}

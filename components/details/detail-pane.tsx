import type { ReactNode } from 'react';
import { capitalise } from '../../engine/index.ts';
import { type Rect, useSize } from '../hooks/use-size.ts';
import type { Paint } from '../theme/palette.ts';
import { centreBlock, widest, withMore, wrap } from '../theme/text.ts';
import { usePaint } from '../theme/theme.ts';
import { paintArt } from '../widgets/art.ts';
import { cardFace, cardSizeFor } from '../widgets/card-face.ts';
import { Print, Spoken } from '../widgets/print.tsx';
import { divide } from '../widgets/regions.ts';
import { type Detail, type Note, spokenDetail } from './detail.ts';

const NARROWEST_TEXT = 28;
const WIDEST_TEXT = 76;

export const heading = (paint: Paint, text: string): string => paint.bold(paint.blue(text));

export function noteLines(paint: Paint, { term, text }: Note, width: number): string[] {
  return wrap(term ? `${paint.gold(`${capitalise(term)}:`)} ${text}` : text, width);
}

export function detailLines(paint: Paint, detail: Detail, width: number, isAiry: boolean): string[] {
  const { title, kind, text, notes = [], sections = [] } = detail;
  const gap = isAiry ? [''] : [];
  return [
    ...(isAiry
      ? [...wrap(paint.bold(title), width), ...wrap(paint.grey(kind), width)]
      : wrap(`${paint.bold(title)}  ${paint.grey(kind)}`, width)),
    ...(text ? [...gap, ...wrap(text, width)] : []),
    ...notes.flatMap((note) => [...gap, ...noteLines(paint, note, width)]),
    ...sections.flatMap((section) => [
      ...gap,
      heading(paint, section.title),
      ...section.notes.flatMap((note) => noteLines(paint, note, width)),
    ]),
  ];
}

/** The rows that the thing itself takes, without the notes on it. */
export const gistRows = (paint: Paint, { title, kind, text }: Detail, width: number): number =>
  detailLines(paint, { title, kind, text }, Math.min(width, WIDEST_TEXT), false).length;

export interface DetailLayout {
  /** The card or portrait, if it goes beside the words. One that goes above them is among the lines. */
  readonly picture: readonly string[];
  readonly textX: number;
  readonly lines: readonly string[];
}

/** The words, with the card or portrait beside or above them if that costs none of them their place. */
export function useDetailLayout(area: Rect, detail: Detail | undefined, showsCard = true): DetailLayout {
  const paint = usePaint();
  const { width, height } = cardSizeFor(useSize());
  const bare = { picture: [], textX: area.x, lines: [] };
  if (!detail) return bare;
  const wordsIn = (columns: number): string[] => {
    const airy = detailLines(paint, detail, Math.min(columns, WIDEST_TEXT), true);
    return airy.length <= area.height ? airy : detailLines(paint, detail, Math.min(columns, WIDEST_TEXT), false);
  };
  const { card, text, price, picture } = detail;
  const drawnIn = (columns: number, rows: number): string[] =>
    card && showsCard ? cardFace(paint, { card, text, price, width, height }) : paintArt(paint, picture, columns, rows);

  const lines = wordsIn(area.width);
  const above = drawnIn(area.width, area.height - lines.length - 1);
  const { crest } = divide(area, 'rows', { crest: { art: above.length + 1 }, words: { needs: lines.length } });
  if (!card && above.length > 0 && crest.has.art && widest(above) <= area.width) {
    return { ...bare, lines: [...centreBlock(above, Math.min(area.width, WIDEST_TEXT)), '', ...lines] };
  }
  const beside = drawnIn(area.width - NARROWEST_TEXT - 2, area.height);
  const { side, words } = divide(area, 'columns', {
    side: { art: widest(beside) + 2 },
    words: { needs: NARROWEST_TEXT, grows: Infinity },
  });
  const narrowed = wordsIn(words.width);
  const fits = beside.length > 0 && side.has.art && Math.max(beside.length, narrowed.length) <= area.height;
  return fits ? { picture: beside, textX: words.x, lines: narrowed } : { ...bare, lines };
}

interface DetailPaneProps {
  readonly area: Rect;
  readonly detail: Detail | undefined;
  readonly layout: DetailLayout;
  /** The key that shows the lines for which there is no room. */
  readonly moreKey: string;
  readonly scroll?: number;
}

export function DetailPane({ area, detail, layout, moreKey, scroll = 0 }: DetailPaneProps): ReactNode {
  return (
    <>
      <Print x={area.x} y={area.y} lines={layout.picture} />
      <Print x={layout.textX} y={area.y} lines={withMore(layout.lines.slice(scroll), area.height, moreKey)} />
      <Spoken lines={() => (detail ? spokenDetail(detail) : [])} />
    </>
  );
}

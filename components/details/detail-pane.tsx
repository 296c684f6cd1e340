import type { ReactNode } from 'react';
import { type CardDef, capitalise, type Picture } from '../../engine/index.ts';
import type { Rect } from '../hooks/use-size.ts';
import { Draw, type Surface } from '../surface/index.ts';
import type { Paint } from '../theme/palette.ts';
import { padRows, repeat, withMore, wrap, wrapAll } from '../theme/text.ts';
import { usePaint } from '../theme/theme.ts';
import { cardFace, narrowestFace } from '../widgets/card-face.ts';
import { drawFigure, figureRect, sizeToFit } from '../widgets/figure.ts';
import { Print, Spoken } from '../widgets/print.tsx';
import { divide } from '../widgets/regions.ts';
import type { PictureSize } from '../widgets/sprites.ts';
import { type Detail, type Note, spokenDetail } from './detail.ts';

const NARROWEST_TEXT = 24;
const WIDEST_TEXT = 76;
const CARD = { width: 20, height: 13 };
const SMALL_FIGURE_ROWS = 5;

export const heading = (paint: Paint, text: string): string => paint.bold(paint.blue(text));

export function noteLines(paint: Paint, { term, text }: Note, width: number): string[] {
  return wrap(term ? `${paint.gold(`${capitalise(term)}:`)} ${text}` : text, width);
}

function noteBlocks(
  paint: Paint,
  { notes = [], sections = [] }: Pick<Detail, 'notes' | 'sections'>,
  width: number,
  isAiry: boolean,
): string[] {
  const gap = isAiry ? [''] : [];
  return [
    ...notes.flatMap((note) => [...gap, ...noteLines(paint, note, width)]),
    ...sections.flatMap((section) => [
      ...gap,
      heading(paint, section.title),
      ...section.notes.flatMap((note) => noteLines(paint, note, width)),
    ]),
  ];
}

export function detailLines(paint: Paint, detail: Detail, width: number, isAiry: boolean): string[] {
  const [title, kind] = [paint.bold(detail.title), paint.dim(detail.kind)];
  return [
    ...wrapAll(isAiry ? [title, kind] : [`${title}  ${kind}`], width),
    ...(detail.text ? [...(isAiry ? [''] : []), ...wrap(detail.text, width)] : []),
    ...noteBlocks(paint, detail, width, isAiry),
  ];
}

export interface DetailLayout {
  /** A card's face, which goes beside the words. */
  readonly picture: readonly string[];
  /** A figure or an icon, which the first of the lines make way for. */
  readonly inset?: { readonly picture: Picture; readonly size: PictureSize; readonly rect: Rect };
  readonly textX: number;
  readonly lines: readonly string[];
}

function wordsIn(paint: Paint, detail: Detail, { width, height }: Rect): string[] {
  const airy = detailLines(paint, detail, Math.min(width, WIDEST_TEXT), true);
  return airy.length <= height ? airy : detailLines(paint, detail, Math.min(width, WIDEST_TEXT), false);
}

/** A card's face beside the notes on it, if that costs none of them their place. */
function besideCard(paint: Paint, detail: Detail, card: CardDef, area: Rect): DetailLayout | undefined {
  const { text, price } = detail;
  const { side, words } = divide(area, 'columns', { side: { needs: CARD.width + 2 }, words: { grows: Infinity } });
  const isOnFace = narrowestFace(card, text, CARD.height, price) <= CARD.width;
  if (words.width < NARROWEST_TEXT || side.height < CARD.height) return undefined;
  const lines = wordsIn(paint, isOnFace ? { ...detail, text: '' } : detail, words);
  const picture = cardFace(paint, { card, text, price, ...CARD });
  return lines.length <= area.height ? { picture, textX: words.x, lines } : undefined;
}

/** A picture beside the name and the gist, with the notes running on beneath it. */
function aroundPicture(paint: Paint, detail: Detail, picture: Picture, area: Rect): DetailLayout | undefined {
  const { title, kind, text, ...notes } = detail;
  const width = Math.min(area.width, WIDEST_TEXT);
  const under = (isAiry: boolean): string[] => noteBlocks(paint, notes, width, isAiry);
  const spareRows = Math.max(area.height - under(false).length - 1, Math.min(SMALL_FIGURE_ROWS, area.height));
  const size = sizeToFit(picture, width - NARROWEST_TEXT - 2, spareRows);
  if (!size) return undefined;
  const rect = { ...figureRect(picture, { x: 0, ground: 0, size }), x: area.x, y: area.y };
  const gist = wrapAll([paint.bold(title), paint.dim(kind), text], width - rect.width - 2);
  const head = padRows(gist, Math.max(gist.length, rect.height)).map((line) => repeat(' ', rect.width + 2) + line);
  const lines = [...head, ...under(head.length + under(true).length <= area.height)];
  return { picture: [], inset: { picture, size, rect }, textX: area.x, lines };
}

/** The words about a thing and, unless it is drawn elsewhere, the thing itself. */
export function useDetailLayout(area: Rect, detail: Detail | undefined, showsIt = true): DetailLayout {
  const paint = usePaint();
  const bare = { picture: [], textX: area.x, lines: [] };
  if (!detail) return bare;
  const { card, picture = detail.icon } = detail;
  const pictured = card
    ? besideCard(paint, detail, card, area)
    : picture && aroundPicture(paint, detail, picture, area);
  return (showsIt && pictured) || { ...bare, lines: wordsIn(paint, detail, area) };
}

function drawInset(surface: Surface, { picture, size, rect }: NonNullable<DetailLayout['inset']>): void {
  drawFigure(surface, picture, { x: rect.x + rect.width / 2, ground: rect.y + rect.height, size });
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
  const { inset } = layout;
  return (
    <>
      <Print x={area.x} y={area.y} lines={layout.picture} />
      <Print x={layout.textX} y={area.y} lines={withMore(layout.lines.slice(scroll), area.height, moreKey)} />
      {inset && scroll === 0 && <Draw>{(surface) => drawInset(surface, inset)}</Draw>}
      <Spoken lines={() => (detail ? spokenDetail(detail) : [])} />
    </>
  );
}

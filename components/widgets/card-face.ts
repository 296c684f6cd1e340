import { type CardDef, clamp, createCache, memoize } from '../../engine/index.ts';
import type { Size } from '../hooks/use-size.ts';
import { Surface, toAnsi } from '../surface/index.ts';
import { mostOf } from '../theme/flow.ts';
import { type Paint, paintFor } from '../theme/palette.ts';
import { sized, widest, widthOf, wrap } from '../theme/text.ts';
import { CARD_COLOURS } from '../theme/theme.ts';
import { costLabel, drawCardFrame } from './card-frame.ts';
import { drawFigure } from './figure.ts';

export { costLabel };

export interface Face {
  readonly card: CardDef;
  readonly text: string;
  /** The status that it takes besides energy. */
  readonly price?: string | undefined;
  /** Its energy, if that is not the card's own. */
  readonly cost?: number | undefined;
  /** What a shop asks for it. */
  readonly gold?: number | undefined;
  readonly width: number;
  readonly height: number;
  /** The key that picks it. */
  readonly hotkey?: string | undefined;
  readonly isSelected?: boolean | undefined;
  /** Set for one that cannot be played or bought. */
  readonly isDimmed?: boolean | undefined;
  /** Set for a face that is no card, such as one option of a choice. */
  readonly isUntyped?: boolean | undefined;
  /** Only the word for its type is left out. */
  readonly isUnlabelled?: boolean | undefined;
}

export function cardSizeFor({ columns, rows }: Size): { width: number; height: number } {
  return { width: clamp(Math.floor(columns / 6), 16, 24), height: clamp(Math.round(rows * 0.3), 8, 14) };
}

const NARROWEST = 12;
const WIDEST = 40;
const TALLEST_PICTURE = 4;
/** Rows that are kept for the text before a picture is given a margin. */
const USUAL_TEXT = 3;

const longestWord = (card: CardDef, text: string): number => widest(`${card.name} ${text}`.split(/\s/));
const rowsAt = (card: CardDef, text: string, textWidth: number): number =>
  wrap(card.name, textWidth).length + wrap(text, textWidth).length + 2;

// The same cards come round for every frame and every player, so their measures and their faces are kept.
const knownWidths = createCache<number>(2000);
const knownFaces = createCache<Surface>(500);
const linesOf = memoize(toAnsi);

/** The narrowest face of a given height that holds all of a card's words, or Infinity if none does. */
export const narrowestFace = (card: CardDef, text: string, height: number, price?: string): number =>
  knownWidths(`${card.name} ${card.cost} ${price} ${height} ${text}`, () => measureFace(card, text, height, price));

function measureFace(card: CardDef, text: string, height: number, price: string | undefined): number {
  const from = Math.max(Math.min(longestWord(card, text), WIDEST / 2), Math.ceil(widthOf(text) / (height - 3))) + 2;
  for (let width = Math.max(NARROWEST, from, widthOf(costLabel(card, price)) + 4); width <= WIDEST; width++) {
    if (rowsAt(card, text, width - 2) <= height) return width;
  }
  return Infinity;
}

/** The text has a margin at each side, which it gives up to stay whole or to make room for the picture. */
function wordsOf({ card, text, width }: Face, rows: number): string[] {
  const [narrow, wide] = [wrap(text, width - 4), wrap(text, width - 2)];
  const room = wide.length + (card.art?.length ?? 0) <= rows ? rows - (card.art?.length ?? 0) : rows;
  const hasMargin = narrow.length <= room && widest(text.split(/\s/)) <= width - 4;
  return hasMargin ? narrow : mostOf(wide, rows, (kept) => [...kept]);
}

/** A number, but not one inside a colour code. */
const NUMBER = /(?<!\[[\d;]*)[+-]?\d+%?/g;

function drawFace(face: Face): Surface {
  const { card, width, height, isSelected, isDimmed } = face;
  const surface = Surface.blank(width, height);
  const colour = isDimmed ? 'grey' : CARD_COLOURS[card.type];
  const middle = (line: string): number => Math.floor((width - widthOf(line)) / 2);
  surface.fill({ bg: `dark-${colour}` });

  const name = wrap(card.name, width - 2);
  surface
    .area({ x: 1, y: 1, width: width - 2, height: name.length })
    .fill({ bg: isDimmed ? 'track' : `deep-${colour}` });
  for (const [row, line] of name.entries()) {
    surface.text(middle(line), 1 + row, line, { fg: isDimmed && !isSelected ? 'dim' : 'bright', bold: true });
  }

  // Text that needs one row more takes the bottom edge, and the key then goes to the top.
  const takesFoot = rowsAt(card, face.text, width - 2) > height;
  const otherTags = drawCardFrame(surface, face, takesFoot).join(', ');
  const rows = height - (takesFoot ? 1 : 2) - name.length;
  const words = wordsOf(face, rows);
  const { art = [] } = card;
  const hasPicture = !face.isUntyped && art.length > 0 && art.length + words.length <= rows && widest(art) <= width - 2;
  // Pictures share a band of one height where they can, so that the texts of a hand begin on one row.
  const band = hasPicture
    ? Math.min(rows - words.length, clamp(rows - USUAL_TEXT, TALLEST_PICTURE, TALLEST_PICTURE + 2))
    : 0;
  const top = 1 + name.length;
  if (hasPicture) {
    const ground = top + Math.floor((band + art.length) / 2);
    drawFigure(surface, { ...card, colour }, { x: width / 2, ground, isDimmed });
  }
  const first = top + (hasPicture ? band : Math.floor((rows - words.length) / 2));
  const { bold, bright, plain } = paintFor(3);
  for (const [row, line] of words.entries()) {
    const marked = line.replace(NUMBER, (number) => bold((isDimmed || line.includes('\x1b') ? plain : bright)(number)));
    surface.text(middle(line), first + row, marked, { fg: isDimmed ? 'dim' : 'text' });
  }
  if (first + words.length < height - 1 && widthOf(otherTags) <= width - 2) {
    surface.text(middle(otherTags), height - 2, otherTags, { fg: 'dim', italic: true });
  }
  return surface;
}

function surfaceOf(face: Face): Surface {
  const { card, ...rest } = face;
  const { name, type, cost, rarity, tags, unplayable, art, paint, stamp } = card;
  return knownFaces(
    JSON.stringify([name, type, cost, rarity, tags, unplayable, art, paint, stamp?.name, stamp?.colour, rest]),
    () => drawFace(face),
  );
}

export const drawCard = (surface: Surface, x: number, y: number, face: Face): void =>
  surface.paste(x, y, surfaceOf(face));

/** The same face, as lines of text. */
export function cardFace(paint: Paint, face: Face): string[] {
  const surface = surfaceOf(face);
  return paint === paintFor(0) ? surface.lines().map((line) => sized(line, face.width)) : [...linesOf(surface)];
}

import { type CardDef, type CardType, capitalise, clamp, createCache, memoize } from '../../engine/index.ts';
import type { Size } from '../hooks/use-size.ts';
import { mostOf } from '../theme/flow.ts';
import type { Paint } from '../theme/palette.ts';
import { centreBlock, padRows, repeat, sized, widest, widthOf, wrap } from '../theme/text.ts';
import { CARD_COLOURS } from '../theme/theme.ts';

const EMBLEMS: Readonly<Record<CardType | 'blade' | 'droids' | 'misdirection', readonly string[]>> = {
  blade: ['   |', 'o══|══════──', '   |'],
  droids: [' ┌o┐══ - -', ' └┬┘', ' ╱ ╲'],
  misdirection: [' .-----.', '<  (o)  >', " '-----'"],
  ATTACK: [' \\ | /', '-- * --', ' / | \\'],
  SKILL: ['|"""""|', '|  +  |', " '._.'"],
  POWER: ['  /\\', ' <  >', '  \\/'],
  STATUS: [' .  :  .', ': .  .  :', ' .  :  .'],
  CURSE: [' .---.', '( x x )', ' |"""|'],
};

function emblemOf({ tags, style, type }: CardDef): readonly string[] {
  if (tags.includes('blade')) return EMBLEMS.blade;
  return EMBLEMS[style === 'droids' || style === 'misdirection' ? style : type];
}

/** The sides are alike, since redrawing them would be a third of the bytes of a cursor move. */
const EDGES = { plain: [...'╭╮╰╯─│'], selected: [...'╒╕╘╛═│'] } as const;

export interface Face {
  readonly card: CardDef;
  readonly text: string;
  /** The status that it takes besides energy. */
  readonly price?: string | undefined;
  readonly width: number;
  readonly height: number;
  /** The key that picks it. */
  readonly hotkey?: string | undefined;
  readonly isSelected?: boolean;
  readonly isDimmed?: boolean;
  /** Set for a face that is no card, such as one option of a choice. */
  readonly isUntyped?: boolean;
}

export function cardSizeFor({ columns, rows }: Size): { width: number; height: number } {
  return { width: clamp(Math.floor(columns / 6), 16, 26), height: clamp(Math.round(rows * 0.28), 8, 14) };
}

export const costLabel = ({ cost }: CardDef, price: string | undefined): string =>
  price ? `${cost}◆ ${price}` : `${cost}◆`;

/** The corners, the key, and a space at each side of the cost. */
const AROUND_COST = 7;
const NARROWEST = 12;
const WIDEST = 40;

const longestWord = (card: CardDef, text: string): number => widest(`${card.name} ${text}`.split(/\s/));
const rowsAt = (card: CardDef, text: string, textWidth: number): number =>
  wrap(card.name, textWidth).length + wrap(text, textWidth).length + 2;

// The same cards come round for every frame and every player, so their measures and their faces are kept.
const knownWidths = createCache<number>(2000);
const facesIn = memoize((_paint: Paint) => createCache<readonly string[]>(500));

/** The narrowest face of a given height that holds all of a card's words, or Infinity if none does. */
export const narrowestFace = (card: CardDef, text: string, height: number, price?: string): number =>
  knownWidths(`${card.name} ${card.cost} ${price} ${height} ${text}`, () => measureFace(card, text, height, price));

function measureFace(card: CardDef, text: string, height: number, price: string | undefined): number {
  const from = Math.max(Math.min(longestWord(card, text), WIDEST / 2), Math.ceil(widthOf(text) / (height - 3))) + 2;
  for (let width = Math.max(NARROWEST, from, widthOf(costLabel(card, price)) + AROUND_COST); width <= WIDEST; width++) {
    if (rowsAt(card, text, width - 2) <= height) return width;
  }
  return Infinity;
}

/** The text has a margin at each side, which it gives up only to stay whole. */
function textWidthOf({ card, text, width, height }: Face): number {
  const longest = longestWord(card, text);
  const fits = (textWidth: number): boolean => longest <= textWidth && rowsAt(card, text, textWidth) <= height;
  return [width - 4, width - 3].find(fits) ?? width - 2;
}

export function cardFace(paint: Paint, face: Face): string[] {
  const { card, text, price, width, height, hotkey, isSelected, isDimmed, isUntyped } = face;
  const look = [width, height, hotkey, isSelected, isDimmed, isUntyped];
  const words = [card.name, card.type, emblemOf(card)[0], card.cost, card.unplayable, price, text];
  return [...facesIn(paint)(`${look} ${words}`, () => drawFace(paint, face))];
}

function drawFace(paint: Paint, face: Face): string[] {
  const { card, width, height, hotkey, isSelected, isDimmed } = face;
  const [topLeft, topRight, bottomLeft, bottomRight, bar = '', side = ''] = EDGES[isSelected ? 'selected' : 'plain'];
  const edge = paint[isDimmed ? 'grey' : CARD_COLOURS[card.type]];
  const tint = isDimmed ? paint.grey : paint.plain;
  const inner = width - 2;
  const textWidth = textWidthOf(face);
  const margin = textWidth < inner ? ' ' : '';
  const nameTint = card.name.endsWith('+') && !isDimmed ? paint.green : tint;
  const name = wrap(card.name, textWidth).map((line) => paint.bold(nameTint(line)));
  const room = height - 2 - name.length;
  const words = mostOf(wrap(face.text, textWidth), room, (kept) => [...kept]);
  const spare = room - words.length;
  const hasEmblem = !face.isUntyped && spare >= 3 && height > 8 && widest(emblemOf(card)) <= textWidth;
  const emblem = hasEmblem ? centreBlock(emblemOf(card), textWidth).map(edge) : [];
  const gap = spare - emblem.length > 0 ? [''] : [];
  const above = spare - emblem.length > 2 && hasEmblem ? [''] : [];
  const body = [...name, ...above, ...emblem, ...gap, ...words.map(tint)];

  const key = hotkey ? `[${hotkey}]` : '';
  // A card's text gives its price too, so a narrow face can do without.
  const price = widthOf(costLabel(card, face.price)) + AROUND_COST <= width ? face.price : undefined;
  const cost = card.unplayable ? '' : ` ${costLabel(card, price)} `;
  const kind = face.isUntyped ? '' : ` ${capitalise(card.type.toLowerCase())} `;
  return [
    edge(`${topLeft}`) +
      (isSelected ? paint.inverse(key) : tint(key)) +
      (isDimmed ? tint(cost) : paint.gold(cost)) +
      edge(`${repeat(bar, inner - key.length - widthOf(cost))}${topRight}`),
    ...padRows(body, height - 2).map((line) => edge(side) + sized(margin + line, inner) + edge(side)),
    edge(`${bottomLeft}${repeat(bar, inner - kind.length)}${kind}${bottomRight}`),
  ];
}

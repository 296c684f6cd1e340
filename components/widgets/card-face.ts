import { type CardDef, type CardType, capitalise, clamp } from '../../engine/index.ts';
import type { Size } from '../hooks/use-size.ts';
import type { Paint } from '../theme/palette.ts';
import { centreBlock, crop, firstLines, padRows, repeat, sized, widest, widthOf, wrap } from '../theme/text.ts';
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

const EDGES = { plain: [...'╭╮╰╯─│'], selected: [...'╔╗╚╝═║'] } as const;

export interface Face {
  readonly card: CardDef;
  readonly text: string;
  readonly width: number;
  readonly height: number;
  /** The key that picks it. */
  readonly hotkey?: string | undefined;
  readonly isSelected?: boolean;
  readonly isDimmed?: boolean;
  /** Without margin or emblem, for a card that is mostly covered. */
  readonly isBare?: boolean;
}

export function cardSizeFor({ columns, rows }: Size): { width: number; height: number } {
  return { width: clamp(Math.floor(columns / 6), 16, 26), height: clamp(Math.round(rows * 0.28), 8, 14) };
}

/** The text has a margin at each side, which it gives up only to avoid being cut. */
function layOutText({ card, text, width, height }: Face): { lines: string[]; textWidth: number } {
  const longest = widest([card.name, ...text.split(/\s/).filter((word) => widthOf(word) <= width - 2)]);
  const fits = (textWidth: number): boolean => longest <= textWidth && wrap(text, textWidth).length <= height - 3;
  const textWidth = [width - 4, width - 3].find(fits) ?? width - 2;
  return { lines: wrap(text, textWidth), textWidth };
}

/** The part of a card's text that its face has no room for. */
export function overflowOf(face: Face): string {
  const { lines } = layOutText(face);
  return lines.length > face.height - 3 ? lines.slice(face.height - 4).join(' ') : '';
}

export function cardFace(paint: Paint, face: Face): string[] {
  const { card, width, height, hotkey, isSelected, isDimmed, isBare } = face;
  const [topLeft, topRight, bottomLeft, bottomRight, bar = '', side = ''] = EDGES[isSelected ? 'selected' : 'plain'];
  const edge = paint[isDimmed ? 'grey' : CARD_COLOURS[card.type]];
  const tint = isDimmed ? paint.grey : paint.plain;
  const inner = width - 2;
  const { lines: wrapped, textWidth } = layOutText(face);
  const margin = textWidth < inner && !isBare ? ' ' : '';
  const spare = height - 3 - wrapped.length;
  const emblem = spare >= 4 && height > 9 && !isBare ? centreBlock(emblemOf(card), textWidth).map(edge) : [];
  const gap = spare - emblem.length > 0 ? [''] : [];
  const name = paint.bold(card.name.endsWith('+') && !isDimmed ? paint.green(card.name) : tint(card.name));
  const above = spare - emblem.length > 2 && emblem.length > 0 ? [''] : [];
  const body = [name, ...above, ...emblem, ...gap, ...firstLines(wrapped, height - 3, textWidth).map(tint)];

  // The key and the cost stay at the left, where they show even in a fanned hand.
  const key = hotkey ? `[${hotkey}]` : '';
  const cost = card.unplayable ? '' : ` ${card.cost}◆ `;
  const kind = crop(` ${capitalise(card.type.toLowerCase())} `, inner);
  return [
    edge(`${topLeft}`) +
      (hotkey ? tint(key) : edge(key)) +
      (isDimmed ? tint(cost) : paint.gold(cost)) +
      edge(`${repeat(bar, inner - key.length - cost.length)}${topRight}`),
    ...padRows(body, height - 2).map((line) => edge(side) + sized(margin + line, inner) + edge(side)),
    edge(`${bottomLeft}${repeat(bar, inner - kind.length)}${kind}${bottomRight}`),
  ];
}

import {
  type Card,
  type CardDef,
  type Content,
  capitalise,
  cardDef,
  cardText,
  sentences,
  signed,
} from '../../engine/index.ts';
import { flow } from '../theme/flow.ts';
import type { Paint } from '../theme/palette.ts';
import { CARD_COLOURS } from '../theme/theme.ts';
import { bar } from '../widgets/bar.ts';
import { costLabel } from '../widgets/card-face.ts';
import type { Panel } from '../widgets/panels.ts';
import type { BrowserItem } from './browser.tsx';
import { cardDetail } from './things.ts';
import { priceWords } from './words.ts';

export interface CardGroup {
  readonly card: Card;
  readonly count: number;
}

/** Alike copies as one entry, by name, which also keeps the order of a pile to itself. */
export function groupCards(content: Content, cards: readonly Card[]): CardGroup[] {
  const groups = new Map<string, CardGroup>();
  for (const card of cards) {
    const key = [card.id, card.upgraded, card.stamp, card.growth ?? 0, card.costChange ?? 0].join();
    groups.set(key, { card: groups.get(key)?.card ?? card, count: (groups.get(key)?.count ?? 0) + 1 });
  }
  const nameOf = ({ card }: CardGroup): string => cardDef(content, card).name;
  return [...groups.values()].sort((a, b) => nameOf(a).localeCompare(nameOf(b), 'en'));
}

export const findableCard = (content: Content, card: CardDef): Pick<BrowserItem, 'words' | 'facets'> => ({
  words: () =>
    sentences([
      cardText(content, card),
      card.type,
      card.rarity,
      card.style,
      card.stamp && `stamped ${card.stamp.name}`,
      ...card.tags,
    ]),
  facets: {
    type: [card.type.toLowerCase()],
    cost: card.unplayable ? [] : [`cost ${card.cost}`],
    rarity: card.rarity ? [card.rarity] : [],
  },
});

export function cardItem(content: Content, paint: Paint, { card, count }: CardGroup): BrowserItem {
  const written = cardDef(content, card);
  const def = written.cost === 'X' ? written : { ...written, cost: Math.max(0, written.cost + (card.costChange ?? 0)) };
  const label = sentences([
    def.name,
    def.stamp && `[${def.stamp.name}]`,
    card.growth ? `(${signed(card.growth)})` : '',
    count > 1 && `x${count}`,
  ]);
  return {
    label,
    aside: paint[CARD_COLOURS[def.type]](def.unplayable ? '--' : costLabel(def, priceWords(content, def))),
    spoken: label,
    copies: count,
    ...findableCard(content, def),
    detail: () => cardDetail(content, def),
  };
}

/** Cards by name, with their counts, run together. */
export const cardNames = (content: Content, paint: Paint, cards: readonly Card[], width: number): string[] =>
  flow(
    groupCards(content, cards).map((group) =>
      paint[CARD_COLOURS[cardDef(content, group.card).type]](cardItem(content, paint, group).label),
    ),
    width,
  );

/** How a set of cards divides by type and by cost. */
export function makeUpPanel(content: Content, paint: Paint, cards: readonly Card[]): Panel {
  const defs = cards.map((card) => cardDef(content, card));
  const costs = [...new Set(defs.filter(({ unplayable }) => !unplayable).map(({ cost }) => cost))].sort((a, b) =>
    `${a}`.localeCompare(`${b}`, 'en', { numeric: true }),
  );
  const groups = [
    ...Object.entries(CARD_COLOURS).map(([type, colour]) => ({
      name: capitalise(type.toLowerCase()),
      brush: paint[colour],
      count: defs.filter((def) => def.type === type).length,
    })),
    ...costs.map((cost) => ({
      name: `Cost ${cost}`,
      brush: paint.gold,
      count: defs.filter((def) => def.cost === cost && !def.unplayable).length,
    })),
  ].filter(({ count }) => count > 0);
  return {
    title: 'By type and cost',
    wordings: (width) => [
      groups.map(
        ({ name, brush, count }) =>
          `${name.padEnd(7)}${String(count).padStart(3)} ${bar(paint, brush, width - 11, count / defs.length)}`,
      ),
    ],
  };
}

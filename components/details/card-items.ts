import { type Card, type Content, cardDef } from '../../engine/index.ts';
import type { Paint } from '../theme/palette.ts';
import { CARD_COLOURS } from '../theme/theme.ts';
import type { BrowserItem } from './browser.tsx';
import { cardDetail } from './things.ts';

export interface CardGroup {
  readonly card: Card;
  readonly count: number;
}

/** Alike copies as one entry, by name, which also keeps the order of a pile to itself. */
export function groupCards(content: Content, cards: readonly Card[]): CardGroup[] {
  const groups = new Map<string, CardGroup>();
  for (const card of cards) {
    const key = `${card.id} ${card.upgraded}`;
    groups.set(key, { card: groups.get(key)?.card ?? card, count: (groups.get(key)?.count ?? 0) + 1 });
  }
  const nameOf = ({ card }: CardGroup): string => cardDef(content, card).name;
  return [...groups.values()].sort((a, b) => nameOf(a).localeCompare(nameOf(b), 'en'));
}

export function cardItem(content: Content, paint: Paint, { card, count }: CardGroup): BrowserItem {
  const def = cardDef(content, card);
  const label = count > 1 ? `${def.name} x${count}` : def.name;
  return {
    label,
    aside: paint[CARD_COLOURS[def.type]](def.unplayable ? '--' : `${def.cost}◆`),
    spoken: label,
    detail: () => cardDetail(content, def),
  };
}

import { remembered } from '../common/helpers.ts';
import type { Chooser } from '../common/random.ts';
import { type Content, cardDef } from '../content/content.ts';
import type { CardDef } from '../content/schemas/cards.ts';
import { isRecord } from '../content/walk.ts';
import type { Card } from '../state/primitives.ts';

/** Sorts cards into kinds that could each change how a round goes. A card that could not has none. */
export type KindOf = (def: CardDef) => string | undefined;

export const kindWhenDrawn: KindOf = (def) => def.whenDrawn && def.id;

/** A card in the hand may act by itself, and a relic may answer a status, a curse or a card that exhausts. */
export const kindInHand: KindOf = (def) => {
  if (def.whenDrawn || def.whileHeld || def.whenRetained || def.whenExhausted || def.whenDiscarded) return def.id;
  return def.type === 'STATUS' || def.type === 'CURSE' ? def.type : def.fleeting ? 'fleeting' : undefined;
};

export type DrawOrder = (cards: readonly Card[]) => Card[];

const [TOP, BOTTOM] = [1, -1];

/** Stands in for the order of the draw. Each kind of card is tried at the top and at the bottom. */
export function drawOrderFrom(content: Content, chooser: Chooser, kindOf: KindOf): DrawOrder {
  const places = new Map<string, number>();
  const placeOf = (card: Card): number => {
    const kind = kindOf(cardDef(content, card));
    return kind ? remembered(places, kind, () => chooser.pick([TOP, BOTTOM]) ?? TOP) : 0;
  };
  return (cards) =>
    cards
      .map((card) => ({ card, place: placeOf(card) }))
      .sort((a, b) => a.place - b.place)
      .map(({ card }) => card);
}

/** Cards that are slipped into the pile may be drawn straight away, so they are tried all on top and all at the bottom. */
export function placingAtBothEnds(chooser: Chooser): Chooser {
  let end: number | undefined;
  const between = (bottom: number, top: number): number => {
    end ??= chooser.pick([BOTTOM, TOP]);
    return end === TOP ? top : bottom;
  };
  return { ...chooser, between };
}

/** Stands in for a shuffle of the cards that could be made at random. One of each kind is tried first. */
function withEachKindFirst(chooser: Chooser, pool: readonly CardDef[]): CardDef[] {
  const first = chooser.pick([...new Map(pool.map((def) => [kindInHand(def), def])).values()]);
  return pool.toSorted((a, b) => Number(b === first) - Number(a === first));
}

/** A battle shuffles only two things: a pile of cards, and a pool of their definitions. */
export function shuffleFrom(chooser: Chooser, order: DrawOrder): Chooser['shuffle'] {
  return <Item>(items: readonly Item[]): Item[] => {
    const isPile = isRecord(items[0]) && 'uid' in items[0];
    return (
      isPile ? order(items as readonly Card[]) : withEachKindFirst(chooser, items as readonly CardDef[])
    ) as Item[];
  };
}

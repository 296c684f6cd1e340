import type { Action } from '../../state/actions.ts';
import type { Card } from '../../state/primitives.ts';
import { bestBy } from '../bot.ts';

/** Answers a choice in battle: the worst card is given up, and the best is kept, improved or copied. */
export function pickInBattle(verb: string, cards: readonly Card[], worthOf: (card: Card) => number): Action {
  const sign = verb === 'discard' || verb === 'exhaust' || verb === 'stack' ? -1 : 1;
  return { type: 'pickCard', card: bestBy(cards, (card) => sign * worthOf(card))?.uid ?? 0 };
}

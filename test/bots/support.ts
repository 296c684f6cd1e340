import { contentWith, shipped } from '../support/game.ts';

export const withdrawn = (table) => [...table.values()].map((entry) => ({ ...entry, pooled: false }));

/** No shipped card is offered, so none gets into a sparring deck, and a change to one moves no judgement here. */
export const contentOffering = ({ cards = [], ...extra }) =>
  contentWith({ ...extra, cards: [...withdrawn(shipped.cards), ...cards] });

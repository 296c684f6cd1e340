import type { DeckStyle } from '../content/schemas/primitives.ts';
import type { Action } from '../state/actions.ts';
import type { BattleView } from '../view/battle-view.ts';
import type { View } from '../view/view.ts';

export const BOT_NAMES = ['random', 'greedy', 'planner'] as const;
export type BotName = (typeof BOT_NAMES)[number];

/** Picks one of the legal actions. It is given what a player sees, and nothing more. */
export type Bot = (view: View, actions: readonly Action[]) => Action;

export interface PlannerOptions {
  /** Plays as if the enemies had no memory. */
  readonly ignoreTells?: boolean | undefined;
  /** Minds its tells, but never counts on an opening. */
  readonly neverBait?: boolean | undefined;
  /** Takes its perks blindly, and never lies low or goes to the forger. */
  readonly neverSteer?: boolean | undefined;
  /** Takes no card of another style. */
  readonly style?: DeckStyle | undefined;
}

/** Cards that pay for each other could otherwise be played for ever. */
const MOST_CARDS_IN_A_TURN = 40;

/** The memory's tally leaves out the cards that were off the record. */
export const hasPlayedEnough = ({ thisTurn, counters }: BattleView): boolean =>
  Number(thisTurn.cards) + (counters.uncounted ?? 0) >= MOST_CARDS_IN_A_TURN;

/** Of equals, the first. */
export function bestBy<Item>(items: readonly Item[], scoreOf: (item: Item) => number): Item | undefined {
  let best: Item | undefined;
  let bestScore = -Infinity;
  for (const item of items) {
    const score = scoreOf(item);
    if (best !== undefined && score <= bestScore) continue;
    best = item;
    bestScore = score;
  }
  return best;
}

export function chosen<Item>(item: Item | undefined): Item {
  if (!item) throw new Error('A bot needs a legal action to choose from');
  return item;
}

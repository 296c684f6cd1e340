// What a shop and a reward share when they offer a stamp.
import type { RunContext } from '../run/context.ts';
import { canPick } from '../run/deck.ts';
import { type Action, type Rejection, reject } from '../state/actions.ts';

export const stampings = ({ run }: RunContext, offered: number): Action[] =>
  Array.from({ length: offered }).flatMap((_, index) =>
    run.deck.map(({ uid }): Action => ({ type: 'stampCard', index, card: uid })),
  );

export const checkStamping = (context: RunContext, stamp: string, card: number): Rejection | null =>
  canPick(context, { stamp }, card) ? null : reject('bad-choice', 'That card cannot take this stamp.');

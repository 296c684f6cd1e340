import { roundDown } from '../common/helpers.ts';
import { changeHp } from '../run/belongings.ts';
import type { RunContext } from '../run/context.ts';
import { applyPick, canPick } from '../run/deck.ts';
import { factorOf, PLAYER_AT_REST } from '../run/modifiers.ts';
import { type Action, NOT_NOW, reject } from '../state/actions.ts';
import type { Rest } from '../state/rooms.ts';
import { DONE, type Room } from './room.ts';

export function restHealing(context: RunContext): number {
  const { hp, maxHp } = context.run;
  const share = context.run.rules.tuning.restHealing * factorOf(context, PLAYER_AT_REST, 'restHealing');
  return Math.min(roundDown(maxHp * share), maxHp - hp);
}

export const restRoom: Room<Rest> = {
  candidates: ({ run }) => [
    { type: 'rest' },
    ...run.deck.map(({ uid }): Action => ({ type: 'upgradeCard', card: uid })),
  ],
  check(context, _, action) {
    if (action.type !== 'upgradeCard') return action.type === 'rest' ? null : NOT_NOW;
    return canPick(context, 'upgrade', action.card) ? null : reject('bad-choice', 'That card cannot be upgraded.');
  },
  apply(draft, _, action) {
    if (action.type === 'upgradeCard') applyPick(draft, 'upgrade', action.card);
    else changeHp(draft, restHealing(draft));
    return DONE;
  },
};

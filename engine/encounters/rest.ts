import { type Action, NOT_NOW, reject } from '../actions.ts';
import { factorOf, PLAYER_AT_REST, roundDown } from '../battle/modifiers.ts';
import { changeHp } from '../run/belongings.ts';
import { applyPick, canPick } from '../run/deck.ts';
import type { Situation } from '../run/state.ts';
import { DONE, type Rest, type Room } from './room.ts';

export function restHealing(situation: Situation): number {
  const { hp, maxHp } = situation.run;
  const share = situation.content.tuning.restHealing * factorOf(situation, PLAYER_AT_REST, 'restHealing');
  return Math.min(roundDown(maxHp * share), maxHp - hp);
}

export const restRoom: Room<Rest> = {
  candidates: ({ run }) => [
    { type: 'rest' },
    ...run.deck.map(({ uid }): Action => ({ type: 'upgradeCard', card: uid })),
  ],
  check(situation, _, action) {
    if (action.type !== 'upgradeCard') return action.type === 'rest' ? null : NOT_NOW;
    return canPick(situation, 'upgrade', action.card) ? null : reject('bad-choice', 'That card cannot be upgraded.');
  },
  apply(draft, _, action) {
    if (action.type === 'upgradeCard') applyPick(draft, 'upgrade', action.card);
    else changeHp(draft, restHealing(draft));
    return DONE;
  },
};

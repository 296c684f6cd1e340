import { roundDown } from '../common/helpers.ts';
import { changeHp } from '../run/belongings.ts';
import { markOccasion } from '../run/changes.ts';
import type { RunContext } from '../run/context.ts';
import { applyPick, canPick } from '../run/deck.ts';
import { changeMarks, markedHabits, marksOn } from '../run/file.ts';
import { inform, NO_INFORMING } from '../run/informing.ts';
import { factorOf, PLAYER_AT_REST } from '../run/modifiers.ts';
import { type Action, NOT_NOW, reject } from '../state/actions.ts';
import type { Rest } from '../state/rooms.ts';
import { DONE, type Room } from './room.ts';

export const NO_MARKS = reject('bad-choice', 'That tell has no marks.');

function healingOf(context: RunContext, usualShare: number): number {
  const { hp, maxHp } = context.run;
  const share = usualShare * factorOf(context, PLAYER_AT_REST, 'restHealing');
  return Math.min(roundDown(maxHp * share), maxHp - hp);
}

export const restHealing = (context: RunContext): number => healingOf(context, context.run.rules.tuning.restHealing);
export const lieLowHealing = (context: RunContext): number =>
  healingOf(context, context.run.rules.tuning.file?.lieLowHealing ?? 0);

export const restRoom: Room<Rest> = {
  candidates: ({ run }) => [
    { type: 'rest' },
    ...run.deck.map(({ uid }): Action => ({ type: 'upgradeCard', card: uid })),
    ...markedHabits(run).map((tell): Action => ({ type: 'lieLow', tell })),
  ],
  check(context, _, action) {
    if (action.type === 'inform') return context.run.rules.informing ? null : NO_INFORMING;
    if (action.type === 'lieLow') return markedHabits(context.run).includes(action.tell) ? null : NO_MARKS;
    if (action.type !== 'upgradeCard') return action.type === 'rest' ? null : NOT_NOW;
    return canPick(context, 'upgrade', action.card) ? null : reject('bad-choice', 'That card cannot be upgraded.');
  },
  apply(draft, _, action) {
    if (action.type === 'inform') {
      inform(draft, action.on);
      return DONE;
    }
    if (action.type === 'upgradeCard') applyPick(draft, 'upgrade', action.card);
    else if (action.type === 'lieLow') {
      changeMarks(draft, action.tell, -marksOn(draft.run, action.tell));
      changeHp(draft, lieLowHealing(draft));
    } else changeHp(draft, restHealing(draft));
    markOccasion(draft, action.type === 'upgradeCard' ? 'smithed' : action.type === 'lieLow' ? 'laidLow' : 'rested');
    return DONE;
  },
};

import { changeGold } from '../run/belongings.ts';
import { collectGains, gainRelic } from '../run/changes.ts';
import { diceFor } from '../run/context.ts';
import { rollGold, rollRelics } from '../run/loot.ts';
import { NOT_NOW } from '../state/actions.ts';
import type { Treasure } from '../state/rooms.ts';
import { DONE, type Room } from './room.ts';

export const treasureRoom: Room<Treasure> = {
  candidates: () => [{ type: 'openChest' }, { type: 'leave' }],
  check: (_, { gains }, { type }) => (type === 'leave' || (type === 'openChest' && !gains) ? null : NOT_NOW),
  apply(draft, treasure, action) {
    if (action.type === 'leave') return DONE;
    const dice = diceFor(draft.run, 'treasure');
    const gains = collectGains(draft, () => {
      changeGold(draft, rollGold(draft, dice, draft.run.rules.tuning.gold.treasure));
      for (const { id } of rollRelics(draft, dice, 1)) gainRelic(draft, id);
    });
    return { ...treasure, gains };
  },
};

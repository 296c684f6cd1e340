import { lookUp } from '../content/content.ts';
import type { Action } from '../state/actions.ts';
import type { Card } from '../state/primitives.ts';
import type { DeckPick } from '../state/run.ts';
import type { View } from '../view/view.ts';
import { type Appraiser, choiceWorth, GOLD_WORTH } from './appraisal/changes.ts';
import { bestBy, chosen } from './bot.ts';

/** What a bot thinks things are worth between battles. */
export interface Taste extends Appraiser {
  pick(verb: DeckPick, card: Card): number;
  rest(): number;
  potion(id: string): number;
}

/** Takes whichever action in a room is worth most. Leaving is worth nothing. */
export function actInRoom(taste: Taste, view: View, actions: readonly Action[]): Action {
  return chosen(actions.length === 1 ? actions[0] : bestBy(actions, (action) => worthOf(taste, view, action)));
}

function worthOf(taste: Taste, { player, reward, shop, chance, pick }: View, action: Action): number {
  const picking = (verb: DeckPick, uid: number): number => {
    const card = player.deck.find((held) => held.uid === uid);
    return card ? taste.pick(verb, card) : 0;
  };
  switch (action.type) {
    case 'takeCard':
      return taste.card(reward?.cards[action.index] ?? '');
    case 'takeRelic':
      return taste.relic(reward?.relics[action.index] ?? '');
    case 'discardPotion':
      return reward?.potion ? taste.potion(reward.potion) - taste.potion(player.potions[action.slot] ?? '') - 0.1 : -1;
    case 'buy': {
      const item = shop?.items[action.index];
      return item ? taste[item.kind](item.id) - item.price * GOLD_WORTH * thrift(player.gold) : 0;
    }
    case 'removeCard':
      return picking('remove', action.card) - (shop?.removal.price ?? 0) * GOLD_WORTH * thrift(player.gold);
    case 'upgradeCard':
      return picking('upgrade', action.card);
    case 'pickCard':
      return picking(pick?.verb ?? 'upgrade', action.card);
    case 'rest':
      return taste.rest();
    case 'choose': {
      const choice = chance && lookUp(taste.content.events, chance.event).choices[action.index];
      return choice ? choiceWorth(taste, choice) : 0;
    }
    case 'lieLow':
    case 'forge':
      return -1;
    case 'takePotion':
    case 'openChest':
      return Infinity;
    default:
      return 0;
  }
}

/** Gold is only worth what the next shop will give for it, and a full purse will outlast that too. */
const thrift = (gold: number): number => (gold > 200 ? 0.35 : 0.6);

import { memoize } from '../../common/helpers.ts';
import { type Content, cardDef, lookUp } from '../../content/content.ts';
import type { CardDef } from '../../content/schemas/cards.ts';
import { findNode } from '../../map/graph.ts';
import type { Action } from '../../state/actions.ts';
import type { RoomType } from '../../state/map.ts';
import type { PlayerView, View } from '../../view/view.ts';
import { changeWorth } from '../appraisal/changes.ts';
import { effectsWorth, surplusOf } from '../appraisal/effects.ts';
import { FROM_PLAYER } from '../appraisal/guesses.ts';
import { type Outlook, USUAL_PRICES, usualOutlook } from '../appraisal/outlook.ts';
import { passiveWorth } from '../appraisal/passives.ts';
import { type Bot, bestBy, chosen } from '../bot.ts';
import { actInRoom, type Taste } from '../rooms.ts';
import { playByHabit } from './battle.ts';

const HURT = 0.6;
const RICH = 150;

/** It likes what keeps it alive, and what pays off soon. */
const outlookIn = (content: Content): Outlook => ({
  ...usualOutlook(content),
  turns: 3.5,
  prices: { ...USUAL_PRICES, block: 1.3, hurt: 1.3, energy: 4.5 },
});

const surplusIn = memoize((content: Content) => memoize((card: CardDef) => surplusOf(outlookIn(content), card)));

/** Judges each thing alone, the same way every time, whatever else is in the deck. */
function tasteOf(content: Content, player: PlayerView): Taste {
  const outlook = outlookIn(content);
  const surplus = surplusIn(content);
  const average = (): number =>
    player.deck.reduce((total, card) => total + surplus(cardDef(content, card)), 0) / player.deck.length;
  const taste: Taste = {
    content,
    player,
    card: (id) => surplus(lookUp(content.cards, id)) - average(),
    relic(id) {
      const relic = lookUp(content.relics, id);
      const inBattle = passiveWorth(outlook, relic, 1, 'player', outlook.turns);
      return relic.onPickup.reduce(
        (total, change) => total + (change.type === 'RELIC' ? 0 : changeWorth(taste, change)),
        inBattle,
      );
    },
    potion: (id) => effectsWorth(outlook, FROM_PLAYER, lookUp(content.potions, id).effects) / 10,
    pick(verb, card) {
      const worth = surplus(cardDef(content, card));
      if (verb === 'upgrade') return surplus(cardDef(content, { id: card.id, upgraded: true })) - worth;
      return verb === 'remove' ? average() - worth : worth;
    },
    rest: () => (player.hp < HURT * player.maxHp ? Infinity : -Infinity),
  };
  return taste;
}

/** Looks one room ahead. */
function chooseRoom({ map, player }: View, actions: readonly Action[]): Action | undefined {
  const liking: Partial<Record<RoomType, number>> = {
    TREASURE: 5,
    REST: 4,
    SHOP: player.gold >= RICH ? 3 : 0,
    EVENT: 2,
    COMBAT: 1,
    ELITE: -1,
  };
  return bestBy(actions, (action) => {
    const node = action.type === 'enterNode' ? findNode(map, action.node) : undefined;
    return (node && liking[node.roomType]) ?? 0;
  });
}

/** A creature of habit: simple rules, no search, and no thought for tells. */
export function createGreedy(content: Content): Bot {
  return (view, actions) => {
    if (view.screen === 'map') return chosen(chooseRoom(view, actions));
    if (view.screen === 'battle' && view.battle) return playByHabit(content, view.player, view.battle, actions);
    return actInRoom(tasteOf(content, view.player), view, actions);
  };
}

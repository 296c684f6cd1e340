import { groupCards } from '../../components/details/card-items.ts';
import { habitsInOrder } from '../../components/details/habits.ts';
import { asksOfPile } from '../../components/details/situation.ts';
import { openRooms, reachableFrom } from '../../components/map/routes.ts';
import { canUpgrade, markedHabits, pickableCards } from '../../engine/index.ts';
import { KEYS } from '../support/terminal-emulator.ts';

const digit = (index) => `${(index + 1) % 10}`;
const TOP = '\x1b[5~'.repeat(3);
const choose = (index) => (index < 10 ? digit(index) : TOP + KEYS.down.repeat(index) + KEYS.enter);

/** What a player would press to take an action. Without the legal ones, any enemy in sight counts as a target. */
export function keysFor(content, { map, file, player, battle, pick, reward, shop, screen, treasure }, action, legal) {
  const fromList = (cards) => {
    const { id, upgraded, stamp } = cards.find(({ uid }) => uid === action.card);
    const isIt = ({ card }) => card.id === id && card.upgraded === upgraded && card.stamp === stamp;
    return choose(groupCards(content, cards).findIndex(isIt));
  };
  const inHand = () => digit(battle.hand.findIndex(({ uid }) => uid === action.card));
  const targets = legal
    ? legal.filter(({ type, card, slot }) => type === action.type && card === action.card && slot === action.slot)
    : battle?.enemies.filter(({ hidden }) => !hidden);
  const hasChoiceOfTarget = action.target !== undefined && targets.length > 1;
  const aim = hasChoiceOfTarget ? digit(battle.enemies.findIndex(({ uid }) => uid === action.target)) : '';
  const forDeck = reward && reward.cards.length + (reward.stamp ? 1 : 0);
  const offers = reward && forDeck + reward.relics.length;
  const wares = shop && shop.items.length + (shop.stamps?.length ?? 0);
  const keys = {
    enterNode() {
      const choices = openRooms(map);
      const index = choices.findIndex(({ id }) => id === action.node);
      const ahead = reachableFrom(map, [choices[index]]);
      const leavesRival = [...reachableFrom(map, choices)].some((node) => node.rival && !ahead.has(node));
      return digit(index).repeat(leavesRival ? 2 : 1);
    },
    playCard: () => inHand() + aim,
    usePotion: () => `p${digit(action.slot)}${aim}`,
    discardPotion: () => `p${digit(action.slot)}`,
    endTurn: () => 'e',
    pickCard() {
      if (pick || asksOfPile(battle.choice)) return fromList((pick ?? battle.choice).cards);
      return battle.choice.isFromHand
        ? inHand()
        : digit(battle.choice.cards.findIndex(({ uid }) => uid === action.card));
    },
    takeCard: () => digit(action.index),
    takeRelic: () => digit(forDeck + action.index),
    takePotion: () => digit(offers),
    choose: () => digit(action.index),
    buy: () => digit(action.index),
    removeCard: () => choose(wares) + fromList(player.deck),
    stampCard() {
      const stamp = shop ? shop.stamps[action.index].id : reward.stamp;
      const place = shop ? shop.items.length + action.index : reward.cards.length;
      return choose(place) + fromList(pickableCards({ content, run: player }, { stamp }));
    },
    rest: () => '1',
    upgradeCard: () => `2${fromList(player.deck.filter((card) => canUpgrade(content, card)))}`,
    lieLow: () => `3${choose(markedHabits({ file }).indexOf(action.tell))}`,
    forge() {
      const others = habitsInOrder(content, { file }).filter((tell) => tell !== action.from);
      const from = markedHabits({ file }).indexOf(action.from);
      return choose(wares + 1) + choose(from) + choose(others.indexOf(action.to));
    },
    openChest: () => '1',
    leave() {
      if (screen === 'battle' || screen === 'pick') return 'n';
      if (screen === 'shop') return choose(wares + (shop.forger ? 2 : 1));
      if (screen === 'reward') return choose(offers + (reward.potion ? 1 : 0));
      return screen === 'treasure' && !treasure.gains ? '2' : '1';
    },
  };
  return keys[action.type]();
}

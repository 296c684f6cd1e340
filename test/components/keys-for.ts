import { groupCards } from '../../components/details/card-items.ts';
import { habitsInOrder } from '../../components/details/habits.ts';
import { asksOfPile } from '../../components/details/situation.ts';
import { openRooms, reachableFrom } from '../../components/map/routes.ts';
import { canUpgrade, markedHabits } from '../../engine/index.ts';
import { KEYS } from '../support/terminal-emulator.ts';

const digit = (index) => `${(index + 1) % 10}`;
const TOP = '\x1b[5~'.repeat(3);
const choose = (index) => (index < 10 ? digit(index) : TOP + KEYS.down.repeat(index) + KEYS.enter);

/** What a player would press to take an action. Without the legal ones, any enemy in sight counts as a target. */
export function keysFor(content, { map, file, player, battle, pick, reward, shop, screen, treasure }, action, legal) {
  const fromList = (cards) => {
    const { id, upgraded } = cards.find(({ uid }) => uid === action.card);
    return choose(groupCards(content, cards).findIndex(({ card }) => card.id === id && card.upgraded === upgraded));
  };
  const inHand = () => digit(battle.hand.findIndex(({ uid }) => uid === action.card));
  const targets = legal
    ? legal.filter(({ type, card, slot }) => type === action.type && card === action.card && slot === action.slot)
    : battle?.enemies.filter(({ hidden }) => !hidden);
  const hasChoiceOfTarget = action.target !== undefined && targets.length > 1;
  const aim = hasChoiceOfTarget ? digit(battle.enemies.findIndex(({ uid }) => uid === action.target)) : '';
  const offers = reward && reward.cards.length + reward.relics.length;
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
    takeRelic: () => digit(reward.cards.length + action.index),
    takePotion: () => digit(offers),
    choose: () => digit(action.index),
    buy: () => digit(action.index),
    removeCard: () => choose(shop.items.length) + fromList(player.deck),
    rest: () => '1',
    upgradeCard: () => `2${fromList(player.deck.filter((card) => canUpgrade(content, card)))}`,
    lieLow: () => `3${choose(markedHabits({ file }).indexOf(action.tell))}`,
    forge() {
      const others = habitsInOrder(content, { file }).filter((tell) => tell !== action.from);
      const from = markedHabits({ file }).indexOf(action.from);
      return choose(shop.items.length + 1) + choose(from) + choose(others.indexOf(action.to));
    },
    openChest: () => '1',
    leave() {
      if (screen === 'battle') return 'n';
      if (screen === 'shop') return choose(shop.items.length + (shop.forger ? 2 : 1));
      if (screen === 'reward') return choose(offers + (reward.potion ? 1 : 0));
      return screen === 'treasure' && !treasure.gains ? '2' : '1';
    },
  };
  return keys[action.type]();
}

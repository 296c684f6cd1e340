import { viewOf } from '../../../../engine/index.ts';
import { shipped } from '../../../support/game.ts';
import { ofType } from '../../kit.ts';
import { equal } from './common.ts';

const paid = ({ events }) => -(ofType(events, 'goldChanged')[0]?.amount ?? 0);
const cardGiven = ({ events }) => ofType(events, 'cardGained').map(({ card }) => [card.id, card.upgraded])[0];

/** Each is given the step, with the `view` that was on the screen. */
export const BETWEEN_BATTLES = {
  *'a shop takes the price that it shows'(step) {
    const {
      view: { shop },
      action,
    } = step;
    const goods = shop && { buy: shop.items[action.index], stampCard: shop.stamps[action.index] };
    const bought = shop && { ...goods, removeCard: shop.removal, forge: shop.forger }[action.type];
    if (bought) yield equal(bought.price, paid(step));
  },
  *'a shop gives the card that it shows'(step) {
    const item = step.action.type === 'buy' && step.view.shop.items[step.action.index];
    if (item.kind === 'card') yield equal([item.id, item.upgraded], cardGiven(step));
  },
  *'a reward gives the card that it shows'(step) {
    const {
      view: { reward },
      action: { type, index },
    } = step;
    if (type === 'takeCard') yield equal([reward.cards[index], reward.upgraded[index]], cardGiven(step));
  },
  *'a rest heals what it says'({ view: { rest }, action, events }) {
    const healing = rest && { rest: rest.healing, lieLow: rest.lieLowHealing }[action.type];
    if (healing) yield equal(healing, ofType(events, 'hpChanged')[0].amount);
  },
  *'a choice costs what it says, and turns out in one of the ways that it gives'({ view, action, events, after }) {
    if (action.type !== 'choose' || view.chance.speaker || after.ending) return;
    // Neither of these is an event, with odds and a result.
    if (view.chance.fork || view.chance.question) return;
    const { cost, odds } = view.chance.choices[action.index];
    if (cost?.gold) yield equal(cost.gold, paid({ events }));
    if (cost?.hp) yield equal(cost.hp, -ofType(events, 'hpChanged')[0].amount);
    const cards = ofType(events, 'cardGained').map(({ card }) => card);
    const cameTrue = ({ type, card, upgraded = false, relic, value }) => {
      if (type === 'GOLD' && value > 0) return ofType(events, 'goldChanged').some(({ amount }) => amount === value);
      if (card) return cards.some((it) => it.id === card && it.upgraded === upgraded);
      return !relic || after.relics.includes(relic);
    };
    const isItsWay = ({ changes, fight = null }) => fight === after.encounter.result.fight && changes.every(cameTrue);
    yield [odds.map(({ text }) => text), events, odds.some(isItsWay)];
  },
  *'a fight watches the tells that the map gave'({ view, action, events, after }) {
    const fight = action.type === 'enterNode' && view.fightsAhead.find(({ node }) => node === action.node);
    const enemies = fight && viewOf(shipped, after).battle?.enemies;
    // A relic can kill a watcher before the first turn.
    if (!enemies || ofType(events, 'enemyDied').length > 0) return;
    const watched = enemies.flatMap(({ watching }) => watching.map(({ tell }) => tell));
    yield [fight.watches, watched, watched.every((tell) => fight.watches.includes(tell))];
    yield equal(
      fight.prepared,
      enemies.flatMap(({ prepared }) => prepared).filter((tell) => watched.includes(tell)),
    );
  },
};

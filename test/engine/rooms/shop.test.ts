import { describe, expect, it } from 'vitest';
import { enterNext, legal, refusal, relic, runThrough, TUNING, times } from '../kit.ts';

const shop = (state, extra) => enterNext(runThrough(['SHOP', 'SHOP'], extra, state));
const buy = (index) => ({ type: 'buy', index });

describe('a shop', () => {
  it('stocks five different cards at about their price, with relics and potions', () => {
    const { view, content } = shop();
    const { items } = view.shop;
    expect(items.map(({ kind }) => kind)).toEqual([...times(5, 'card'), 'relic', 'relic', 'potion', 'potion']);
    expect(new Set(items.slice(0, 5).map(({ id }) => id)).size).toBe(5);
    for (const { id, price } of items.slice(0, 5)) {
      expect(Math.abs(price / TUNING.shop.cardPrices[content.cards.get(id).rarity] - 1)).toBeLessThan(0.11);
    }
  });

  it.each([
    ['card', 0, ({ deck }) => deck.at(-1).id],
    ['relic', 5, ({ relics }) => relics[0]],
    ['potion', 7, ({ potions }) => potions[0]],
  ])('sells a %s once, for exactly its price and no less', (_, index, newest) => {
    const { id, price } = shop().view.shop.items[index];
    expect(refusal(shop({ gold: price - 1 }), buy(index)).message).toBe(
      `That costs ${price} gold, and you have ${price - 1}.`,
    );
    const game = shop({ gold: price });
    game.act(buy(index));
    expect([game.state.gold, newest(game.state)]).toEqual([0, id]);
    expect(refusal(game, buy(index)).message).toBe('That is already sold.');
  });

  it('will not sell a potion that there is no room for', () => {
    expect(refusal(shop({ gold: 999, potions: times(3, 'rare-0') }), buy(7)).code).toBe('no-room');
  });

  it('removes one card, and the next shop asks more', () => {
    const game = shop({ gold: 200 });
    game.act({ type: 'removeCard', card: 2 });
    expect([game.state.gold, game.state.deck.map(({ id }) => id)]).toEqual([140, ['smite', 'guard']]);
    expect(refusal(game, { type: 'removeCard', card: 1 }).message).toBe('A shop removes only one card.');
    game.act({ type: 'leave' });
    expect(enterNext(game).view.shop.removal).toEqual({ price: 80, used: false });
  });

  it('never removes the last card', () => {
    const game = shop({ gold: 200, deck: [{ uid: 1, id: 'strike', upgraded: false }] });
    expect(refusal(game, { type: 'removeCard', card: 1 }).code).toBe('bad-choice');
  });

  it('honours a discount', () => {
    const game = shop({ relics: ['coupon'] }, { relics: [relic('coupon', { modifiers: { shopPrices: 0.5 } })] });
    expect(game.view.shop.removal.price).toBe(30);
  });

  it('can be left with an empty purse', () => {
    expect(legal(shop({ gold: 0 }))).toEqual([{ type: 'leave' }]);
  });
});

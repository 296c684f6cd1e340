import { describe, expect, it } from 'vitest';
import { cardAsMove, cardsAsMove } from '../../../engine/battle/card-moves.ts';
import { card as cardSchema } from '../../../engine/content/schemas/cards.ts';
import { effects as effectsSchema } from '../../../engine/content/schemas/effects.ts';
import { moveText } from '../../../engine/index.ts';
import { shipped } from '../../support/game.ts';

const cardOf = (effects, cost = 1) => cardSchema.parse({ id: 'try', name: 'Try', type: 'ATTACK', cost, effects });
const hit = (value, hits = 1) => ({ type: 'DAMAGE', value, hits, target: 'target' });
const block = (value) => ({ type: 'BLOCK', value, target: 'self' });
const give = (status, value, target = 'target') => ({ type: 'STATUS', status, value, target });

describe("a card as an enemy's move", () => {
  it.each([
    ['a small blow grows', [hit(3)], [hit(12)]],
    ['a huge one shrinks', [hit(900)], [hit(12)]],
    ['hits stay hits', [hit(2, 3)], [hit(4, 3)]],
    ['the attack comes first', [block(10), hit(5)], [hit(5), block(10)]],
    ['a debuff is paid for, and held to two stacks', [hit(6), give('poison', 9)], [hit(8), give('poison', 2)]],
    [
      'its price, and what only works on an enemy, are lost',
      [hit(6), give('weak', 1, 'self'), give('blind', 1)],
      [hit(12)],
    ],
  ])('%s', (_, effects, expected) => {
    expect(cardAsMove(shipped, cardOf(effects), 12)).toEqual({ id: 'card-try', name: 'Try', effects: expected });
  });

  it('allows for Strength, with fewer hits if need be', () => {
    expect(cardAsMove(shipped, cardOf([hit(2, 4)]), 12, 5).effects).toEqual([hit(1, 2)]);
  });

  it('is nothing if it only draws', () => {
    expect(cardAsMove(shipped, cardOf([{ type: 'DRAW', value: 2 }]), 12)).toBeUndefined();
  });

  it('joins several cards into one attack', () => {
    const cards = [[hit(6)], [block(5)], [hit(10), block(2)]].map((effects) => cardOf(effects));
    expect(cardsAsMove(shipped, 'all', 'All', cards).effects).toEqual([hit(8, 2), block(7)]);
  });

  it('is valid, can be put in words, and keeps within its power, for every shipped card', () => {
    for (const card of [...shipped.cards.values(), ...shipped.upgradedCards.values()]) {
      const { effects = [] } = cardAsMove(shipped, card, 20) ?? {};
      const [first, ...rest] = effectsSchema.parse(effects);
      expect(rest.filter(({ type }) => type === 'DAMAGE')).toEqual([]);
      expect(first?.type === 'DAMAGE' ? first.value * first.hits : 0, card.id).toBeLessThanOrEqual(28);
      expect(moveText(shipped, effects)).not.toMatch(/NaN|undefined/);
    }
  });
});

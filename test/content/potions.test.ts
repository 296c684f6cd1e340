import { describe, expect, it } from 'vitest';
import { needsTarget } from '../../engine/battle/fighters.ts';
import { tallyOf } from '../../engine/memory/memory.ts';
import { shipped, TELLS } from '../support/game.ts';
import { SCENES } from './cards-arena.ts';
import { directLedger, expectedLedger } from './cards-oracle.ts';

const potions = [...shipped.potions.values()].map((potion) => [potion.name, potion]);

describe.each(Object.entries(SCENES))('in %s', (_, setScene) => {
  it.each(potions)('%s does what it says, once, and is not counted as a card', (_, { id, effects }) => {
    const game = setScene({ potions: [id] });
    const { enemies, memory } = game.board;
    const expected = expectedLedger(effects, game.board, { place: 1 });
    const target = needsTarget(effects) ? enemies[1].uid : undefined;

    const events = [...game.act({ type: 'usePotion', slot: 0, target }), ...game.choose()];

    expect(directLedger(events)).toEqual(expected);
    expect(game.state.potions).toEqual([]);
    expect(tallyOf(TELLS, game.board.memory)).toMatchObject({ cards: tallyOf(TELLS, memory).cards, defended: false });
  });
});

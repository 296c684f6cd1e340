import { expect, test } from 'vitest';
import { countOf, playBatch } from '../../../src/simulate/tally.ts';
import { contentWith } from '../../support/game.ts';

const staged = (tier) => ({
  id: tier,
  name: tier,
  tier,
  hp: 10,
  moves: [{ id: 'wait', name: 'Wait', effects: [] }],
  ai: {
    type: 'staged',
    stages: [
      { id: 'first', name: 'First', cycle: ['wait'], until: { hpAtMost: 0.5 } },
      { id: 'last', name: 'Last', cycle: ['wait'] },
    ],
  },
});
const content = contentWith({
  cards: [{ id: 'slay', name: 'Slay', type: 'ATTACK', cost: 0, effects: [{ type: 'DAMAGE', value: 99 }] }],
  enemies: ['elite', 'boss'].map(staged),
  encounters: ['elite', 'boss'].map((tier) => ({ id: `lone-${tier}`, enemies: [tier] })),
});

// Only a boss holds its HP until the next stage.
test.each([
  ['lone-elite', 1],
  ['lone-boss', 0],
])('one great blow against %s gives %i win that left a stage unseen', (encounter, early) => {
  const setup = { fight: [encounter], deck: ['slay'] };
  const tally = playBatch(content, { bot: 'random', seed: 'early', memory: true, setup }, { first: 1, last: 1 });
  expect([countOf(tally, 'wins'), countOf(tally, 'wonEarly', encounter)]).toEqual([1, early]);
});

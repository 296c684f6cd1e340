import { describe, expect, test } from 'vitest';
import { buildContent, CONTENT_SCHEMAS, entriesOf } from '../../engine/index.ts';
import { createMemorySession } from '../../src/session/index.ts';
import { block, damage, give, on, TUNING } from '../engine/kit.ts';
import { shipped } from '../support/game.ts';
import { KEYS, play } from './play.tsx';
import { fight, props } from './props.ts';

const wordsOn = (game) => game.screen().replace(/\s+/g, ' ');
const EXTRA = {
  cards: [
    { id: 'rout', name: 'Rout', type: 'ATTACK', cost: 0, effects: [damage(99, { target: 'allFoes' })] },
    { id: 'taint', name: 'Taint', type: 'SKILL', cost: 0, effects: [give('poison', 6)] },
    ...['crack', 'sweep'].map((id) => ({ ...props.cards.get(id), upgrade: { effects: [block(77)] } })),
  ],
  statuses: ['poison', 'wrong-footed'].map((id) => shipped.statuses.get(id)),
  enemies: [
    { ...props.enemies.get('imp'), id: 'lackey', name: 'Lackey', tier: 'minion' },
    {
      ...props.enemies.get('imp'),
      id: 'touchy',
      hp: 100,
      reactions: [{ tell: 'hesitant', note: 'minds', multiplier: 2, opening: { type: 'damage' } }],
    },
  ],
  relics: [
    { id: 'finery', name: 'Finery', modifiers: { upgradesCommons: true } },
    { id: 'thread', name: 'Thread', modifiers: { openingDamage: 0.5 } },
    { id: 'loaf', name: 'Loaf', ...on('battleWon', [{ type: 'MAX_HP', value: 3 }]) },
    {
      id: 'book',
      name: 'Book',
      between: [{ on: 'rested', changes: [{ type: 'MAX_HP', value: 3 }, { type: 'REMOVE' }] }],
    },
  ],
  tuning: [
    {
      ...TUNING,
      openings: { status: 'wrong-footed', energy: 1, damageShare: 0.2, damageRange: [8, 30] },
      rarityWeights: { common: 100, uncommon: 1, rare: 1 },
      file: { knownAt: 3, mostKnown: 2, prepared: [], lieLowHealing: 0, forger: { price: 40, marks: 2 } },
    },
  ],
};
const content = buildContent(
  Object.fromEntries(
    Object.entries(CONTENT_SCHEMAS).map(([kind, schema]) => [
      kind,
      [...entriesOf(props)[kind], ...schema.array().parse(EXTRA[kind] ?? [])],
    ]),
  ),
);

async function enter(mode, setup = {}) {
  const game = await play({ screen: 'run', setup: { mode, ...setup } }, { content });
  await game.press(KEYS.enter);
  return game;
}

describe('a card that will join the deck upgraded is shown so', () => {
  test('in a shop', async () => {
    expect(wordsOn(await enter('SHOP', { relics: ['finery'] }))).toMatch(/Crack\+.*Gain 77 Block/);
  });

  test('in a reward', async () => {
    const game = await enter('COMBAT', { relics: ['finery'], deck: ['rout'] });
    await game.playCard('Rout');
    expect(wordsOn(game)).toContain('Crack+');
  });
});

test('a winning card says which habit it will mark', async () => {
  const game = await enter('COMBAT', { deck: ['rout'] });
  const [, habit] = wordsOn(game).match(/Wins the fight, and marks ([\w ]+)\./);
  await game.playCard('Rout');
  expect(wordsOn(game)).toContain(`+1 mark on ${habit}`);
});

test('a minion is labelled, and its master is not', async () => {
  const game = await play(fight(['ogre', 'lackey']), { content });
  expect(wordsOn(game).match(/minion/g)).toHaveLength(1);
});

test('an opening says that Poison is counted already, and Inspect sizes it for this enemy and these relics', async () => {
  const setup = { relics: ['thread'] };
  const game = await play(fight(['touchy'], ['taint'], setup), { content });
  await game.press('e');
  await game.playCard('Taint');
  expect(wordsOn(game)).toContain('Your opening: deal 4 more');
  await game.press(KEYS.up);
  expect(wordsOn(game)).toContain('That is on top of the 6 to come from Poison.');
  await game.press('i');
  expect(wordsOn(game)).toContain('takes 10 damage first');
});

test('a card picked in a chance room is named there', async () => {
  const game = await enter('EVENT', { deck: ['guard', 'guard'] });
  await game.press('3', KEYS.enter);
  expect(wordsOn(game)).toMatch(/It listens\..*Removed: Guard\./);
});

describe("a relic's gain is reported", () => {
  test('after a battle', async () => {
    const game = await enter('COMBAT', { relics: ['loaf'], deck: ['rout'] });
    await game.playCard('Rout');
    expect(wordsOn(game)).toMatch(/The fight is won.*Loaf stirs\. \+3 max HP\./);
  });

  test('after a rest, though a card had first to be picked', async () => {
    const game = await enter('REST', { relics: ['book'], deck: ['guard', 'guard'] });
    await game.press('1', KEYS.enter);
    expect(wordsOn(game)).toContain('Book stirs. +3 max HP. Removed: Guard.');
    expect(wordsOn(game).match(/max HP/g)).toHaveLength(1);
  });
});

test.each([
  ['the counted daily', 1, true],
  ['practice at a daily', 2, false],
])('before replacing %s, the prompt says whether it counts', async (_name, attempts, counts) => {
  const session = createMemorySession(shipped);
  for (let attempt = 0; attempt < attempts; attempt++) session.startRun({ seed: 'daily-2030-05-06' });
  const game = await play({ screen: 'run', setup: { seed: 'other' } }, { session });
  expect(wordsOn(game)).toContain('No, keep my run');
  expect(wordsOn(game).includes('Abandon your daily?')).toBe(counts);
});

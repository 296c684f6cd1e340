import { describe, expect, test } from 'vitest';
import { lootGists, statusName } from '../../components/details/words.ts';
import { explain, gainParagraphs } from '../../components/rooms/gains.ts';
import { buildContent, CONTENT_SCHEMAS, createRun, entriesOf } from '../../engine/index.ts';
import { block, damage, give, on } from '../engine/kit.ts';
import { shipped } from '../support/game.ts';
import { play } from './play.tsx';
import { fight, props } from './props.ts';

const take = (status, value = 1) => give(status, value, 'self');
const imp = props.enemies.get('imp');
const foe = (id, more) => ({ ...imp, id, name: 'Foe', hp: 50, reactions: [], ...more });
const holding = (id, status, stacks) => foe(id, { statuses: [{ id: status, stacks }] });
const reacting = (id, atOnce) => foe(id, { reactions: [{ tell: 'hesitant', note: 'schemes', atOnce }] });
const EXTRA = {
  cards: [
    { id: 'rout', name: 'Rout', type: 'ATTACK', cost: 0, effects: [damage(40, { target: 'allFoes' })] },
    { id: 'sip', name: 'Sip', type: 'SKILL', cost: 0, effects: [take('poison', 3), block(2)] },
    { id: 'idle', name: 'Idle', type: 'SKILL', cost: 0, effects: [block(1)] },
  ],
  statuses: [
    ...['poison', 'likeness', 'bristling', 'wager', 'ante', 'guarding'].map((id) => shipped.statuses.get(id)),
    { id: 'glaring', name: 'Glaring', kind: 'trait', ...on('turnStart', [damage(4)]) },
  ],
  enemies: [
    holding('glarer', 'glaring', 1),
    holding('mimic', 'likeness', 1),
    holding('hedgehog', 'bristling', 99),
    holding('urchin', 'bristling', 3),
    foe('weakling', { hp: 1 }),
    reacting('punter', [take('wager', 8)]),
    reacting('bookie', [take('wager', 8), take('ante'), take('guarding')]),
    reacting('schemer', [take('guarding'), take('bristling', 3)]),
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
const begin = (enemies, deck) => play(fight(enemies, deck), { content });

describe('HP that will be lost has its cause in sight', () => {
  test("an enemy's status says what it adds", async () => {
    expect((await begin(['glarer'], ['idle'])).screen()).toContain('Glaring hits for 4');
  });

  test('so does one that the selected card would set off', async () => {
    expect((await begin(['mimic'], ['strike'])).screen()).toContain('Likeness hits for 4');
  });

  test("and so does the player's own", async () => {
    const game = await begin(['imp'], ['sip']);
    await game.playCard('Sip');
    expect(game.screen()).toMatch(/Block 2 +Poison: -3 HP/);
  });

  test('a bet names the tell that loses it', async () => {
    const game = await begin(['punter'], ['idle']);
    await game.press('e');
    expect(game.screen()).toContain('-8 HP if Hesitant');
  });

  test('a bet keeps its price when it has to share a row', async () => {
    const game = await begin(['bookie', 'imp', 'imp', 'imp'], ['idle']);
    await game.press('e');
    expect(game.screen()).toContain('You -8');
  });
});

test("a survivor's words spread over the seats of the dead", async () => {
  const game = await begin(['weakling', 'weakling', 'weakling', 'urchin'], ['rout']);
  expect(game.screen()).toContain('Hits back 3');
  await game.playCard('Rout');
  expect(game.screen()).toContain('Bristling: hits back 3');
});

test('a tell that several react to is named once', async () => {
  const game = await begin(['punter', 'punter'], ['idle']);
  await game.press('e');
  expect(game.screen().match(/\[! /g)).toHaveLength(2);
  expect(game.screen().match(/noticed Hesitant|! Hesitant:/g)).toHaveLength(1);
});

test('a coming reaction is named by its tactics', async () => {
  expect((await begin(['schemer'], ['idle'])).screen()).toContain('next: Guarding, Bristling 3');
});

test('a card that kills the player says so, and foretells nothing after it', async () => {
  const screen = (await begin(['hedgehog'], ['strike'])).screen();
  expect(screen).toContain('FATAL to play');
  expect(screen).toContain('This kills you, through Bristling.');
  expect(screen).not.toMatch(/\d ?→|falls|You then/);
});

test.each([
  ['likeness', 1, 'Likeness'],
  ['gagged', 1, 'Gagged'],
  ['no-quarter', 1, 'No Quarter'],
  ['patience', 1, 'Patience'],
  ['patience', 2, 'Patience+'],
  ['weak', 1, 'Weak 1'],
  ['strength', 1, 'Strength 1'],
  ['toll', 1, 'Toll 1'],
])('%s with %i is called %s', (id, stacks, name) => {
  expect(statusName(shipped, { id, stacks })).toBe(name);
});

test("a room's result only names a perk that has just been chosen", () => {
  const { state } = createRun(shipped, { seed: 'known' });
  const run = { ...state, file: { ...state.file, known: ['flurry'], perks: { flurry: 'blur' } } };
  expect(explain({ content: shipped, run }, { type: 'habitKnown', tell: 'flurry' })).toBe('Perk: Blur.');
});

test('a gain whose name ends in a stop gets no second one', () => {
  const { state: run } = createRun(shipped, { seed: 'gain' });
  const gain = { type: 'cardGained', card: { id: 'any-takers', upgraded: false } };
  expect(gainParagraphs({ content: shipped, run }, { gold: String }, [gain])[0]).toMatch(
    /^New card: Any Takers\? Costs/,
  );
});

test('several stolen cards are counted on the stage, and one is named', () => {
  const strike = { id: 'strike', upgraded: false };
  expect(lootGists(shipped, { loot: { gold: 5, cards: [strike, strike] } })).toEqual(['Holds 5 gold', 'Holds 2 cards']);
  expect(lootGists(shipped, { loot: { gold: 0, cards: [strike] } })).toEqual(['Holds Strike']);
});

import { describe, expect, test } from 'vitest';
import { watchedTells } from '../../../engine/battle/watching.ts';
import { createBot, createRun, legalActions, reduce, resolveRules, viewOf } from '../../../engine/index.ts';
import { loadContent } from '../../../src/content/load.ts';
import { shipped } from '../../support/game.ts';
import { packOf, problemsIn, TAP } from './packs.ts';

const move = (id, value) => ({ id, name: id, effects: [{ type: 'DAMAGE', value }] });
const IMP = {
  id: 'imp',
  name: 'Imp',
  hp: 9,
  lore: 'Small.',
  moves: [move('nip', 1), move('bite', 2), move('gnaw', 3)],
  ai: { type: 'weighted', weights: [{ move: 'nip', weight: 1 }] },
};

describe('a patch', () => {
  test('that replaces a picture drops the paint and the poses of the old one', () => {
    const drawn = { art: ['o'], paint: ['r'], largeArt: ['O'], largePaint: ['g'], poses: { fall: { art: ['_'] } } };
    const below = packOf({ 'enemies.json': [{ ...IMP, ...drawn }] });
    const above = packOf({ 'enemies.json': [{ id: 'imp', patch: true, art: ['x'] }] });
    const { art, paint, largePaint, poses } = loadContent([below, above]).enemies.get('imp');
    expect({ art, paint, largePaint, poses }).toEqual({ art: ['x'], largePaint: ['g'] });
    const recoloured = packOf({ 'enemies.json': [{ id: 'imp', patch: true, colour: 'pink' }] });
    expect(Object.keys(loadContent([below, recoloured]).enemies.get('imp'))).not.toContain('paint');
  });

  test('that gives a dungeon a backdrop drops the scenery that would hide it', () => {
    const pack = packOf({ 'dungeons.json': [{ id: 'keep', patch: true, backdrop: ['VvV '] }] });
    expect(loadContent([pack]).dungeons.get('keep').scenery).toBeUndefined();
  });

  test('changes, removes and adds, in the game and in the pack below', () => {
    const moves = { bite: { effects: { 0: { value: '7' } } }, nip: null, '+': [move('maul', 4)] };
    const content = loadContent([
      packOf({ 'enemies.json': [IMP] }),
      packOf({
        'pack.json': '{ "name": "Teeth", "version": 1.10 }',
        'enemies.json': [{ id: 'imp', patch: true, lore: null, moves, ai: { type: 'cycle', cycle: ['maul'] } }],
        'cards.json': [{ id: 'strike', patch: true, cost: 0 }],
        'tuning.json': [{ patch: true, rivals: null }],
      }),
    ]);
    const imp = content.enemies.get('imp');
    expect(imp).toMatchObject({ hp: 9, moves: [move('bite', 7), move('gnaw', 3), move('maul', 4)] });
    expect([imp.lore, imp.ai]).toEqual([undefined, { type: 'cycle', cycle: ['maul'] }]);
    expect(content.cards.get('strike')).toEqual({ ...shipped.cards.get('strike'), cost: 0 });
    expect(content.tuning).toEqual({ ...shipped.tuning, rivals: undefined });
    expect(content.packs.changingRules.at(-1)).toBe('Teeth 1.10');
  });

  test('has its mistakes shown on its own lines', () => {
    const cards = `[
      { "id": "strike", "patch": true,
        "effects": { "0": {
          "value": -1 },
          "5": null },
        "upgarde": null },
      { "id": "gaurd", "patch": true },
      { "id": "crack", "patch": true,
        "name": null },
      { "id": "mine", "patch": "strike" }]`;
    const problems = problemsIn(packOf({ 'cards.json': cards }));
    expect(problems.map(({ file, line, field }) => `${file}:${line} ${field}`)).toEqual([
      'cards.json:4 effects[0].value',
      'cards.json:5 effects.5',
      'cards.json:6 upgarde',
      'cards.json:7 id',
      'cards.json:9 name',
      'cards.json:10 patch',
    ]);
    expect(problems[3].text).toContain('There is no card "gaurd" to patch. Did you mean "guard"?');
  });
});

test('pack.json is checked like any other file', () => {
  expect(problemsIn(packOf({ 'cards.json': [TAP], 'pack.json': { nmae: 'Mine' } }))).toMatchObject([
    { file: 'pack.json', line: 2, text: expect.stringContaining('Did you mean "name"?') },
  ]);
});

describe('the pools', () => {
  const withdraw = (ids) => ids.map((id) => ({ id, patch: true, pooled: false }));
  const { pools } = resolveRules(shipped, { seed: '' });

  test('lose what a pack takes out, and a run goes on with no card, relic or potion in them', () => {
    const gone = { ...pools, events: pools.events.slice(0, 1), encounters: pools.encounters.slice(0, 1) };
    const files = Object.entries(gone).map(([kind, ids]) => [`${kind}.json`, withdraw(ids)]);
    const content = loadContent(packOf(Object.fromEntries(files)));
    let { state } = createRun(content, { seed: 'bare', hp: 9999 });
    const left = { events: pools.events.slice(1), encounters: pools.encounters.slice(1) };
    expect(state.rules.pools).toMatchObject({ cards: [], relics: [], potions: [], ...left });
    const bot = createBot(content, 'greedy', 'bare');
    while (state.dungeonIndex === 0 && !state.ending) {
      ({ state } = reduce(content, state, bot(viewOf(content, state), legalActions(content, state))));
    }
    expect(state.dungeonIndex).toBe(1);
  });

  test('cannot lose the last boss of a dungeon', () => {
    const bosses = [...shipped.encounters.values()].filter((it) => it.dungeon === 'keep' && it.pool === 'boss');
    const file = expect.stringMatching(/configs.dungeons.*json$/);
    expect(problemsIn(packOf({ 'encounters.json': withdraw(bosses.map(({ id }) => id)) }))).toMatchObject([
      { file, line: expect.any(Number), entry: 'dungeon "keep"', text: expect.stringContaining('no boss encounter') },
    ]);
  });
});

describe('another dungeon for an act', () => {
  const dungeons = [{ ...shipped.dungeons.get('warrens'), id: 'drains', insteadOf: 'warrens' }];
  const POOLS = ['easy', 'normal', 'elite', 'boss'];

  test('is chosen by the seed, however that is typed', () => {
    const encounters = POOLS.map((pool) => ({ id: `drains-${pool}`, pool, dungeon: 'drains', enemies: ['warden'] }));
    const content = loadContent(packOf({ 'dungeons.json': dungeons, 'encounters.json': encounters }));
    const routes = (seeds) => [...seeds].map((seed) => resolveRules(content, { seed }).dungeons.join());
    expect(new Set(routes('abcdefghij'))).toEqual(new Set(['undercroft,warrens,keep', 'undercroft,drains,keep']));
    expect(routes('ABCDEFGHIJ')).toEqual(routes('abcdefghij'));
  });

  test('must have encounters of its own', () => {
    expect(problemsIn(packOf({ 'dungeons.json': dungeons }))).toHaveLength(POOLS.length);
  });
});

test("a fight that the game's enemies take past four tells loads, and watches four", () => {
  const reactions = ['flurry', 'burst', 'hexer', 'mending'].map((tell) => ({ tell, note: 'sees', multiplier: 2 }));
  const enemies = ['dark-acolyte', 'imp'];
  const content = loadContent(
    packOf({ 'enemies.json': [{ ...IMP, reactions }], 'encounters.json': [{ id: 'crowd', enemies }] }),
  );
  const { state } = createRun(content, { seed: 'crowd', fight: enemies });
  const tells = watchedTells({ content, run: state }, state.encounter.enemies);
  expect(tells).toHaveLength(4);
  expect(tells).not.toContain('mending');
});

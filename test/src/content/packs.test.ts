import { basename } from 'node:path';
import { describe, expect, test } from 'vitest';
import { buildContent, createRun, entriesOf, isModded, tellsOf } from '../../../engine/index.ts';
import { loadContent } from '../../../src/content/load.ts';
import { layPacks } from '../../../src/content/packs.ts';
import { firstReleaseContent } from '../../../src/saves/migrations/frozen-engine.ts';
import { Player } from '../../profile/player.ts';
import { shipped } from '../../support/game.ts';
import { packOf, problemsIn, TAP } from './packs.ts';

const strike = shipped.cards.get('strike');
const firstKill = shipped.achievements.get('first-kill');
const links = [...shipped.events.values()].filter(({ thread }) => thread);
const unlinked = [...shipped.events.values()].find(({ thread }) => !thread);
const OWN = { type: 'enemyKillCount', category: 'Monsters', target: 1, name: 'Our Own', description: '' };

/** Entries that are known to be sound need no trip through the files. */
const withPack = (lists, base = shipped) =>
  layPacks(base, [
    {
      name: 'pack',
      entries: Object.entries(lists).flatMap(([kind, list]) => list.map((stated) => ({ kind, id: stated.id, stated }))),
    },
  ]);

describe('what a pack leaves out', () => {
  test('of the tuning comes from the pack below, and then from the game', () => {
    const folders = [
      packOf({ 'tuning.json': [{ id: 'tuning', energy: 9 }] }),
      packOf({ 'tuning.json': [{ shop: { cards: 1 } }] }),
    ];
    const { tuning, packs } = loadContent(folders);
    expect(tuning).toEqual({ ...shipped.tuning, energy: 9, shop: { ...shipped.tuning.shop, cards: 1 } });
    expect(packs.changingRules).toEqual(folders.map((folder) => basename(folder)));
  });

  test('does not hide a mistake in what it gives', () => {
    const problems = problemsIn(packOf({ 'tuning.json': [{ id: 'tuning', shop: { cards: 99 } }] }));
    expect(problems).toMatchObject([{ file: 'tuning.json', line: 5, field: 'shop.cards' }]);
  });

  test("keeps the newer mechanics on under the first release's tuning", () => {
    const { tuning } = firstReleaseContent();
    const { openings, file } = shipped.tuning;
    expect(withPack({ tuning: [tuning] }).tuning).toMatchObject({ ...tuning, openings, file });
  });

  test('of a mode is inherited only if the first release did not have it', () => {
    const { potions, ...standard } = firstReleaseContent().modes.get('standard');
    const base = buildContent({
      ...entriesOf(shipped),
      modes: [{ ...standard, seed: 'fixed', potions, tuning: { draw: 7 } }],
    });
    expect(withPack({ modes: [standard] }, base).modes.get('standard')).toEqual({
      ...standard,
      potions,
      tuning: { draw: 7 },
    });
  });
});

test.each([
  ['adds an achievement', { achievements: [OWN] }, false],
  ['restates everything', entriesOf(shipped), false],
  [
    'restates a threshold',
    { tuning: [{ id: 'tuning', tells: { flurry: tellsOf(shipped).get('flurry').threshold } }] },
    false,
  ],
  ['renames a card', { cards: [{ ...strike, name: 'Thwack' }] }, false],
  [
    'redraws an enemy',
    { enemies: [{ ...shipped.enemies.get('warden'), art: ['o'], colour: 'pink', lore: 'New.' }] },
    false,
  ],
  ['rewords a gist', { statuses: [{ ...shipped.statuses.get('wager'), gist: ['A bet'] }] }, false],
  ['rewords how a tell is avoided', { tells: [{ ...shipped.tells.get('flurry'), toAvoid: 'Slow down' }] }, false],
  ['changes a threshold', { tuning: [{ id: 'tuning', tells: { flurry: 99 } }] }, true],
  ['changes a cost', { cards: [{ ...strike, cost: 0 }] }, true],
  ['renames a thread', { events: links.map((link) => ({ ...link, thread: `Our ${link.thread}` })) }, false],
  ['puts an event in a thread', { events: [{ ...unlinked, thread: links[0].thread }] }, true],
  ['adds a card', { cards: [TAP] }, true],
])('whether a pack that %s changes the rules', (_, lists, expected) => {
  expect(isModded(withPack(lists))).toBe(expected);
});

describe('achievements', () => {
  function afterAKill(lists) {
    const player = new Player(withPack(lists), { fight: ['loose-skull'], deck: Array(5).fill('strike'), hp: 999 });
    while (!player.run.ending)
      player.act(player.actions.find(({ type }) => type === 'playCard') ?? { type: 'endTurn' });
    return {
      unlocks: player.unlocks,
      ids: player.profile.achievements.map(({ id }) => id),
      record: player.profile.unfiled[0].record,
    };
  }

  test("a run whose rules a pack changed earns only the pack's, and its record names the pack", () => {
    const { ids, record } = afterAKill({ cards: [{ ...strike, cost: 0 }], achievements: [OWN, firstKill] });
    expect(ids).toEqual([OWN.name]);
    expect(record.packs).toEqual(['pack']);
  });

  test('any other run earns both kinds', () => {
    const { unlocks, record } = afterAKill({ achievements: [OWN] });
    expect(unlocks).toEqual(expect.arrayContaining([firstKill.name, OWN.name]));
    expect(record.packs).toEqual([]);
  });

  test('a shipped one with a new condition is kept apart, and one with new words is not', () => {
    const easier = { ...shipped.achievements.get('widely-resented'), target: 1 };
    const { ids, unlocks } = afterAKill({ achievements: [easier, { ...firstKill, name: 'Renamed' }] });
    expect(unlocks).toEqual(expect.arrayContaining([easier.name, 'Renamed']));
    expect(ids).toContain('first-kill');
    expect(ids).not.toContain('widely-resented');
  });
});

test('a pack that restates the tuning and the standard mode keeps the bargain and the ladder, and a patch can remove the bargain', () => {
  const standard = { id: 'standard', hp: 9, gold: 0, deck: ['strike'], dungeons: ['undercroft'] };
  const restated = loadContent(packOf({ 'modes.json': [standard], 'tuning.json': [{ id: 'tuning', energy: 4 }] }));
  const { state } = createRun(restated, { seed: 'x', notoriety: 10 });
  expect(state).toMatchObject({ encounter: { event: 'front-desk' }, rules: { tuning: { energy: 4 } } });
  const patched = loadContent(packOf({ 'modes.json': [{ id: 'standard', patch: true, bargain: null }] }));
  expect(createRun(patched, { seed: 'x' }).state.encounter).toBeNull();
});

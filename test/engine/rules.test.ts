import { describe, expect, test } from 'vitest';
import { createRun, resolveRules, viewOf } from '../../engine/index.ts';
import { battle, card, enterNext, relic, runThrough, testContent } from './kit.ts';

const lavish = { id: 'lavish', hp: 70, gold: 0, deck: ['strike'], dungeons: ['cellar'], tuning: { energy: 7 } };

test("a mode's tuning is folded into its runs, and no others", () => {
  const extra = { modes: [lavish] };
  expect(battle(['strike'], ['dummy'], extra, { mode: 'lavish' }).battle.energy).toBe(7);
  expect(battle(['strike'], ['dummy'], extra).battle.energy).toBe(3);
  expect(resolveRules(testContent(extra), { seed: '', mode: 'lavish' }).tuning.draw).toBe(5);
});

test("chance draws from the run's pools, and not from the whole content", () => {
  const game = runThrough(['SHOP']);
  const { rules } = game.state;
  const pools = { ...rules.pools, cards: ['rare-2'], relics: ['common-1'], potions: [] };
  game.state = { ...game.state, rules: { ...rules, pools } };
  expect(enterNext(game).view.shop.items.map(({ id }) => id)).toEqual(['rare-2', 'common-1']);
});

describe('a character', () => {
  const own = (id, more) => card(id, 'SKILL', [], { rarity: 'common', ...more });
  const content = testContent({
    characters: [
      {
        id: 'monk',
        name: 'Monk',
        blurb: '',
        hp: 55,
        deck: ['jab'],
        relics: ['beads'],
        styles: ['bulwark'],
        tuning: { energy: 4 },
      },
      { id: 'wanderer', name: 'W', blurb: '' },
    ],
    relics: [relic('beads', { onPickup: [{ type: 'GOLD', value: 5 }] })],
    cards: [own('palm', { character: 'monk' }), own('wall', { style: 'bulwark' }), own('dirk', { style: 'blades' })],
  });
  const start = (character) => createRun(content, { seed: 'x', character }).state;
  const offered = (run) => run.rules.pools.cards.filter((id) => !id.includes('-'));

  test('has its own start, tuning and pool', () => {
    const run = start('monk');
    expect(run).toMatchObject({
      hp: 55,
      gold: 55,
      deck: [{ id: 'jab' }],
      relics: ['beads'],
      rules: { tuning: { energy: 4 } },
    });
    expect([viewOf(content, run).character, offered(run)]).toEqual(['monk', ['palm', 'wall']]);
    expect(run.rules.pools.cards).toContain('common-0');
  });

  test("that states nothing starts as the mode does, and is offered no other character's cards", () => {
    expect([start(undefined).hp, offered(start(undefined))]).toEqual([70, ['wall', 'dirk']]);
  });
});

test("a practice battle can be an encounter, at that encounter's tier", () => {
  expect(battle(['jab'], ['elite-1']).battle).toMatchObject({ tier: 'elite', enemies: [{ id: 'brute' }] });
});

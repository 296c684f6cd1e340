import { describe, expect, it } from 'vitest';
import { attack, battle, damage, enemy, foe, give, move, ofType, playTurn, skill } from '../kit.ts';

const CARDS = [
  attack('crush', damage(999)),
  attack('flail', damage(50, { hits: 20 })),
  skill('drain', { type: 'LOSE_HP', value: 999, target: 'target' }),
  skill('taint', give('poison', 999)),
  skill('bristle', give('spikes', 999, 'self')),
];
const stage = (id, until) => ({ id, name: id, cycle: ['usual'], until });
const staged = (...untils) => ({
  type: 'staged',
  stages: [...untils, undefined].map((until, index) => stage(`stage-${index}`, until)),
});
const phased = (...shares) => ({
  type: 'boss',
  debuffCooldown: 0,
  phases: shares.map((hpAtMost) => ({ name: 'Phase', hpAtMost, weights: [{ move: 'usual', weight: 1 }] })),
});

function against(ai, deck, more = {}, extra = {}) {
  const boss = enemy('boss', [damage(1)], { tier: 'boss', ai, ...more });
  return battle(deck, ['boss'], { cards: CARDS, enemies: [boss], ...extra });
}

/** Its HP as each turn begins, for as long as it lives. */
function hpByTurn(game, ...ids) {
  const hps = [];
  while (!game.state.ending && hps.length < 9) {
    hps.push(foe(game).hp);
    for (const id of ids) game.play(id);
    if (!game.state.ending) game.endTurn();
  }
  return hps;
}

describe.each([
  ['stages', staged({ hpAtMost: 0.65 }, { hpAtMost: 0.3 })],
  ['phases', phased(1, 0.65, 0.3)],
])('a boss goes through all of its %s', (_, ai) => {
  it.each(['crush', 'flail', 'drain', 'taint', 'bristle'])('under %s', (id) => {
    expect(hpByTurn(against(ai, [id]), id)).toEqual([100, 65, 30]);
  });

  it("under a droid's fire", () => {
    const shots = [damage(999)];
    const tasks = [{ type: 'combat', priority: 1, high: shots, low: shots }];
    const game = against(ai, ['deploy'], {}, { droids: [{ id: 'sentry', name: 'Sentry', hp: 9, maxRange: 9, tasks }] });
    game.play('deploy');
    expect([...new Set(hpByTurn(game))]).toEqual([100, 65, 30]);
    expect(game.state.ending.outcome).toBe('victory');
  });
});

describe('a boss that holds', () => {
  const halves = staged({ hpAtMost: 0.5 });

  it('says so once', () => {
    const game = against(halves, ['flail', 'drain']);
    playTurn(game, 'flail', 'drain');
    expect(ofType(game.events, 'stageHeld')).toMatchObject([{ hp: 50 }]);
  });

  it('leaves half of the next span to come, in a stage that HP does not end', () => {
    const game = against(staged({ turns: 2 }, { hpAtMost: 0.6 }, { turns: 1 }), ['crush']);
    expect(hpByTurn(game, 'crush')).toEqual([100, 80, 80, 60, 30]);
  });

  it('cannot heal its way out of the next stage', () => {
    const game = against(halves, ['crush'], { moves: [move('usual', { type: 'HEAL', value: 10 })] });
    expect(hpByTurn(game, 'crush')).toEqual([100, 50]);
  });

  it('is not raised to a mark that it has already passed', () => {
    const game = against(halves, ['crush']);
    game.state = structuredClone(game.state);
    game.state.encounter.enemies[0].hp = 7;
    expect(hpByTurn(game, 'crush')).toEqual([7, 7]);
  });
});

it.each([
  ['an enemy that is no boss', staged({ hpAtMost: 0.5 }), { tier: 'elite' }],
  ['a boss whose stage never ends', staged(undefined), {}],
  ['a boss too small to have a mark', staged({ hpAtMost: 0.3 }), { hp: 2 }],
])('%s can be killed at once', (_, ai, more) => {
  expect(hpByTurn(against(ai, ['crush'], more), 'crush')).toHaveLength(1);
});

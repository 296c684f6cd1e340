import { describe, expect, test } from 'vitest';
import { startBattle } from '../../engine/battle/setup.ts';
import { PLAYER } from '../../engine/state/events.ts';
import { contentWith, Game, shipped } from '../support/game.ts';
import { arrange, endTurnShowing, memoryShowing, ofType, stacks } from './enemies-support.ts';

const TELLS = [...shipped.tells.values()];
const tool = (id, type, effect) => ({ id, name: id, type, cost: 0, effects: [effect] });
const content = contentWith({
  cards: [
    tool('jab', 'ATTACK', { type: 'DAMAGE', value: 1 }),
    tool('smash', 'ATTACK', { type: 'DAMAGE', value: 15 }),
    tool('wall', 'SKILL', { type: 'BLOCK', value: 30 }),
    tool('jinx', 'SKILL', { type: 'STATUS', status: 'brittle', value: 1, target: 'target' }),
    tool('mend', 'SKILL', { type: 'HEAL', value: 4 }),
  ],
  enemies: [
    {
      id: 'dummy',
      name: 'Dummy',
      tier: 'elite',
      hp: 200,
      moves: [{ id: 'poke', name: 'Poke', effects: [{ type: 'DAMAGE', value: 4, hits: 2 }] }],
      ai: { type: 'cycle', cycle: ['poke'] },
    },
  ],
});

/** A fight with ten copies of one card, for a player who is Known for one habit. */
function knownFor(tell, card = 'jab', tier = 'normal') {
  const game = new Game({ fight: ['dummy'], hp: 100, deck: Array(10).fill(card) }, content);
  const run = { ...structuredClone(game.state), file: { marks: { [tell]: 3 }, known: [tell] } };
  const { battle } = startBattle({ content, run, events: [] }, { encounter: 'test', tier, enemies: ['dummy'] });
  game.state = { ...run, encounter: battle };
  return game;
}
const foe = (game) => game.battle.enemies[0];
const play = (game, id, times) => Array.from({ length: times }, () => game.play(id));
const woundTo = (game, hp) => arrange(game, ({ player }) => Object.assign(player, { hp }));

test.each(TELLS)('an elite comes prepared for $id, and shows the opening that it names', ({ id, prepared }) => {
  const game = knownFor(id, 'jab', 'elite');
  endTurnShowing(game, memoryShowing(id));
  expect(foe(game).intent).toMatchObject({ reason: id, note: prepared.note, opening: prepared.opening });
});

describe('the perk for', () => {
  /** What `read` finds after a quiet turn, and then after one that shows the tell. */
  const quietThenShowing = (tell, read) => {
    const game = knownFor(tell);
    return [undefined, memoryShowing(tell)].map((memory) => {
      endTurnShowing(game, memory);
      return read(game);
    });
  };

  test('each habit is its own, and a trait so that it cannot be cleansed', () => {
    expect(new Set(TELLS.map(({ perk }) => perk)).size).toBe(TELLS.length);
    expect(TELLS.filter(({ perk }) => shipped.statuses.get(perk).kind !== 'trait')).toEqual([]);
  });

  test('Aggressive gives Strength on every third attack', () => {
    const game = knownFor('aggressive');
    const strengths = [2, 1].map((times) => play(game, 'jab', times) && stacks(game.battle, 'strength'));
    expect(strengths).toEqual([0, 1]);
  });

  test('Undefended gives Armour while it shows', () => {
    expect(quietThenShowing('undefended', ({ battle }) => battle.armour)).toEqual([0, 7]);
  });

  test('Flurry draws one more card', () => {
    expect(knownFor('flurry').battle.hand).toHaveLength(6);
  });

  test('Burst weakens the nearest foe while it shows', () => {
    expect(quietThenShowing('burst', (game) => stacks(foe(game), 'weak'))).toEqual([0, 1]);
  });

  test('Mending heals half as much again', () => {
    const game = knownFor('mending', 'mend');
    woundTo(game, 50);
    expect(ofType(game.play('mend'), 'healed')).toMatchObject([{ amount: 6 }]);
  });

  test('Digging hurts every foe at a reshuffle', () => {
    const game = knownFor('digging');
    expect([1, 2].map(() => game.endTurn() && foe(game).hp)).toEqual([200, 192]);
  });

  test('Hesitant carries over two energy at most', () => {
    const game = knownFor('hesitant');
    game.endTurn();
    expect(game.battle.energy).toBe(5);
  });

  test('Predictable gives one energy a turn after a run of three', () => {
    const game = knownFor('predictable');
    expect([3, 1, 1].map((times) => play(game, 'jab', times) && game.battle.energy)).toEqual([3, 4, 4]);
  });

  test('Hexer makes a debuff cost HP', () => {
    const game = knownFor('hexer', 'jinx');
    game.play('jinx');
    expect(foe(game).hp).toBe(197);
  });

  test.each([
    ['jab', 0],
    ['smash', 2],
  ])('Heavy hitter leaves the victim of a %s with %i Vulnerable', (card, left) => {
    const game = knownFor('heavyHitter', card);
    game.play(card);
    expect(stacks(foe(game), 'vulnerable')).toBe(left);
  });

  test('Faltering dodges the rest of the round, once', () => {
    const game = knownFor('faltering');
    woundTo(game, 44);
    const blows = () => ofType(game.endTurn(), 'damaged').filter(({ target }) => target === PLAYER).length;
    expect([blows(), blows()]).toEqual([1, 2]);
  });

  test('Delegating brings a Mite', () => {
    expect(knownFor('delegating').battle.droids).toMatchObject([{ id: 'mite' }]);
  });

  test('Entrenched keeps Block', () => {
    const game = knownFor('entrenched', 'wall');
    game.play('wall');
    game.endTurn();
    expect(game.battle.block).toBe(22);
  });

  test('Underhand poisons an attacker for each hit', () => {
    const game = knownFor('underhand');
    game.endTurn();
    expect(stacks(foe(game), 'poison')).toBe(2);
  });
});

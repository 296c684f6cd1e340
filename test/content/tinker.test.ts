import { describe, expect, it } from 'vitest';
import { leadingHabit } from '../../engine/memory/habits.ts';
import { tellsOf } from '../../engine/memory/tells.ts';
import { Game } from '../support/game.ts';
import { Arena, live } from './cards-arena.ts';

/** Each droid is given as its kind and its state, as in 'sentry IDLE'. */
function arena(droids, foes = ['post'], relics = []) {
  const game = new Arena({ content: live, foes, relics });
  Object.assign(game.board, { energy: 20, hand: [] });
  for (const [id, state] of droids.map((it) => it.split(' '))) game.addDroid(id, state, live.droids.get(id).hp);
  return game;
}
const playAll = (game, ...ids) => ids.flatMap((id) => [...game.playNew(id), ...game.answer()]);
const hits = (events) => events.filter(({ type }) => type === 'damaged').map(({ amount }) => amount);
const waits = (count) => Array(count).fill('wait');

describe('counting cards', () => {
  it('On the Beat pays on every other card', () => {
    const blows = [0, 1, 2, 3].map((count) => {
      const game = arena(['sentry IDLE', 'sentry IDLE']);
      playAll(game, ...waits(count));
      return hits(game.playNew('on-the-beat'))[0];
    });
    expect(blows).toEqual([12, 6, 12, 6]);
  });

  it('Mind Out keeps the squad ducked through the end of the turn, unless another card follows', () => {
    const stateAfter = (...ids) => {
      const game = arena(['sentry IDLE']);
      playAll(game, ...ids);
      game.endTurn();
      return game.board.droids[0].state;
    };
    expect([stateAfter('mind-out'), stateAfter('mind-out', 'cog')]).toEqual(['UP', 'SHOOT_UP']);
  });

  it('Tools Down hides Delegating for a turn, and then makes up the steps', () => {
    const game = arena(['sentry IDLE']);
    expect(hits(playAll(game, 'tools-down', ...waits(3)))).toEqual([]);
    expect(hits(game.endTurn())).toEqual([3, 2, 3]);
    expect(game.board.memory.snapshot.droidDamageLastTurn).toBe(0);
  });

  it('Quarter Chime doubles the fourth card alone', () => {
    expect(hits(playAll(arena([]), 'quarter-chime', 'strike', 'strike', 'crack', 'wait'))).toEqual([6, 6, 8, 12]);
  });

  it('a Pavise wears out', () => {
    const game = arena(['pavise IDLE'], ['brute']);
    playAll(game, ...waits(14));
    expect([game.board.player.block, game.board.droids]).toEqual([24, []]);
  });
});

describe('a favourite', () => {
  it('with a Hair Trigger fires on every card, and Self-Taught makes each shot harder', () => {
    const game = arena(['sentry WALK']);
    expect(hits(playAll(game, 'hair-trigger', 'self-taught', ...waits(3)))).toEqual([3, 3, 5, 5]);
  });

  it("rebuilt as Grandfather keeps its Bolt On, and Life's Work doubles both", () => {
    const game = arena(['mite SHOOT_DOWN']);
    expect(hits(playAll(game, 'bolt-on', 'grandfather', 'lifes-work'))).toEqual([2, 16]);
  });

  it('that is Run Hot burns out', () => {
    const game = arena(['sentry IDLE']);
    expect(hits(playAll(game, 'run-hot', ...waits(9)))).toEqual([6, 5, 6, 5]);
    expect(game.board.droids).toEqual([]);
  });
});

describe('scrap', () => {
  it('a rigged Squib goes off twice, leaves its Next of Kin, and counts for Shrapnel', () => {
    const game = arena(['squib WALK']);
    playAll(game, 'next-of-kin', 'booby-trap');
    expect(hits(playAll(game, 'drop-kick'))).toEqual([19, 6, 13]);
    expect(game.board.droids.at(-1).id).toBe('mite');
    expect(hits(game.playNew('shrapnel'))).toEqual([11]);
  });

  it('a Samovar pays for the Fire Sale', () => {
    const game = arena(['samovar WALK', 'squib WALK'], ['post', 'post']);
    expect(hits(playAll(game, 'fire-sale'))).toEqual([22, 22, 6, 6]);
    expect([game.board.energy, game.board.player.armour]).toEqual([20, 6]);
  });

  it('does nothing without a droid', () => {
    expect(hits(playAll(arena([]), 'drop-kick'))).toEqual([]);
  });

  it('Hand-Me-Downs refits only those that are left', () => {
    const game = arena(['mite IDLE', 'sentry IDLE', 'sentry IDLE']);
    expect(hits(playAll(game, 'hand-me-downs'))).toEqual([5, 5]);
  });

  it('the Coal Chute and Next of Kin feed each other, and stop', () => {
    const game = arena(['mite WALK', 'mite WALK', 'mite WALK'], ['post'], ['coal-chute']);
    playAll(game, 'next-of-kin', 'build');
    expect(game.board.counters.droidsLost).toBe(5);
    expect(game.board.droids).toHaveLength(3);
  });
});

it.each([
  ['wanderer', 'delegating'],
  ['tinker', null],
])('a turn of 20 droid damage leaves the %s leaning on %s', (character, habit) => {
  const deck = ['deploy-mauler+', 'fusillade'];
  const game = new Game({ character, fight: ['post'], deck, relics: [] }, live);
  for (const id of ['deploy-mauler', 'fusillade']) game.play(id);
  expect(game.battle.thisTurn.droidDamage).toBe(20);
  expect(leadingHabit(tellsOf(live, game.state.rules.tuning), game.state.encounter)).toBe(habit);
});

// The Trickster's chosen lies, the Suspicion that they raise, and the cards that Dupe.
import { describe, expect, it } from 'vitest';
import { createBot, legalActions } from '../../engine/index.ts';
import { contentWith, Game } from '../support/game.ts';
import { Arena, BLOW, live } from './cards-arena.ts';
import { stacksOf } from './cards-scenes.ts';

function arena(foes = ['watcher']) {
  const game = new Arena({ content: live, foes, relics: ['false-moustache'] });
  Object.assign(game.board, { energy: 20, hand: [] });
  return game;
}
const playAll = (game, ...ids) => ids.flatMap((id) => [...game.playNew(id), ...game.answer()]);
const hits = (events) => events.filter(({ type }) => type === 'damaged').map(({ amount }) => amount);
const numberOn = (id, place = 0) => live.cards.get(id).effects[place].value;
const suspicion = (game) => stacksOf(game.board.player, 'suspicion');
const isDuped = (foe) => stacksOf(foe, 'duped') > 0;

describe('a Little Fib', () => {
  it.each([
    ['Pass this off as a skill.', 0, 1, 1],
    ['Pass this off as a power.', 0, 0, 1],
    ['Tell the truth.', 1, 0, 0],
  ])('may answer "%s"', (text, attackCardsPlayed, skillCardsPlayed, lies) => {
    const game = new Game({ character: 'trickster', fight: ['dark-acolyte'], deck: ['little-fib'] });
    game.play('little-fib');
    game.act({ type: 'choose', index: game.battle.choice.options.findIndex((it) => it.text === text) });
    expect(game.battle.memory).toMatchObject({ attackCardsPlayed, skillCardsPlayed });
    expect([game.battle.block, stacksOf(game.battle, 'suspicion')]).toEqual([2 * lies, lies]);
  });

  it('is not passed as a skill by the planner, when a third skill would bring a great blow', () => {
    const critic = {
      id: 'critic',
      name: 'Critic',
      hp: 200,
      moves: [{ id: 'move', name: 'Move', effects: [{ type: 'DAMAGE', value: 15 }] }],
      ai: { type: 'cycle', cycle: ['move'] },
      reactions: [{ tell: 'predictable', note: 'pounces', multiplier: 4 }],
    };
    const content = contentWith({ enemies: [critic] });
    const game = new Game(
      { character: 'trickster', fight: ['critic'], deck: ['guard', 'guard', 'little-fib'] },
      content,
    );
    for (const id of ['guard', 'guard', 'little-fib']) game.play(id);
    game.act(createBot(content, 'planner', 'test')(game.view, legalActions(content, game.state)));
    expect(game.battle.memory.consecutiveSkills).toBe(0);
  });
});

describe('Suspicion', () => {
  it('makes the False Moustache slip at the fourth lie, which Dupes the front foe', () => {
    const game = arena(['watcher', 'watcher']);
    playAll(game, 'little-fib', 'brazen', 'handshake');
    expect([suspicion(game), game.board.enemies.map(isDuped)]).toEqual([3, [false, false]]);
    playAll(game, 'little-fib');
    expect([suspicion(game), game.board.enemies.map(isDuped)]).toEqual([0, [true, false]]);
  });

  it('is spent by coming clean, or by a Frame-Up', () => {
    const game = arena();
    const worth = (id, stacks) => numberOn(id).base + stacks * numberOn(id).times;
    playAll(game, 'little-fib', 'little-fib', 'little-fib');
    expect([hits(game.playNew('come-clean')), suspicion(game)]).toEqual([[worth('come-clean', 3)], 0]);
    playAll(game, 'little-fib', 'frame-up');
    expect([game.board.player.block, suspicion(game)]).toEqual([4 * 2 + worth('frame-up', 1), 0]);
  });
});

describe('a Dupe', () => {
  it('is cashed in by Only Joking, and then brings no reaction', () => {
    const game = arena();
    expect(hits(playAll(game, 'tall-story', 'only-joking'))).toHaveLength(2);
    game.endTurn();
    expect(game.foe.intent.reason).toBeUndefined();
  });

  it('by a Wild Goose leaves the reaction Weak', () => {
    const game = arena();
    game.playNew('wild-goose');
    game.endTurn();
    expect([game.foe.intent.reason.tell, hits(game.endTurn())]).toEqual(['flurry', [0.75 * BLOW]]);
  });

  it('by Find the Lady leaves one foe to react, though the tell is full for all', () => {
    const game = arena(['watcher', 'watcher', 'watcher']);
    playAll(game, 'wait', 'wait', 'wait', 'find-the-lady');
    game.endTurn();
    expect(game.board.enemies.map(({ intent }) => Boolean(intent.reason))).toEqual([false, true, false]);
  });

  it('by one Own Goal turns the next into the blow itself', () => {
    const game = arena();
    const [plain] = hits(game.playNew('own-goal'));
    game.endTurn();
    expect([hits(game.playNew('own-goal')), isDuped(game.foe)]).toEqual([[plain + BLOW], false]);
  });

  it('by a Shill brings a Gotcha with the reaction', () => {
    const game = arena();
    game.playNew('shill');
    game.endTurn();
    expect(game.board.hand.filter(({ id }) => id === 'gotcha')).toHaveLength(1);
  });

  it('with Repeat Custom comes round again each time its opening is met', () => {
    const game = arena();
    game.playNew('repeat-custom');
    game.endTurn();
    for (const _ of [1, 2]) {
      game.playNew('pull-the-rug');
      game.endTurn();
    }
    expect(stacksOf(game.board.player, 'strength')).toBe(2 * numberOn('repeat-custom'));
  });

  it('of the whole line sets up The Sting, which sets up the next', () => {
    const game = arena(['watcher', 'watcher']);
    game.playNew('set-the-stage');
    game.endTurn();
    expect(hits(game.playNew('the-sting'))).toEqual(Array(2).fill(Math.floor(1.5 * numberOn('the-sting', 1))));
    expect(game.board.enemies.map(isDuped)).toEqual([true, true]);
  });
});

import { describe, expect, it } from 'vitest';
import { createBot, legalActions } from '../../engine/index.ts';
import { contentWith, Game } from '../support/game.ts';
import { Arena, live } from './cards-arena.ts';
import { stacksOf } from './cards-scenes.ts';

function arena(foes = ['post'], relics = ['soft-boots']) {
  const game = new Arena({ content: live, foes, relics });
  Object.assign(game.board, { energy: 20, hand: [] });
  return game;
}
const playAll = (game, ...ids) => ids.flatMap((id) => [...game.playNew(id), ...game.answer()]);
const hits = (events) => events.filter(({ type }) => type === 'damaged').map(({ amount }) => amount);
const ids = (pile) => pile.map(({ id }) => id);
const numberOn = (id, place = 0) => live.cards.get(id).effects[place].value;

it('the Wanderer starts with Soft Boots and a card for them, but not in the demo', () => {
  const { relics, deck } = new Game().state;
  expect([relics, ids(deck).includes('parting-shot')]).toEqual([['soft-boots'], true]);
  const demo = new Game({ mode: 'demo' }).state;
  expect([demo.relics, new Set(ids(demo.deck))]).toEqual([[], new Set(['strike', 'guard'])]);
});

describe('off the record', () => {
  it('goes a card that exhausts, with its damage, but only in Soft Boots', () => {
    const recordWith = (relics) => {
      const game = arena(['post'], relics);
      playAll(game, 'strike', 'parting-shot');
      return game.board.memory.snapshot;
    };
    expect(recordWith(['soft-boots'])).toMatchObject({ attackCardsPlayed: 1, largestHit: 6 });
    expect(recordWith([])).toMatchObject({ attackCardsPlayed: 2, largestHit: numberOn('parting-shot') });
  });

  it('goes all that follows the Back Door, until the turn ends', () => {
    const game = arena(['watcher']);
    playAll(game, 'back-door', 'strike', 'strike', 'strike', 'strike');
    game.endTurn();
    expect(game.foe.intent.reason).toBeUndefined();
    playAll(game, 'strike');
    expect(game.board.memory.snapshot).toMatchObject({ attackCardsPlayed: 1, cardsPlayedLastTurn: 1 });
  });

  it('Block leaves Undefended to fill, for Easy Prey', () => {
    const game = arena();
    for (let turn = 0; turn < 3; turn++) {
      playAll(game, 'do-a-runner', 'guard');
      game.endTurn();
    }
    const { base, times } = numberOn('easy-prey');
    expect(hits(game.playNew('easy-prey'))).toEqual([base + times]);
  });

  it('keeps a Low Profile paying, which a noticed tell stops', () => {
    const blockAfter = (id) => {
      const game = arena(['watcher']);
      playAll(game, 'low-profile', id, id, id);
      game.endTurn();
      return game.board.player.block;
    };
    expect([blockAfter('parting-shot'), blockAfter('strike')]).toEqual([numberOn('low-profile'), 0]);
  });

  it.each(['greedy', 'planner'])('an endless turn still ends for %s', (name) => {
    const again = [
      { type: 'DAMAGE', value: 1 },
      { type: 'ADD_CARD', card: 'again' },
    ];
    const content = contentWith({
      cards: [{ id: 'again', name: 'Again', type: 'ATTACK', cost: 0, exhaust: true, effects: again }],
    });
    const game = new Game({ fight: ['warden'], deck: ['again'] }, content);
    const bot = createBot(content, name, 'test');
    for (let step = 0; step < 45 && game.battle.turn === 1; step++)
      game.act(bot(game.view, legalActions(content, game.state)));
    expect(game.battle.turn).toBe(2);
  });
});

describe('burning', () => {
  it('sets off Lamp Oil and the Trail of Ash, and builds the Cairn', () => {
    const game = arena();
    playAll(game, 'trail-of-ash');
    game.deal('lamp-oil');
    const [oil] = live.cards.get('lamp-oil').whenExhausted;
    expect(hits(playAll(game, 'dead-weight'))).toEqual([numberOn('dead-weight'), oil.value, numberOn('trail-of-ash')]);
    playAll(game, 'cairn');
    expect(game.board.player.block).toBe(numberOn('cairn').base + numberOn('cairn').times);
  });

  it('grows a Keepsake in the deck itself, and posts a Postcard to the File', () => {
    const game = arena();
    game.state.deck = [game.deal('keepsake')];
    game.deal('postcard');
    playAll(game, 'move-on');
    expect(game.state.deck[0].growth).toBe(live.cards.get('keepsake').whenExhausted[0].value);
    expect(game.state.file.marks).toEqual({ flurry: 1 });
  });

  it('the File takes two marks, and does nothing without them', () => {
    const game = arena();
    game.state = { ...game.state, file: { marks: { burst: 3 }, known: ['burst'] } };
    expect(hits(playAll(game, 'old-papers', 'old-papers'))).toEqual([numberOn('old-papers')]);
    expect(game.state.file).toMatchObject({ marks: { burst: 1 }, known: [] });
  });

  it('a Stray Dog counts each time, and always comes back', () => {
    const game = arena();
    game.playNew('stray-dog', { upgraded: true });
    expect([ids(game.board.exhausted), game.board.discard]).toMatchObject([
      ['stray-dog'],
      [{ id: 'stray-dog', upgraded: true }],
    ]);
  });

  it('a second card has them asking Who Was That?', () => {
    const game = arena();
    playAll(game, 'who-was-that');
    game.endTurn();
    playAll(game, 'parting-shot');
    expect(stacksOf(game.foe, 'wrong-footed')).toBe(0);
    playAll(game, 'parting-shot');
    expect(hits(game.playNew('strike'))).toEqual([9]);
  });
});

describe('the way back', () => {
  it('a Round Trip returns one card a turn, free', () => {
    const game = arena();
    playAll(game, 'round-trip', 'parting-shot', 'parting-shot');
    for (const _ of [1, 2]) {
      Object.assign(game.board, { draw: [], discard: [game.make('wait')] });
      playAll(game, 'dig');
    }
    expect(game.board.hand.filter(({ id }) => id === 'parting-shot')).toMatchObject([{ turnCostChange: -9 }]);
  });

  it('with No Way Back, the Long Way Home plays every attack twice more, for nothing and off the record', () => {
    const game = arena();
    const first = hits(playAll(game, 'no-way-back', 'strike', 'strike', 'strike', 'long-way-home'));
    game.board.energy = 0;
    const second = hits(game.board.hand.slice().flatMap((card) => game.play(card)));
    expect([first, second]).toEqual([Array(6).fill(6), Array(6).fill(6)]);
    expect(game.board.memory.snapshot.attackCardsPlayed).toBe(0);
    game.deal('guard');
    game.endTurn();
    expect(ids(game.board.exhausted)).toContain('guard');
  });
});

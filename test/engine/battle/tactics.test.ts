import { describe, expect, it } from 'vitest';
import { outlookOf } from '../../../engine/index.ts';
import { contentWith, Game } from '../../support/game.ts';

const own = (status, value = 1, target = 'self') => ({ type: 'STATUS', status, value, target });
const tactician = (id, reaction) => ({
  id,
  name: id,
  hp: 101,
  moves: [{ id: 'hit', name: 'Hit', effects: [{ type: 'DAMAGE', value: 10 }] }],
  ai: { type: 'cycle', cycle: ['hit'] },
  reactions: reaction ? [{ tell: 'flurry', note: 'schemes', opening: { type: 'block' }, ...reaction }] : [],
});
const free = (id, type, ...effects) => ({ id, name: id, type, cost: 0, effects });
const content = contentWith({
  cards: [
    free('t-jab', 'ATTACK', { type: 'DAMAGE', value: 3 }),
    free('t-duck', 'SKILL', { type: 'BLOCK', value: 4 }),
    free('t-idle', 'SKILL'),
  ],
  enemies: [
    tactician('t-friend'),
    tactician('t-trapper', { atOnce: [own('attack-trap', 7)] }),
    tactician('t-gambler', { atOnce: [own('wager', 9)] }),
    tactician('t-skulker', { atOnce: [own('skulking')] }),
    tactician('t-fencer', { atOnce: [own('parrying')] }),
    tactician('t-coach', { atOnce: [own('coached', 1, 'ally')] }),
    tactician('t-warden', { atOnce: [own('curfew', 2, 'target')] }),
    tactician('t-haggler', { atOnce: [own('haggling'), { type: 'ADD_CARD', card: 'backhander' }] }),
    tactician('t-blob', { extra: [{ type: 'SPLIT' }], cooldown: 9, opening: { type: 'damage', value: 6 } }),
  ],
});

const DECK = ['t-jab', 't-jab', 't-duck', 't-idle', 't-idle'];
const plays = (game, ...ids) => ids.flatMap((id) => game.play(id));
const flurry = (game) => plays(game, 't-duck', 't-idle', 't-idle', 't-jab');
const hpLostTo = (game, act) => {
  const before = game.view.player.hp;
  act();
  return before - game.view.player.hp;
};

/** On the turn after a Flurry, with the front enemy at 98 HP. */
function provoked(...fight) {
  const game = new Game({ fight, deck: DECK }, content);
  flurry(game);
  game.endTurn();
  return game;
}

describe('what a reaction does at once', () => {
  it('is foretold a turn ahead, apart from the usual blow', () => {
    const game = new Game({ fight: ['t-trapper'], deck: DECK }, content);
    flurry(game);
    const { reactions } = outlookOf({ content, run: game.state, battle: game.state.encounter });
    expect(reactions).toMatchObject([{ tell: 'flurry', blow: null, effects: [own('attack-trap', 7)] }]);
  });

  it('can set a trap, which only that type of card springs, and only once', () => {
    const game = provoked('t-trapper');
    expect(['t-idle', 't-jab', 't-jab'].map((id) => hpLostTo(game, () => game.play(id)))).toEqual([0, 7, 0]);
  });

  it('can bet on the same tell again', () => {
    const [again, not] = [provoked('t-gambler'), provoked('t-gambler')];
    flurry(again);
    not.play('t-duck');
    expect([again, not].map((game) => hpLostTo(game, () => game.endTurn()))).toEqual([15, 6]);
  });

  it('can hide until a skill flushes it out', () => {
    const game = provoked('t-skulker');
    expect(game.battle.enemies[0].hidden).toBe(true);
    plays(game, 't-idle', 't-jab');
    expect(game.battle.enemies[0].hp).toBe(95);
  });

  it('can parry the first hit', () => {
    const game = provoked('t-fencer');
    plays(game, 't-jab', 't-jab');
    expect(game.battle.enemies[0].hp).toBe(95);
  });

  it('can ration the cards of a turn', () => {
    const game = provoked('t-warden');
    plays(game, 't-jab', 't-idle');
    expect(() => game.play('t-idle')).toThrow('You cannot play cards');
    game.endTurn();
    expect(game.battle.statuses).toEqual([]);
  });

  it('can hand your last card to an ally', () => {
    const game = provoked('t-coach', 't-friend');
    const { uid } = game.battle.enemies[1];
    plays(game, 't-idle', 't-jab');
    const blows = game.endTurn().filter(({ type, source }) => type === 'damaged' && source === uid);
    expect(blows.map(({ amount }) => amount)).toEqual([3, 10]);
  });

  it('can offer a deal, which calls off its own move alone', () => {
    const [taken, refused] = [provoked('t-haggler', 't-friend'), provoked('t-haggler', 't-friend')];
    expect(taken.play('backhander').map(({ type }) => type)).toContain('moveCalledOff');
    expect(refused.view.player.gold - taken.view.player.gold).toBe(20);
    expect(taken.battle.enemies[0].intent.opening).toBeUndefined();
    expect([taken, refused].map((game) => hpLostTo(game, () => game.endTurn()))).toEqual([10, 20]);
    expect(refused.battle.hand.map(({ id }) => id)).not.toContain('backhander');
  });
});

describe('a split', () => {
  it('shares the HP between two, of which neither splits again', () => {
    const game = provoked('t-blob');
    for (let turn = 0; turn < 3; turn++) {
      flurry(game);
      game.endTurn();
    }
    expect(game.battle.enemies.map(({ id, hp }) => [id, hp])).toEqual([
      ['t-blob', 41],
      ['t-blob', 48],
    ]);
  });

  it('is foiled by its opening', () => {
    const game = provoked('t-blob');
    plays(game, 't-jab', 't-jab');
    game.endTurn();
    expect(game.battle.enemies).toHaveLength(1);
  });
});

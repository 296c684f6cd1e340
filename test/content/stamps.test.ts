import { describe, expect, test } from 'vitest';
import { cardDef, cardText, legalActions, pickableCards } from '../../engine/index.ts';
import { contentWith, Game, shipped } from '../support/game.ts';
import { arrange, endTurnShowing, memoryShowing, ofType, stacks } from './enemies-support.ts';

const hit = { type: 'DAMAGE', value: 6 };
const card = (id, type, effects, more) => ({ id, name: id, type, cost: 1, effects, ...more });
const foe = (id, hp) => ({
  id,
  name: id,
  hp,
  moves: [{ id: 'swipe', name: 'Swipe', effects: [{ type: 'DAMAGE', value: 5 }] }],
  ai: { type: 'cycle', cycle: ['swipe'] },
  reactions: [{ tell: 'aggressive', note: 'bristles', multiplier: 2, opening: { type: 'block' } }],
});
const content = contentWith({
  cards: [
    card('jab', 'ATTACK', [hit], { upgrade: { effects: [{ ...hit, value: 9 }] } }),
    card('once', 'ATTACK', [hit], { exhaust: true }),
    card('wall', 'SKILL', [{ type: 'BLOCK', value: 5 }]),
  ],
  enemies: [foe('post', 500), foe('gnat', 5)],
});

const holding = (entry, others = [], fight = ['post']) => new Game({ fight, deck: [entry, ...others] }, content);
const hitsIn = (events) => ofType(events, 'damaged').map(({ amount }) => amount);
const inHand = (game, id) => game.battle.hand.find((it) => it.id === id);
const reacting = (game) => {
  endTurnShowing(game, memoryShowing('aggressive'));
  return game;
};

const PROOFS = {
  redacted() {
    const game = holding('jab@redacted', ['wall@redacted']);
    expect(hitsIn(game.play('jab'))).toEqual([6]);
    game.play('wall');
    game.endTurn();
    expect(game.battle.memory).toMatchObject({
      ...{ attackCardsPlayed: 0, skillCardsPlayed: 0, largestHit: 0, cardsPlayedLastTurn: 0 },
      ...{ damageDealtLastTurn: 0, defenceLastTurn: 0, consecutiveTurnsWithoutBlock: 1 },
    });
    expect(game.battle.played).toEqual([]);
  },
  certified() {
    const game = holding('jab@certified', ['jab']);
    const [plain, stamped] = game.battle.hand.toSorted((a, b) => b.uid - a.uid);
    const target = game.battle.enemies[0].uid;
    for (const { uid } of [stamped, plain]) game.act({ type: 'playCard', card: uid, target });
    game.endTurn();
    expect(game.battle.memory).toMatchObject({ attackCardsPlayed: 3, damageDealtLastTurn: 18, largestHit: 6 });
  },
  triplicate() {
    const game = holding('jab@triplicate');
    expect(hitsIn(game.play('jab'))).toEqual([6, 6]);
    expect(game.battle).toMatchObject({ energy: 1, memory: { attackCardsPlayed: 3 } });
  },
  misfiled() {
    const game = holding('jab@misfiled');
    game.play('jab');
    expect(game.battle.memory).toMatchObject({ attackCardsPlayed: 0, skillCardsPlayed: 0, largestHit: 6 });
  },
  urgent() {
    const game = holding('jab@urgent', Array(30).fill('wall'));
    expect(inHand(game, 'jab').cost).toBe(0);
    const short = holding('jab@urgent');
    short.endTurn();
    expect(inHand(short, 'jab').cost).toBe(1);
  },
  pending() {
    const game = holding('jab@pending');
    for (const _ of [1, 2]) game.endTurn();
    expect(hitsIn(game.play('jab'))).toEqual([10]);
  },
  prepaid() {
    const game = holding('jab@prepaid');
    game.play('jab');
    expect(game.battle).toMatchObject({ energy: 3, exhausted: [{ id: 'jab' }] });
  },
  renewed() {
    const game = holding('once@renewed');
    game.play('once');
    game.endTurn();
    expect(inHand(game, 'once').cost).toBe(2);
  },
  returned() {
    const game = holding('jab@returned');
    for (const _ of [1, 2]) game.play('jab');
    expect([game.battle.energy, inHand(game, 'jab').cost]).toEqual([0, 3]);
    game.endTurn();
    expect(inHand(game, 'jab').cost).toBe(1);
  },
  overruled() {
    const game = reacting(holding('jab@overruled'));
    expect(ofType(game.play('jab'), 'wrongFooted')).toHaveLength(1);
    expect(game.battle.exhausted).toHaveLength(1);
  },
  contested() {
    const game = holding('wall@contested');
    game.play('wall');
    expect(game.battle).toMatchObject({ block: 10, enemies: [{ intent: { value: 10, opening: { type: 'block' } } }] });
  },
  classified() {
    const game = holding('jab@classified');
    game.play('jab');
    expect(reacting(game).battle.enemies[0].intent.reason).toBeUndefined();
  },
  leaked() {
    const game = holding('jab@leaked');
    game.play('jab');
    expect(stacks(game.battle.enemies[0], 'duped')).toBe(1);
    game.endTurn();
    expect(game.battle.enemies[0].intent.reason).toBe('aggressive');
  },
  appealed() {
    const game = holding('jab@appealed');
    expect(inHand(game, 'jab').cost).toBe(1);
    expect(inHand(reacting(game), 'jab').cost).toBe(0);
  },
  precedent() {
    const game = holding('jab@precedent');
    game.play('jab');
    expect(game.state.deck[0].growth).toBeUndefined();
    reacting(game).play('jab');
    expect(game.state.deck[0].growth).toBe(1);
  },
  notorious() {
    const goldFrom = (place) =>
      ofType(holding('jab@notorious', [], ['post', 'gnat']).play('jab', place), 'goldChanged');
    expect([goldFrom(0), goldFrom(1)]).toMatchObject([[], [{ amount: 12 }]]);
  },
};

test.each([...shipped.stamps.keys()])('%s does what it says', (id) => PROOFS[id]());

describe.each([...shipped.stamps.keys()])('%s', (stamp) => {
  const deck = [...shipped.cards.keys()].map((id, uid) => ({ uid, id, upgraded: false }));
  const fitting = pickableCards({ content: shipped, run: { deck } }, { stamp });

  test('adds nothing to the text of any card but keywords', () => {
    const withoutKeywords = (copy) =>
      cardText(shipped, cardDef(shipped, copy)).replace(/ ?(Ready|Retain|Fleeting|Exhaust|Passes as an? \w+)\./g, '');
    expect(fitting.length).toBeGreaterThan(10);
    expect(fitting.map((it) => withoutKeywords({ ...it, stamp }))).toEqual(fitting.map(withoutKeywords));
  });
});

test('no card can be played for ever by returning to the hand', () => {
  const deck = [...shipped.cards.keys()].map((id, uid) => ({ uid, id, upgraded: false }));
  const endless = pickableCards({ content: shipped, run: { deck } }, { stamp: 'returned' }).filter(({ id }) => {
    const game = new Game({ fight: ['post'], deck: [`${id}@returned`], hp: 9000 }, content);
    arrange(game, ({ enemies }) => Object.assign(enemies[0], { hp: 9999, maxHp: 9999 }));
    for (let actions = 0; actions < 100; actions++) {
      const next = legalActions(content, game.state).find(({ type }) => type !== 'endTurn');
      if (!next) return false;
      game.act(next);
    }
    return true;
  });
  expect(endless).toEqual([]);
});

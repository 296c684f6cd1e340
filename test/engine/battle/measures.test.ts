import { describe, expect, it } from 'vitest';
import { cardCause } from '../../../engine/battle/costs.ts';
import { amountOf, holds } from '../../../engine/battle/measures.ts';
import { MEASURES } from '../../../engine/content/schemas/measures.ts';
import { battle, battleContextOf, block, card, damage, enemy, foe, give, playTurn, skill } from '../kit.ts';

const effects = [damage(10), block(4), { type: 'ARMOUR', value: 2 }, give('strength', 3, 'self'), give('weak', 2)];
const game = battle(['mix', 'deploy', 'wait', 'jab'], ['dummy', 'archer'], {
  cards: [card('mix', 'ATTACK', effects, { cost: 1, tags: ['blade'], exhaust: true })],
  enemies: [
    enemy('archer', [damage(7)], { standoff: 2, reactions: [{ tell: 'hesitant', note: 'aims', multiplier: 2 }] }),
  ],
});
playTurn(game, 'wait');
game.play('mix', 1);
game.play('deploy');
const board = battleContextOf(game);
const cause = { ...cardCause({ uid: 1, id: 'jab' }, foe(game, 1).uid, 2), stacks: 6, amount: 8 };

const EXPECTED = {
  block: 4,
  armour: 2,
  missingHp: 7,
  hpPercent: 90,
  ownStatus: 3,
  attack: 0,
  targetStatus: 2,
  targetDebuffs: 1,
  targetHpPercent: 90,
  targetDistance: 4,
  targetAttacking: 1,
  // 7, doubled by its reaction, and then Weak.
  targetAttack: 10,
  targetReacting: 1,
  targetOpen: 0,
  targetDared: 0,
  targetDead: 0,
  openings: 0,
  wrongFootings: 0,
  tellsFull: 1,
  enemies: 2,
  droids: 1,
  droidsDucked: 0,
  droidsLoaded: 0,
  droidsLost: 0,
  energy: 2,
  handSize: 2,
  exhausted: 1,
  turn: 2,
  cardsThisTurn: 2,
  bladesThisTurn: 1,
  attacksPlayed: 1,
  skillsPlayed: 1,
  streak: 0,
  lies: 0,
  largestHit: 10,
  energyUnused: 3,
  tell: 1,
  tellsCaught: 1,
  drawPile: 0,
  discardPile: 0,
  gold: 50,
  spent: 2,
  repeated: 0,
  gossipTrue: 0,
  playingAlong: 0,
  marks: 0,
  known: 0,
  knownFor: 0,
  stacks: 6,
  triggerAmount: 8,
};

describe('measures', () => {
  it.each(MEASURES)('read %s', (per) => {
    const status = per === 'ownStatus' ? 'strength' : 'weak';
    expect(amountOf(board, cause, { per, status, tell: 'hesitant', base: 0, times: 1 })).toBe(EXPECTED[per]);
  });

  it.each([
    ['droidsLoaded', ['deploy', 'step'], 1],
    ['droidsLoaded', ['deploy', 'step', 'step'], 0],
    ['droidsDucked', ['deploy', 'step', 'step'], 0],
    ['droidsDucked', ['deploy', 'step', 'step', 'step'], 1],
    ['droidsLost', ['deploy', 'scrap'], 1],
    ['streak', ['step', 'jab', 'jab', 'jab'], 3],
    ['streak', ['jab', 'step', 'step'], 2],
    ['lies', ['fib', 'jab', 'fib'], 2],
  ])('read %s after %j as %i', (per, plays, expected) => {
    const cards = [
      skill('step'),
      skill('scrap', { type: 'SCRAP' }),
      card('fib', 'ATTACK', [], { recordedAs: 'SKILL' }),
    ];
    const game = battle(plays, ['dummy'], { cards });
    for (const id of plays) game.play(id);
    expect(amountOf(battleContextOf(game), cause, { per, base: 0, times: 1 })).toBe(expected);
  });

  it('scale, round down and stop at a maximum', () => {
    expect(amountOf(board, cause, { per: 'missingHp', base: 1, times: 0.5 })).toBe(4);
    expect(amountOf(board, cause, { per: 'missingHp', base: 1, times: 9, max: 20 })).toBe(20);
  });

  it.each([
    [{}, true],
    [{ atLeast: 4 }, true],
    [{ atLeast: 5 }, false],
    [{ atMost: 4 }, true],
    [{ atMost: 3 }, false],
  ])('test 4 Block against %o', (bounds, expected) => {
    expect(holds(board, cause, { of: 'block', ...bounds })).toBe(expected);
  });
});

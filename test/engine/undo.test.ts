import { describe, expect, it } from 'vitest';
import { canTakeBack, reduce } from '../../engine/index.ts';
import { battle, card, damage, enterNext, held, legal, runThrough, times } from './kit.ts';

const isUndoable = ({ content, state }, action) => canTakeBack(state, action, reduce(content, state, action));
const holding = (...effects) =>
  battle(['it', ...times(7, 'wait')], ['dummy', 'dummy'], { cards: [card('it', 'SKILL', effects, { opener: true })] });

describe('taking a play back', () => {
  it.each([
    ['an attack', damage(5), true],
    ['a kill that leaves others standing', damage(100), true],
    ['a question', { type: 'CHOOSE', verb: 'discard' }, true],
    ['a draw', { type: 'DRAW', value: 1 }, false],
    ['a random target', damage(5, { target: 'randomFoe' }), false],
    ['a card shuffled in', { type: 'ADD_CARD', card: 'jab', pile: 'draw' }, false],
    ['the winning blow', damage(100, { target: 'allFoes' }), false],
  ])('%s: $2', (_, effect, expected) => {
    const game = holding(effect);
    expect(
      isUndoable(
        game,
        legal(game).find((action) => action.card === held(game, 'it')),
      ),
    ).toBe(expected);
  });

  it('allows a pick, unless a draw follows it', () => {
    const afterPick = (...rest) => {
      const game = holding({ type: 'CHOOSE', verb: 'discard' }, ...rest);
      game.play('it');
      return isUndoable(game, legal(game)[0]);
    };
    expect([afterPick(), afterPick({ type: 'DRAW', value: 1 })]).toEqual([true, false]);
  });

  it('allows neither a potion nor the end of a turn', () => {
    const game = enterNext(runThrough(['COMBAT'], {}, { potions: ['common-0'] }));
    expect([{ type: 'usePotion', slot: 0 }, { type: 'endTurn' }].map((action) => isUndoable(game, action))).toEqual([
      false,
      false,
    ]);
  });
});

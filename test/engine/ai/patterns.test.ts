import { describe, expect, it } from 'vitest';
import { FRESH_AI_STATE } from '../../../engine/ai/context.ts';
import { everWatchedBy, watchedBy } from '../../../engine/ai/watching.ts';
import { enemy, move, times } from '../kit.ts';
import { decisionsOf, define, movesOf } from './ask.ts';

const withAi = (ai) => define(enemy('it', [], { moves: ['a', 'b', 'c'].map((id) => move(id)), ai }));

describe('patterns written as data', () => {
  it('a cycle opens once, then repeats', () => {
    expect(movesOf(withAi({ type: 'cycle', cycle: ['a', 'b'], opening: 'c' }), times(6, {})).join('')).toBe('cababa');
  });

  it('a weighted table follows its weights, within its limit on repeats', () => {
    const weights = [
      { move: 'a', weight: 9 },
      { move: 'b', weight: 1 },
    ];
    const moves = movesOf(withAi({ type: 'weighted', weights, maxRepeats: 3, opening: 'c' }), times(200, {})).join('');
    expect(moves).toMatch(/^c[ab]+$/);
    expect(moves).not.toContain('aaaa');
    expect(moves.replaceAll('b', '').length).toBeGreaterThan(130);
  });
});

describe('stages', () => {
  const stage = (id, until, tell) => ({
    id,
    name: id,
    cycle: [id],
    until,
    reactions: [{ tell, note: 'minds', move: id }],
  });
  const staged = (until) =>
    withAi({
      type: 'staged',
      stages: [stage('a', until, 'burst'), stage('b', until, 'hexer'), stage('c', until, 'burst')],
    });

  it.each([
    [{ turns: 2 }, times(6, {}), 'aabbcc'],
    [{ alone: true }, [1, 1, 0, 2, 0].map((allies) => ({ allies })), 'aabbc'],
    [{ hpAtMost: 0.5 }, [100, 51, 50].map((hp) => ({ hp })), 'aab'],
    [{ hpAtMost: 0.5 }, times(4, { hp: 1 }), 'abcc'],
  ])('pass on %o, one at a time', (until, turns, expected) => {
    expect(movesOf(staged(until), turns).join('')).toBe(expected);
  });

  it('are each entered once', () => {
    const entered = decisionsOf(staged({ turns: 2 }), times(8, {})).flatMap((decision) => decision.entered?.id ?? []);
    expect(entered).toEqual(['a', 'b', 'c']);
  });

  it('watch tells of their own', () => {
    const def = staged({ turns: 1 });
    expect(watchedBy(def, { ...FRESH_AI_STATE, phase: 1 })).toEqual([{ tell: 'hexer', note: 'minds' }]);
    expect(everWatchedBy(def).map(({ tell }) => tell)).toEqual(['burst', 'hexer']);
  });
});

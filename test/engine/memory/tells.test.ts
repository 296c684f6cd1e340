import { describe, expect, it } from 'vitest';
import { createSnapshot } from '../../../engine/memory/memory.ts';
import { favoursAttack, isShowing, isUndefended, tellProgress } from '../../../engine/memory/tells.ts';
import { TELLS } from '../kit.ts';

describe('the snapshot', () => {
  it('is all zeros when empty, and shows no tell', () => {
    expect(new Set(Object.values(createSnapshot(TELLS)))).toEqual(new Set([0]));
    expect([...TELLS.keys()].filter((tell) => isShowing(tell, createSnapshot(TELLS), TELLS))).toEqual([]);
  });

  it.each(Object.keys(createSnapshot(TELLS)))('refuses a negative %s', (field) => {
    expect(() => createSnapshot(TELLS, { [field]: -1 })).toThrow(field);
  });

  it('cannot be changed', () => {
    expect(() => Object.assign(createSnapshot(TELLS), { attackCardsPlayed: 1 })).toThrow(TypeError);
  });
});

describe('tells', () => {
  it.each([
    [3, 0, false],
    [4, 0, true],
    [4, 1, true],
    [4, 2, false],
    [7, 3, true],
    [6, 3, false],
  ])('%i attacks and %i skills: favoursAttack is %s', (attackCardsPlayed, skillCardsPlayed, expected) => {
    const memory = createSnapshot(TELLS, { attackCardsPlayed, skillCardsPlayed });
    expect(favoursAttack(memory, TELLS)).toBe(expected);
    expect(isShowing('aggressive', memory, TELLS)).toBe(expected);
  });

  it('isUndefended begins at a streak of 3', () => {
    const after = (turns) => isUndefended(createSnapshot(TELLS, { consecutiveTurnsWithoutBlock: turns }), TELLS);
    expect([2, 3, 4].map(after)).toEqual([false, true, true]);
  });

  it.each([
    ['aggressive', 'attackCardsPlayed', 4],
    ['undefended', 'consecutiveTurnsWithoutBlock', 3],
    ['flurry', 'cardsPlayedLastTurn', 4],
    ['burst', 'damageDealtLastTurn', 20],
    ['mending', 'healingLastTurn', 2],
    ['digging', 'cardsDrawnLastTurn', 2],
    ['hesitant', 'energyUnusedLastTurn', 1],
    ['predictable', 'consecutiveAttacks', 3],
    ['predictable', 'consecutiveSkills', 3],
    ['hexer', 'debuffsApplied', 3],
    ['heavyHitter', 'largestHit', 15],
    ['faltering', 'consecutiveTurnsAtLowHp', 2],
  ])('%s, and no other, shows once %s reaches %i', (tell, field, needed) => {
    const showingAt = (value) =>
      [...TELLS.keys()].filter((it) => isShowing(it, createSnapshot(TELLS, { [field]: value }), TELLS));
    expect(showingAt(needed - 1)).toEqual([]);
    expect(showingAt(needed)).toEqual([tell]);
  });

  it('each skill moves Aggressive two attacks further off', () => {
    const memory = createSnapshot(TELLS, { attackCardsPlayed: 5, skillCardsPlayed: 3 });
    expect(tellProgress('aggressive', memory, TELLS)).toEqual({ value: 5, needed: 7 });
  });
});

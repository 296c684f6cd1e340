import { describe, expect, it } from 'vitest';
import { TELL_IDS } from '../../../engine/content/schemas/tells.ts';
import { createSnapshot, EMPTY_SNAPSHOT } from '../../../engine/memory/snapshot.ts';
import { favoursAttack, isShowing, isUndefended, tellProgress } from '../../../engine/memory/tells.ts';
import { TUNING } from '../kit.ts';

describe('the snapshot', () => {
  it('is all zeros when empty, and shows no tell', () => {
    expect(new Set(Object.values(EMPTY_SNAPSHOT))).toEqual(new Set([0]));
    expect(TELL_IDS.filter((tell) => isShowing(tell, EMPTY_SNAPSHOT, TUNING.tells))).toEqual([]);
  });

  it.each(Object.keys(EMPTY_SNAPSHOT))('refuses a negative %s', (field) => {
    expect(() => createSnapshot({ [field]: -1 })).toThrow(field);
  });

  it('cannot be changed', () => {
    expect(() => Object.assign(createSnapshot({}), { attackCardsPlayed: 1 })).toThrow(TypeError);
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
    const memory = createSnapshot({ attackCardsPlayed, skillCardsPlayed });
    expect(favoursAttack(memory)).toBe(expected);
    expect(isShowing('aggressive', memory, TUNING.tells)).toBe(expected);
  });

  it('isUndefended begins at a streak of 3', () => {
    const after = (turns) => isUndefended(createSnapshot({ consecutiveTurnsWithoutBlock: turns }));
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
      TELL_IDS.filter((it) => isShowing(it, createSnapshot({ [field]: value }), TUNING.tells));
    expect(showingAt(needed - 1)).toEqual([]);
    expect(showingAt(needed)).toEqual([tell]);
  });

  it('each skill moves Aggressive two attacks further off', () => {
    const memory = createSnapshot({ attackCardsPlayed: 5, skillCardsPlayed: 3 });
    expect(tellProgress('aggressive', memory, TUNING.tells)).toEqual({ value: 5, needed: 7 });
  });
});

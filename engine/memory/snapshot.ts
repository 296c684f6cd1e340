import type { Complete, Writable } from '../common/frozen.ts';
import type { PlayerMemory } from '../state/memory.ts';

export const EMPTY_SNAPSHOT: PlayerMemory = Object.freeze({
  attackCardsPlayed: 0,
  skillCardsPlayed: 0,
  debuffsApplied: 0,
  largestHit: 0,
  consecutiveAttacks: 0,
  consecutiveSkills: 0,
  consecutiveTurnsWithoutBlock: 0,
  consecutiveTurnsAtLowHp: 0,
  cardsPlayedLastTurn: 0,
  damageDealtLastTurn: 0,
  healingLastTurn: 0,
  cardsDrawnLastTurn: 0,
  energyUnusedLastTurn: 0,
});

/** The way in for values that did not come from `remember`, which can only count upwards. */
export function createSnapshot(values: Partial<PlayerMemory>): PlayerMemory {
  for (const [field, value] of Object.entries(values)) {
    if (!Number.isInteger(value) || value < 0) throw new RangeError(`${field} must be a whole number, 0 or more`);
  }
  return Object.freeze({ ...EMPTY_SNAPSHOT, ...values });
}

export type SnapshotDraft = Writable<PlayerMemory>;

/** Named one by one, because this runs for every card and a spread is several times slower. */
export function copySnapshot(memory: PlayerMemory): Complete<SnapshotDraft> {
  return {
    attackCardsPlayed: memory.attackCardsPlayed,
    skillCardsPlayed: memory.skillCardsPlayed,
    debuffsApplied: memory.debuffsApplied,
    largestHit: memory.largestHit,
    consecutiveAttacks: memory.consecutiveAttacks,
    consecutiveSkills: memory.consecutiveSkills,
    consecutiveTurnsWithoutBlock: memory.consecutiveTurnsWithoutBlock,
    consecutiveTurnsAtLowHp: memory.consecutiveTurnsAtLowHp,
    cardsPlayedLastTurn: memory.cardsPlayedLastTurn,
    damageDealtLastTurn: memory.damageDealtLastTurn,
    healingLastTurn: memory.healingLastTurn,
    cardsDrawnLastTurn: memory.cardsDrawnLastTurn,
    energyUnusedLastTurn: memory.energyUnusedLastTurn,
  };
}

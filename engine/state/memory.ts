import * as z from 'zod';
import { count, type StateOf } from './primitives.ts';

/** Everything the enemies know about the player. It lasts one battle. */
const snapshot = z.object({
  // Kept for the whole battle, and updated at once.
  attackCardsPlayed: count,
  skillCardsPlayed: count,
  debuffsApplied: count,
  largestHit: count,
  // Updated at once, and broken by a card of any other type.
  consecutiveAttacks: count,
  consecutiveSkills: count,
  // Streaks, extended or broken at each settlement.
  consecutiveTurnsWithoutBlock: count,
  consecutiveTurnsAtLowHp: count,
  // Replaced at each settlement.
  cardsPlayedLastTurn: count,
  damageDealtLastTurn: count,
  healingLastTurn: count,
  cardsDrawnLastTurn: count,
  energyUnusedLastTurn: count,
});
export type PlayerMemory = StateOf<typeof snapshot>;

/** The turn so far. None of it is in the snapshot until it is settled. */
const turnTally = z.object({
  cards: count,
  defended: z.boolean(),
  damage: count,
  healing: count,
  drawn: count,
  energyUnused: count,
  atLowHp: z.boolean(),
});
export type TurnTally = StateOf<typeof turnTally>;

export const memory = z.object({ snapshot, turn: turnTally });
export type Memory = StateOf<typeof memory>;

import type { TellId } from '../content/schemas/tells.ts';
import type { PlayerMemory } from '../state/memory.ts';

/** Where each tunable tell begins. Aggressive and Undefended are fixed rules. */
export type TellThresholds = Readonly<Record<Exclude<TellId, 'aggressive' | 'undefended'>, number>>;

const FEWEST_AGGRESSIVE_ATTACKS = 4;
const UNDEFENDED_TURNS = 3;

const attacksToFavour = (memory: PlayerMemory): number =>
  Math.max(FEWEST_AGGRESSIVE_ATTACKS, 2 * memory.skillCardsPlayed + 1);

export function favoursAttack(memory: PlayerMemory): boolean {
  return memory.attackCardsPlayed >= attacksToFavour(memory);
}

export function isUndefended(memory: PlayerMemory): boolean {
  return memory.consecutiveTurnsWithoutBlock >= UNDEFENDED_TURNS;
}

const READINGS: Readonly<Record<TellId, (memory: PlayerMemory) => number>> = {
  aggressive: (memory) => memory.attackCardsPlayed,
  undefended: (memory) => memory.consecutiveTurnsWithoutBlock,
  flurry: (memory) => memory.cardsPlayedLastTurn,
  burst: (memory) => memory.damageDealtLastTurn,
  mending: (memory) => memory.healingLastTurn,
  digging: (memory) => memory.cardsDrawnLastTurn,
  hesitant: (memory) => memory.energyUnusedLastTurn,
  predictable: (memory) => Math.max(memory.consecutiveAttacks, memory.consecutiveSkills),
  hexer: (memory) => memory.debuffsApplied,
  heavyHitter: (memory) => memory.largestHit,
  faltering: (memory) => memory.consecutiveTurnsAtLowHp,
};

/** A tell shows once `value` reaches `needed`. */
export interface TellProgress {
  readonly value: number;
  readonly needed: number;
}

export function tellProgress(tell: TellId, memory: PlayerMemory, thresholds: TellThresholds): TellProgress {
  const value = READINGS[tell](memory);
  if (tell === 'aggressive') return { value, needed: attacksToFavour(memory) };
  if (tell === 'undefended') return { value, needed: UNDEFENDED_TURNS };
  return { value, needed: thresholds[tell] };
}

export function isShowing(tell: TellId, memory: PlayerMemory, thresholds: TellThresholds): boolean {
  const { value, needed } = tellProgress(tell, memory, thresholds);
  return value >= needed;
}

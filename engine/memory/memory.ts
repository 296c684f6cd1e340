import type { Complete, Writable } from '../common/frozen.ts';
import type { Memory, TurnTally } from '../state/memory.ts';
import { copySnapshot, EMPTY_SNAPSHOT, type SnapshotDraft } from './snapshot.ts';

export type Fact =
  | { readonly type: 'played'; readonly kind: 'attack' | 'skill' | 'other'; readonly defended: boolean }
  | { readonly type: 'hit'; readonly amount: number }
  | { readonly type: 'healed'; readonly amount: number }
  | { readonly type: 'drew' }
  | { readonly type: 'hexed' }
  | { readonly type: 'stopped'; readonly energyUnused: number; readonly atLowHp: boolean }
  | { readonly type: 'turnOver' };

const EMPTY_TALLY: TurnTally = {
  cards: 0,
  defended: false,
  damage: 0,
  healing: 0,
  drawn: 0,
  energyUnused: 0,
  atLowHp: false,
};

export const EMPTY_MEMORY: Memory = { snapshot: EMPTY_SNAPSHOT, turn: EMPTY_TALLY };

/** Returns a new memory. The old one, and any snapshot taken from it, stay as they were. */
export function remember(memory: Memory, fact: Fact): Memory {
  const snapshot = copySnapshot(memory.snapshot);
  const { cards, defended, damage, healing, drawn, energyUnused, atLowHp } = memory.turn;
  const turn: Complete<Writable<TurnTally>> = { cards, defended, damage, healing, drawn, energyUnused, atLowHp };
  switch (fact.type) {
    case 'played':
      turn.cards++;
      turn.defended ||= fact.defended;
      countCard(snapshot, fact.kind);
      break;
    case 'hit':
      turn.damage += fact.amount;
      snapshot.largestHit = Math.max(snapshot.largestHit, fact.amount);
      break;
    case 'healed':
      turn.healing += fact.amount;
      break;
    case 'drew':
      turn.drawn++;
      break;
    case 'hexed':
      snapshot.debuffsApplied++;
      break;
    case 'stopped':
      turn.energyUnused = fact.energyUnused;
      turn.atLowHp = fact.atLowHp;
      break;
    case 'turnOver':
      settle(snapshot, turn);
      return { snapshot, turn: EMPTY_TALLY };
    default:
      fact satisfies never;
  }
  return { snapshot, turn };
}

function countCard(snapshot: SnapshotDraft, kind: 'attack' | 'skill' | 'other'): void {
  if (kind === 'attack') snapshot.attackCardsPlayed++;
  if (kind === 'skill') snapshot.skillCardsPlayed++;
  snapshot.consecutiveAttacks = kind === 'attack' ? snapshot.consecutiveAttacks + 1 : 0;
  snapshot.consecutiveSkills = kind === 'skill' ? snapshot.consecutiveSkills + 1 : 0;
}

function settle(snapshot: SnapshotDraft, turn: TurnTally): void {
  snapshot.consecutiveTurnsWithoutBlock = turn.defended ? 0 : snapshot.consecutiveTurnsWithoutBlock + 1;
  snapshot.consecutiveTurnsAtLowHp = turn.atLowHp ? snapshot.consecutiveTurnsAtLowHp + 1 : 0;
  snapshot.cardsPlayedLastTurn = turn.cards;
  snapshot.damageDealtLastTurn = turn.damage;
  snapshot.healingLastTurn = turn.healing;
  snapshot.cardsDrawnLastTurn = turn.drawn;
  snapshot.energyUnusedLastTurn = turn.energyUnused;
}

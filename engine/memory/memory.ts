import { EMPTY_SNAPSHOT, type PlayerMemory } from './snapshot.ts';

export type Fact =
  | { readonly type: 'played'; readonly kind: 'attack' | 'skill' | 'other'; readonly defended: boolean }
  | { readonly type: 'hit'; readonly amount: number }
  | { readonly type: 'healed'; readonly amount: number }
  | { readonly type: 'drew' }
  | { readonly type: 'hexed' }
  | { readonly type: 'stopped'; readonly energyUnused: number; readonly atLowHp: boolean }
  | { readonly type: 'turnOver' };

/** The turn so far. None of it is in the snapshot until it is settled. */
export interface TurnTally {
  readonly cards: number;
  readonly defended: boolean;
  readonly damage: number;
  readonly healing: number;
  readonly drawn: number;
  readonly energyUnused: number;
  readonly atLowHp: boolean;
}

export interface Memory {
  readonly snapshot: PlayerMemory;
  readonly turn: TurnTally;
}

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

export function remember({ snapshot, turn }: Memory, fact: Fact): Memory {
  switch (fact.type) {
    case 'played':
      return {
        snapshot: countCard(snapshot, fact.kind),
        turn: { ...turn, cards: turn.cards + 1, defended: turn.defended || fact.defended },
      };
    case 'hit':
      return {
        snapshot: fact.amount > snapshot.largestHit ? { ...snapshot, largestHit: fact.amount } : snapshot,
        turn: { ...turn, damage: turn.damage + fact.amount },
      };
    case 'healed':
      return { snapshot, turn: { ...turn, healing: turn.healing + fact.amount } };
    case 'drew':
      return { snapshot, turn: { ...turn, drawn: turn.drawn + 1 } };
    case 'hexed':
      return { snapshot: { ...snapshot, debuffsApplied: snapshot.debuffsApplied + 1 }, turn };
    case 'stopped':
      return { snapshot, turn: { ...turn, energyUnused: fact.energyUnused, atLowHp: fact.atLowHp } };
    case 'turnOver':
      return { snapshot: settle(snapshot, turn), turn: EMPTY_TALLY };
  }
}

function countCard(snapshot: PlayerMemory, kind: 'attack' | 'skill' | 'other'): PlayerMemory {
  return {
    ...snapshot,
    attackCardsPlayed: snapshot.attackCardsPlayed + (kind === 'attack' ? 1 : 0),
    skillCardsPlayed: snapshot.skillCardsPlayed + (kind === 'skill' ? 1 : 0),
    consecutiveAttacks: kind === 'attack' ? snapshot.consecutiveAttacks + 1 : 0,
    consecutiveSkills: kind === 'skill' ? snapshot.consecutiveSkills + 1 : 0,
  };
}

function settle(snapshot: PlayerMemory, turn: TurnTally): PlayerMemory {
  return {
    ...snapshot,
    consecutiveTurnsWithoutBlock: turn.defended ? 0 : snapshot.consecutiveTurnsWithoutBlock + 1,
    consecutiveTurnsAtLowHp: turn.atLowHp ? snapshot.consecutiveTurnsAtLowHp + 1 : 0,
    cardsPlayedLastTurn: turn.cards,
    damageDealtLastTurn: turn.damage,
    healingLastTurn: turn.healing,
    cardsDrawnLastTurn: turn.drawn,
    energyUnusedLastTurn: turn.energyUnused,
  };
}

import type { Phase } from '../state/battle.ts';

// Relics, potions and a boss's stages run effects too, so HP can be lost in every live phase.
const TRANSITIONS: Readonly<Record<Phase, readonly Phase[]>> = {
  SETUP: ['REVEAL_INTENTS', 'VICTORY', 'DEFEAT'],
  REVEAL_INTENTS: ['PLAYER_START', 'VICTORY', 'DEFEAT'],
  PLAYER_START: ['PLAYER_TURN', 'VICTORY', 'DEFEAT'],
  PLAYER_TURN: ['CARD_RESOLVING', 'PLAYER_END', 'VICTORY', 'DEFEAT'],
  CARD_RESOLVING: ['PLAYER_TURN', 'VICTORY', 'DEFEAT'],
  PLAYER_END: ['ENEMY_TURN', 'VICTORY', 'DEFEAT'],
  ENEMY_TURN: ['REVEAL_INTENTS', 'VICTORY', 'DEFEAT'],
  VICTORY: [],
  DEFEAT: [],
};

export function assertTransition(from: Phase, to: Phase): void {
  if (!TRANSITIONS[from].includes(to)) throw new Error(`A battle cannot go from ${from} to ${to}`);
}

/** Where a phase goes once its work is done. The player's turn waits for the player. */
export function phaseAfter(phase: Phase): Phase | undefined {
  return phase === 'PLAYER_TURN' ? undefined : TRANSITIONS[phase][0];
}

export function isOver(phase: Phase): boolean {
  return phase === 'VICTORY' || phase === 'DEFEAT';
}

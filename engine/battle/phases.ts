import type { Phase } from '../state/battle.ts';

/** Where a phase goes once its work is done. The player's turn waits for the player. */
export function phaseAfter(phase: Phase): Phase | undefined {
  switch (phase) {
    case 'SETUP':
    case 'ENEMY_TURN':
      return 'REVEAL_INTENTS';
    case 'REVEAL_INTENTS':
      return 'PLAYER_START';
    case 'PLAYER_START':
    case 'CARD_RESOLVING':
      return 'PLAYER_TURN';
    case 'PLAYER_END':
      return 'ENEMY_TURN';
    default:
      return undefined;
  }
}

export function assertTransition(from: Phase, to: Phase): void {
  const isPlayersMove = from === 'PLAYER_TURN' && (to === 'CARD_RESOLVING' || to === 'PLAYER_END');
  // Relics, potions and a boss's stages run effects too, so HP can be lost in every live phase.
  const isEnding = isOver(to) && !isOver(from);
  if (to !== phaseAfter(from) && !isPlayersMove && !isEnding)
    throw new Error(`A battle cannot go from ${from} to ${to}`);
}

export function isOver(phase: Phase): boolean {
  return phase === 'VICTORY' || phase === 'DEFEAT';
}

export function isPlayersTurn(phase: Phase): boolean {
  return phase === 'PLAYER_START' || phase === 'PLAYER_TURN' || phase === 'CARD_RESOLVING';
}

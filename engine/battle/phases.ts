import type { Fact } from '../memory/memory.ts';
import { trackPhase } from '../memory/tracker.ts';
import type { Job, Phase, PhaseStep } from '../state/battle.ts';
import type { EventOf } from '../state/events.ts';

/** The work of each live phase, and where it may lead. */
const LIVE_PHASES: Partial<Record<Phase, { readonly steps: readonly PhaseStep[]; readonly next: readonly Phase[] }>> = {
  SETUP: { steps: ['startBattle'], next: ['REVEAL_INTENTS'] },
  REVEAL_INTENTS: { steps: ['escalate', 'chooseNextIntent'], next: ['PLAYER_START'] },
  PLAYER_START: { steps: ['startPlayerTurn', 'drawHand'], next: ['PLAYER_TURN'] },
  PLAYER_TURN: { steps: [], next: ['CARD_RESOLVING', 'PLAYER_END'] },
  CARD_RESOLVING: { steps: ['finishCard'], next: ['PLAYER_TURN'] },
  PLAYER_END: { steps: ['endPlayerTurn', 'tickDroids', 'discardHand'], next: ['ENEMY_TURN'] },
  ENEMY_TURN: { steps: ['startEnemyTurn', 'actNextEnemy', 'endEnemyTurn'], next: ['REVEAL_INTENTS'] },
};

export const jobsOf = (phase: Phase): readonly Job[] =>
  LIVE_PHASES[phase]?.steps.map((step) => ({ kind: 'step', step })) ?? [];

/** All that follows from going from one phase to another. The usual ones are made once, and shared. */
export interface PhaseChange {
  readonly event: EventOf<'phaseChanged'>;
  readonly fact: Fact | null;
  readonly jobs: readonly Job[];
}

export function phaseChange(from: Phase, to: Phase): PhaseChange {
  const live = LIVE_PHASES[from];
  // Relics, potions and a boss's stages run effects too, so HP can be lost in every live phase.
  if (!live || !(isOver(to) || live.next.includes(to))) throw new Error(`A battle cannot go from ${from} to ${to}`);
  const event = Object.freeze({ type: 'phaseChanged', from, to } as const);
  return { event, fact: trackPhase(event), jobs: jobsOf(to) };
}

export const ON_PLAY = phaseChange('PLAYER_TURN', 'CARD_RESOLVING');
export const ON_END_TURN = phaseChange('PLAYER_TURN', 'PLAYER_END');
const AFTER_SETUP = phaseChange('SETUP', 'REVEAL_INTENTS');
const AFTER_INTENTS = phaseChange('REVEAL_INTENTS', 'PLAYER_START');
const AFTER_START = phaseChange('PLAYER_START', 'PLAYER_TURN');
const AFTER_CARD = phaseChange('CARD_RESOLVING', 'PLAYER_TURN');
const AFTER_END = phaseChange('PLAYER_END', 'ENEMY_TURN');
const AFTER_ENEMIES = phaseChange('ENEMY_TURN', 'REVEAL_INTENTS');

/** Where a phase goes once its work is done. The player's turn waits for the player. */
export function changeAfter(phase: Phase): PhaseChange | undefined {
  if (phase === 'CARD_RESOLVING') return AFTER_CARD;
  if (phase === 'PLAYER_END') return AFTER_END;
  if (phase === 'ENEMY_TURN') return AFTER_ENEMIES;
  if (phase === 'REVEAL_INTENTS') return AFTER_INTENTS;
  if (phase === 'PLAYER_START') return AFTER_START;
  return phase === 'SETUP' ? AFTER_SETUP : undefined;
}

export function isOver(phase: Phase): boolean {
  return phase === 'VICTORY' || phase === 'DEFEAT';
}

export function isPlayersTurn(phase: Phase): boolean {
  return phase === 'PLAYER_START' || phase === 'PLAYER_TURN' || phase === 'CARD_RESOLVING';
}

import { type Effect, isOwnSide } from '../content/schemas/effects.ts';
import type { Move } from '../content/schemas/enemies.ts';
import type { Intent, IntentType } from '../state/fighters.ts';

function typeOfEffect(effect: Effect): IntentType {
  if (effect.type === 'DAMAGE') return 'ATTACK';
  if (effect.type === 'SUMMON' || effect.type === 'SPLIT') return 'SUMMON';
  if (effect.type === 'BLOCK' || effect.type === 'ARMOUR') return 'DEFEND';
  if (effect.type === 'TELEPORT' || effect.type === 'RETREAT') return 'BUFF';
  return 'target' in effect && isOwnSide(effect.target) ? 'BUFF' : 'DEBUFF';
}

/** A move is known by its first effect. */
export function intentTypeOf({ effects: [first] }: Move): IntentType {
  return first ? typeOfEffect(first) : 'WAIT';
}

export function intend(move: Move): Intent {
  const type = intentTypeOf(move);
  const { id, name, effects } = move;
  return type === 'ATTACK' ? { type, move: id, name, effects, multiplier: 1 } : { type, move: id, name, effects };
}

export function findMove(moves: readonly Move[], id: string | undefined): Move {
  const move = moves.find((candidate) => candidate.id === id);
  if (!move) throw new Error(`Unknown move "${id}"`);
  return move;
}

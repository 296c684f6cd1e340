import type { BehaviourOf, Move } from '../content/schemas/enemies.ts';
import type { EnemyAI } from './context.ts';
import { findMove, intend } from './intent.ts';

export function cycleAI({ cycle, opening }: BehaviourOf<'cycle'>, moves: readonly Move[]): EnemyAI {
  return ({ previousIntent }, state) => {
    if (opening && !previousIntent) return { intent: intend(findMove(moves, opening)), state };
    const intent = intend(findMove(moves, cycle[state.step % cycle.length]));
    return { intent, state: { ...state, step: state.step + 1 } };
  };
}

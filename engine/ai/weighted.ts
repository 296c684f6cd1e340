import type { BehaviourOf, Move } from '../content/schemas/enemies.ts';
import type { AiState } from '../state/fighters.ts';
import type { EnemyAI, EnemyAIContext } from './context.ts';
import { findMove, intend } from './intent.ts';

export function weightedAI({ weights, maxRepeats, opening }: BehaviourOf<'weighted'>, moves: readonly Move[]): EnemyAI {
  return (context, state, dice) => {
    const fresh = prefer(weights, ({ move }) => repeatsAfter(context, state, move) <= maxRepeats);
    const id = opening && !context.previousIntent ? opening : dice.weighted(fresh, ({ weight }) => weight)?.move;
    const move = findMove(moves, id);
    return { intent: intend(move), state: { ...state, repeats: repeatsAfter(context, state, move.id) } };
  };
}

export function repeatsAfter({ previousIntent }: EnemyAIContext, state: AiState, move: string): number {
  return previousIntent?.move === move ? state.repeats + 1 : 1;
}

/** A limit gives way when it would leave no move at all. */
export function prefer<Option>(options: readonly Option[], isAllowed: (option: Option) => boolean): readonly Option[] {
  const allowed = options.filter(isAllowed);
  return allowed.length > 0 ? allowed : options;
}

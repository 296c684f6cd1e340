import type { BehaviourOf, Move, Stage } from '../content/schemas/enemies.ts';
import type { AiState } from '../state/fighters.ts';
import { type EnemyAI, type EnemyAIContext, FRESH_AI_STATE, hpRatio } from './context.ts';
import { findMove, intend } from './intent.ts';

export function stageOf({ stages }: BehaviourOf<'staged'>, { phase }: AiState): Stage {
  const stage = stages[phase];
  if (!stage) throw new Error(`There is no stage ${phase}`);
  return stage;
}

function hasPassed({ until }: Stage, context: EnemyAIContext, turnsSpent: number): boolean {
  if (!until || turnsSpent === 0) return false;
  return (
    hpRatio(context) <= (until.hpAtMost ?? 0) ||
    (until.alone === true && context.allies === 0) ||
    turnsSpent >= (until.turns ?? Infinity)
  );
}

/** One stage passes at a time, so each is seen for at least a turn. */
export function stagedAI(behaviour: BehaviourOf<'staged'>, moves: readonly Move[]): EnemyAI {
  return (context, before) => {
    const movesOn =
      before.phase < behaviour.stages.length - 1 && hasPassed(stageOf(behaviour, before), context, before.step);
    const state = movesOn ? { ...FRESH_AI_STATE, phase: before.phase + 1 } : before;
    const stage = stageOf(behaviour, state);
    return {
      intent: intend(findMove(moves, stage.cycle[state.step % stage.cycle.length])),
      state: { ...state, step: state.step + 1 },
      entered: state.step === 0 ? stage : undefined,
    };
  };
}

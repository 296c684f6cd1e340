import type { Behaviour, EnemyDef } from '../content/schemas/enemies.ts';
import type { AiState, Reason } from '../state/fighters.ts';
import { DIGS_IN } from './armour-scaling.ts';
import { FRESH_AI_STATE } from './context.ts';
import { HITS_TWICE_AS_HARD } from './enrage.ts';
import { reactionsOf } from './reactions.ts';

/** What a behaviour watches by itself, apart from its reactions. */
export function builtInReasons(ai: Behaviour): readonly Reason[] {
  switch (ai.type) {
    case 'armourScaling':
      return [DIGS_IN];
    case 'enrage':
      return [HITS_TWICE_AS_HARD];
    case 'boss':
      return ai.tellWeights;
    case 'cycle':
    case 'weighted':
    case 'staged':
      return [];
  }
}

/** The tells that an enemy watches just now, and what it would do about each. */
export function watchedBy(enemy: EnemyDef, state: AiState): Reason[] {
  return [...builtInReasons(enemy.ai), ...reactionsOf(enemy, state)].map(({ tell, note }) => ({ tell, note }));
}

/** The same over all of its stages, each tell once. */
export function everWatchedBy(enemy: EnemyDef): Reason[] {
  const stages = enemy.ai.type === 'staged' ? enemy.ai.stages.length : 1;
  const all = Array.from({ length: stages }, (_, phase) => watchedBy(enemy, { ...FRESH_AI_STATE, phase })).flat();
  return all.filter(({ tell }, index) => all.findIndex((other) => other.tell === tell) === index);
}

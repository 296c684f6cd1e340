import type { BattleContext } from '../battle/context.ts';
import type { TellId } from '../content/schemas/primitives.ts';
import { habitToMark } from './battle-view.ts';
import { type Likelihood, likelihoodOf } from './chances.ts';

/** Whether something wins the battle, and what that writes in the File. */
export interface Win {
  readonly wins: Likelihood;
  /** The habit that the win marks, with null for none. There are several only if chance has a say. */
  readonly marks: readonly (TellId | null)[];
}

/** `ends` holds the battle as it would be left, for each way that things could go. */
export function winFrom(ends: readonly BattleContext[]): Win {
  const isWon = ({ battle }: BattleContext): boolean => battle.phase === 'VICTORY';
  return { wins: likelihoodOf(ends.map(isWon)), marks: [...new Set(ends.filter(isWon).map(habitToMark))] };
}

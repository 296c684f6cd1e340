import type { Chooser } from '../common/random.ts';
import type { Effect } from '../content/schemas/effects.ts';
import type { TellId } from '../content/schemas/primitives.ts';
import { isShowing, type Tells } from '../memory/tells.ts';
import type { AiState, EnemyState, Intent } from '../state/fighters.ts';
import type { PlayerMemory } from '../state/memory.ts';

/** All that an AI may know. It is built afresh for each decision. */
export interface EnemyAIContext {
  readonly playerHp: number;
  readonly hp: number;
  readonly maxHp: number;
  readonly attack: number;
  readonly armour: number;
  readonly previousIntent: Intent | null;
  readonly turn: number;
  /** How many other enemies stand in the line. */
  readonly allies: number;
  readonly memory: PlayerMemory;
  readonly tells: Tells;
  /** The habits that it came prepared for. */
  readonly prepared: readonly TellId[];
  /** The tells that this fight has no room to watch. */
  readonly ignored: readonly TellId[];
  /** The player's cards, if it is a rival that plays some. */
  readonly cards?: NonNullable<EnemyState['rival']>['cards'] | undefined;
}

export const hpRatio = ({ hp, maxHp }: EnemyAIContext): number => hp / maxHp;
export const canKillPlayer = ({ attack, playerHp }: EnemyAIContext): boolean => attack >= playerHp;
export const sees = ({ memory, tells }: EnemyAIContext, tell: TellId): boolean => isShowing(tell, memory, tells);

export const FRESH_AI_STATE: AiState = { step: 0, phase: 0, repeats: 0, debuffReadyOn: 0, reactionsReadyOn: [] };

export interface Decision {
  readonly intent: Intent;
  readonly state: AiState;
  /** The phase or stage that began with this decision. */
  readonly entered?: { readonly id: string; readonly name: string; readonly onEnter: readonly Effect[] } | undefined;
}

export type EnemyAI = (context: EnemyAIContext, state: AiState, dice: Chooser) => Decision;

import type { Dice } from '../common/random.ts';
import type { Effect } from '../content/schemas/effects.ts';
import type { PlayerMemory } from '../memory/snapshot.ts';
import { isShowing, type TellId, type TellThresholds } from '../memory/tells.ts';

/** A tell, and what an enemy does about it. */
export interface Reason {
  readonly tell: TellId;
  readonly note: string;
}

export const INTENT_TYPES = ['ATTACK', 'DEFEND', 'BUFF', 'DEBUFF', 'SUMMON', 'WAIT'] as const;
export type IntentType = (typeof INTENT_TYPES)[number];

/** An intent holds the very effects that will run, so what is shown and what is done cannot differ. */
export type Intent = {
  readonly move: string;
  readonly name: string;
  readonly effects: readonly Effect[];
  readonly reason?: Reason;
} & ({ readonly type: 'ATTACK'; readonly multiplier: number } | { readonly type: Exclude<IntentType, 'ATTACK'> });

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
  readonly thresholds: TellThresholds;
}

export const hpRatio = ({ hp, maxHp }: EnemyAIContext): number => hp / maxHp;
export const canKillPlayer = ({ attack, playerHp }: EnemyAIContext): boolean => attack >= playerHp;
export const sees = ({ memory, thresholds }: EnemyAIContext, tell: TellId): boolean =>
  isShowing(tell, memory, thresholds);

/** What one enemy carries from one decision to the next. */
export interface AiState {
  /** Its place in a pattern. */
  readonly step: number;
  /** Its boss phase or stage. */
  readonly phase: number;
  /** How many times running it has chosen its previous move. */
  readonly repeats: number;
  /** The first turn on which a boss may debuff again. */
  readonly debuffReadyOn: number;
  /** The first turn on which each reaction may be used again. */
  readonly reactionsReadyOn: readonly number[];
}

export const FRESH_AI_STATE: AiState = { step: 0, phase: 0, repeats: 0, debuffReadyOn: 0, reactionsReadyOn: [] };

export interface Decision {
  readonly intent: Intent;
  readonly state: AiState;
  /** The phase or stage that began with this decision. */
  readonly entered?: { readonly id: string; readonly name: string; readonly onEnter: readonly Effect[] } | undefined;
}

export type EnemyAI = (context: EnemyAIContext, state: AiState, dice: Dice) => Decision;

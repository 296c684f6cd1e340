import type { AiState, Intent } from '../ai/context.ts';
import type { Frozen } from '../common/frozen.ts';
import type { Stream } from '../common/random.ts';
import type { ChoiceVerb, Effect } from '../content/schemas/effects.ts';
import type { DroidState } from '../droids/combat-task.ts';
import type { Memory } from '../memory/memory.ts';
import type { Origin } from '../state/events.ts';
import type { Phase } from './phases.ts';

export const HAND_LIMIT = 10;
export const LINE_LIMIT = 5;
export const DROID_LIMIT = 3;

/** One copy of a card. `id` names its definition. */
export interface Card {
  readonly uid: number;
  readonly id: string;
  readonly upgraded: boolean;
}

export interface Status {
  readonly id: string;
  readonly stacks: number;
}

export interface Fighter {
  readonly uid: number;
  hp: number;
  maxHp: number;
  block: number;
  armour: number;
  statuses: readonly Status[];
}

export interface Enemy extends Fighter {
  readonly id: string;
  /** Null once it has acted, and for a summon until the next intents are chosen. */
  intent: Intent | null;
  previousIntent: Intent | null;
  ai: AiState;
  stream: Stream;
}

export interface Droid {
  readonly uid: number;
  readonly id: string;
  readonly maxHp: number;
  hp: number;
  state: DroidState;
}

/** Who and what an effect comes from, and whom it was aimed at. */
export interface Cause {
  readonly source: number;
  readonly target: number | null;
  readonly origin: Origin;
  /** How many triggers lie between this and the action that began the chain. */
  readonly depth: number;
  /** Of the status whose trigger this is. */
  readonly stacks?: number;
  /** The size of whatever set the trigger off. */
  readonly amount?: number;
  readonly multiplier?: number;
}

export const PHASE_STEPS = [
  'startBattle',
  'escalate',
  'chooseNextIntent',
  'startPlayerTurn',
  'drawHand',
  'finishCard',
  'endPlayerTurn',
  'tickDroids',
  'discardHand',
  'startEnemyTurn',
  'actNextEnemy',
  'endEnemyTurn',
] as const;
export type PhaseStep = (typeof PHASE_STEPS)[number];

/** The steps of a phase wait in the same queue as effects, so a choice can pause any phase. */
export type Job =
  | { readonly kind: 'effect'; readonly effect: Frozen<Effect>; readonly cause: Cause }
  | { readonly kind: 'droid'; readonly droid: number; readonly depth: number }
  | { readonly kind: 'step'; readonly step: PhaseStep };

export interface PendingChoice {
  readonly verb: ChoiceVerb;
  readonly remaining: number;
  /** Kept over the pause, so that a chain of triggers that asks questions still ends. */
  readonly depth: number;
}

export interface CardInPlay {
  readonly card: Card;
  readonly defended: boolean;
  /** Droids from this uid on were deployed by the card, and do not tick after it. */
  readonly firstNewUid: number;
}

export type BattleTier = 'normal' | 'elite' | 'boss';

export interface Battle {
  readonly kind: 'battle';
  readonly encounter: string;
  readonly tier: BattleTier;
  phase: Phase;
  turn: number;
  energy: number;
  player: Fighter;
  /** The line, front first. */
  enemies: Enemy[];
  /** Enemies that died or fled during this step, whose last triggers may still be in the queue. */
  fallen: readonly Enemy[];
  /** Oldest first. */
  droids: Droid[];
  /** The top card is last. */
  draw: Card[];
  hand: Card[];
  discard: Card[];
  exhausted: readonly Card[];
  powers: readonly Card[];
  inPlay: CardInPlay | null;
  queue: Job[];
  choice: PendingChoice | null;
  memory: Memory;
  bladesThisTurn: number;
  /** What triggers with `every` or `once` have counted, and how many picks have been made in a row. */
  counters: Readonly<Record<string, number>>;
  /** What last took HP from the player. */
  lastHurtBy: string | null;
  stream: Stream;
  nextUid: number;
}

export type BattleState = Frozen<Battle>;

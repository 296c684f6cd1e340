import type { CardType, TellId } from '../content/schemas/primitives.ts';
import type { Opening } from '../content/schemas/reactions.ts';
import type { BattleTier, Origin, PendingChoice, Phase } from './battle.ts';
import type { DeployedDroid, DroidState } from './fighters.ts';
import type { RoomType } from './map.ts';
import type { PlayerMemory } from './memory.ts';
import type { Card } from './primitives.ts';
import type { Gain } from './rooms.ts';

/** The player's uid. Enemies, droids and cards count up from 1. */
export const PLAYER = 0;

/** `ShootUp` and `ShootDown` deal the damage. The rest drive the animation. */
export type DroidSignal =
  | 'walkStart'
  | 'idleStart'
  | 'attackUpStart'
  | 'ShootUp'
  | 'goDownStart'
  | 'attackDownStart'
  | 'ShootDown'
  | 'goUpStart'
  | 'deathStart';

interface Defences {
  readonly block: number;
  readonly armour: number;
}

interface HpLoss {
  readonly source: number;
  readonly target: number;
  readonly origin: Origin;
  readonly hpLost: number;
  readonly hp: number;
}

/** Events carry the values that resulted, so that a log or an animation needs to know no rule. */
export type BattleEvent =
  | { readonly type: 'battleStarted'; readonly encounter: string; readonly tier: BattleTier }
  | { readonly type: 'battleEnded'; readonly won: boolean; readonly memory: PlayerMemory }
  | { readonly type: 'phaseChanged'; readonly from: Phase; readonly to: Phase }
  | { readonly type: 'turnStarted'; readonly turn: number; readonly energy: number }
  | { readonly type: 'turnEnded'; readonly energyUnused: number; readonly atLowHp: boolean }
  | { readonly type: 'cardPlayed'; readonly card: Card; readonly cardType: CardType; readonly energy: number }
  | {
      readonly type: 'cardResolved';
      readonly card: Card;
      readonly defended: boolean;
      readonly recordedAs?: CardType | undefined;
    }
  | { readonly type: 'cardDrawn'; readonly card: Card; readonly extra: boolean }
  | { readonly type: 'cardAdded'; readonly card: Card; readonly pile: 'hand' | 'draw' | 'discard' }
  | { readonly type: 'cardDiscarded' | 'cardExhausted'; readonly card: Card }
  | { readonly type: 'cardPicked'; readonly card: Card; readonly verb: PendingChoice['verb'] }
  | { readonly type: 'optionChosen'; readonly index: number }
  | { readonly type: 'cardsSeen'; readonly cards: readonly Card[] }
  | { readonly type: 'cardChanged' | 'cardReplayed'; readonly card: Card }
  | { readonly type: 'shuffled' }
  | { readonly type: 'energyChanged'; readonly amount: number; readonly energy: number }
  | { readonly type: 'potionUsed'; readonly id: string }
  | ({ readonly type: 'damaged'; readonly amount: number } & HpLoss & Defences)
  | ({ readonly type: 'hpLost' } & HpLoss)
  | { readonly type: 'healed'; readonly target: number; readonly amount: number; readonly hp: number }
  | ({
      readonly type: 'defenceChanged';
      readonly target: number;
      readonly defence: keyof Defences;
      readonly amount: number;
    } & Defences)
  | {
      readonly type: 'statusChanged';
      readonly target: number;
      readonly status: string;
      readonly amount: number;
      readonly stacks: number;
      /** Set when one side puts a debuff on the other. */
      readonly hex: boolean;
    }
  | { readonly type: 'triggered'; readonly holder: number; readonly origin: Origin }
  | { readonly type: 'enemyActed'; readonly enemy: number; readonly move: string; readonly name: string }
  | { readonly type: 'tellNoticed'; readonly enemy: number; readonly tell: TellId; readonly note: string }
  | { readonly type: 'enemyPrepared'; readonly enemy: number; readonly tell: TellId }
  | { readonly type: 'wrongFooted'; readonly enemy: number; readonly opening: Opening['type']; readonly dared?: true }
  | { readonly type: 'cardPocketed'; readonly enemy: number; readonly card: Card }
  | {
      readonly type: 'stageEntered';
      readonly enemy: number;
      readonly id: string;
      readonly stage: string;
      readonly name: string;
    }
  | { readonly type: 'enemySummoned' | 'enemyDied' | 'enemyFled'; readonly enemy: number; readonly id: string }
  | {
      readonly type: 'enemyMoved';
      readonly enemy: number;
      readonly teleported: boolean;
      readonly line: readonly number[];
    }
  | { readonly type: 'droidDeployed'; readonly droid: number; readonly id: string; readonly hp: number }
  | { readonly type: 'droidActed'; readonly droid: number; readonly signal: DroidSignal; readonly state: DroidState }
  | { readonly type: 'droidWorked'; readonly droid: number; readonly task: 'repair' | 'support' }
  | { readonly type: 'droidHpChanged'; readonly droid: number; readonly amount: number; readonly hp: number }
  | {
      readonly type: 'droidChanged';
      readonly droid: number;
      readonly how: 'refitted' | 'rebuilt' | 'cued';
      readonly now: DeployedDroid;
    }
  | { readonly type: 'droidMissed'; readonly droid: number }
  | { readonly type: 'droidRemoved'; readonly droid: number };

export type RunEvent =
  | { readonly type: 'dungeonEntered'; readonly dungeon: string }
  | { readonly type: 'dungeonCleared'; readonly dungeon: string; readonly elapsedMs: number }
  | { readonly type: 'roomEntered'; readonly node: number; readonly roomType: RoomType }
  | { readonly type: 'roomLeft'; readonly node: number; readonly success: boolean }
  | { readonly type: 'rivalBeaten'; readonly rival: string; readonly rank: number }
  | { readonly type: 'runEnded'; readonly outcome: 'victory' | 'defeat' };

export type GameEvent = BattleEvent | Gain | RunEvent;
export type EventOf<Type extends GameEvent['type']> = GameEvent & { readonly type: Type };

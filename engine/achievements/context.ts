import type { Challenge, Trick } from '../content/schemas/achievements.ts';
import type { TellId } from '../content/schemas/primitives.ts';
import type { Opening } from '../content/schemas/reactions.ts';
import type { Revenge } from '../content/schemas/rivals.ts';
import type { BattleTier } from '../state/battle.ts';
import type { PlayerMemory } from '../state/memory.ts';
import type { Compendium } from '../state/profile.ts';

export interface RunWon {
  readonly type: 'runWon';
  readonly character: string;
  readonly notoriety: number;
  readonly cards: number;
  readonly gold: number;
  readonly hp: number;
  readonly known: readonly TellId[];
}

/** One fact about play. It is all that an achievement ever learns of the game. */
export type AchievementContext =
  | { readonly type: 'dungeonReached'; readonly dungeon: string }
  | { readonly type: 'dungeonCleared'; readonly dungeon: string; readonly elapsedMs: number }
  | { readonly type: 'enemyKilled'; readonly enemy: string }
  | { readonly type: 'playerHurt' }
  | { readonly type: 'goldPickedUp'; readonly amount: number }
  | { readonly type: 'potionUsed' }
  | { readonly type: 'finalMemory'; readonly memory: PlayerMemory }
  | {
      readonly type: 'battleWon';
      readonly tier: BattleTier;
      readonly tellsNoticed: number;
      readonly wrongFooted: number;
    }
  | { readonly type: 'tellNoticed'; readonly tell: TellId }
  | { readonly type: 'tellBlinded' }
  | { readonly type: 'wrongFooted'; readonly opening: Opening['type'] }
  | { readonly type: 'trick'; readonly trick: Trick; readonly size: number }
  | { readonly type: 'becameKnown'; readonly tell: TellId }
  | { readonly type: 'reputationGained'; readonly reputation: string }
  | { readonly type: 'cardStamped'; readonly stamp: string }
  | { readonly type: 'marksStruck'; readonly amount: number }
  | { readonly type: 'rivalBeaten'; readonly rank: number; readonly how?: Revenge | undefined }
  | RunWon
  /** Lost or abandoned. */
  | { readonly type: 'runLost' }
  | { readonly type: 'runScored'; readonly score: number }
  | { readonly type: 'dailyEnded'; readonly won: boolean }
  | { readonly type: 'shelfFilled'; readonly shelf: keyof Compendium; readonly count: number }
  | { readonly type: 'threadsEnded'; readonly count: number }
  | { readonly type: 'trialPassed'; readonly achievement: string }
  | { readonly type: 'challengeMet'; readonly challenge: Challenge };

import { entryId } from '../content/content.ts';
import type { AchievementDef } from '../content/schemas/achievements.ts';
import type { Progress } from '../state/profile.ts';
import type { AchievementContext } from './context.ts';

/** Returns `progress` itself for a fact that is not about this achievement. */
export function offer(def: AchievementDef, progress: Progress, fact: AchievementContext): Progress {
  const add = (amount: number): Progress => ({ ...progress, count: progress.count + amount });
  const collect = (wanted: readonly string[], item: string): Progress =>
    wanted.includes(item) && !progress.collected.includes(item)
      ? { ...progress, collected: [...progress.collected, item] }
      : progress;

  switch (def.type) {
    case 'dungeonReached':
      return fact.type === 'dungeonReached' && fact.dungeon === def.dungeonId ? add(1) : progress;
    case 'dungeonClear':
      return fact.type === 'dungeonCleared' && fact.dungeon === def.dungeonId ? add(1) : progress;
    case 'speedRun':
      if (fact.type !== 'dungeonCleared' || fact.dungeon !== def.dungeonId) return progress;
      return { ...progress, bestMs: Math.min(fact.elapsedMs, progress.bestMs ?? Infinity) };
    case 'enemyKillCount':
      return fact.type === 'enemyKilled' && fact.enemy === (def.enemyType ?? fact.enemy) ? add(1) : progress;
    case 'killStreak':
      if (fact.type === 'playerHurt' && progress.count > 0) return { ...progress, count: 0 };
      return fact.type === 'enemyKilled' ? add(1) : progress;
    case 'gold':
      return fact.type === 'goldPickedUp' ? add(1) : progress;
    case 'goldTotal':
      return fact.type === 'goldPickedUp' ? add(fact.amount) : progress;
    case 'enemySet':
      return fact.type === 'enemyKilled' ? collect(def.enemyTypes, fact.enemy) : progress;
    case 'potionUsed':
      return fact.type === 'potionUsed' ? add(1) : progress;
    case 'cardsPlayed':
      if (fact.type !== 'finalMemory') return progress;
      return add(fact.memory[def.cardType === 'ATTACK' ? 'attackCardsPlayed' : 'skillCardsPlayed'] ?? 0);
    case 'snake':
    case 'finalBoss':
      return fact.type === 'challengeMet' && fact.challenge === def.bossAchievementId ? add(1) : progress;
    case 'challenge':
      return fact.type === 'trialPassed' && fact.achievement === entryId(def) ? add(1) : progress;
    case 'unreadWin':
      if (fact.type !== 'battleWon' || fact.tellsNoticed > 0) return progress;
      return fact.tier === (def.tier ?? fact.tier) ? add(1) : progress;
    case 'readWin':
      if (fact.type !== 'battleWon') return progress;
      return { ...progress, count: Math.max(progress.count, fact.tellsNoticed) };
    case 'tellBlinded':
      return fact.type === 'tellBlinded' ? add(1) : progress;
    case 'tellSet':
      return fact.type === 'tellNoticed' ? collect(def.tells, fact.tell) : progress;
    case 'wrongFoot':
      return fact.type === 'wrongFooted' && fact.opening === (def.by ?? fact.opening) ? add(1) : progress;
    case 'wrongFootWin':
      return fact.type === 'battleWon' && fact.wrongFooted > progress.count
        ? { ...progress, count: fact.wrongFooted }
        : progress;
    case 'knownSet':
      return fact.type === 'becameKnown' ? collect([fact.tell], fact.tell) : progress;
    case 'marksStruck':
      return fact.type === 'marksStruck' ? add(fact.amount) : progress;
    case 'rivalBeaten':
      return fact.type === 'rivalBeaten' && fact.rank >= (def.rank ?? 1) ? add(1) : progress;
  }
}

/** The achievement is earned once `value` reaches `needed`. */
export interface Score {
  readonly value: number;
  readonly needed: number;
}

export function scoreOf(def: AchievementDef, { count, collected, bestMs }: Progress): Score {
  const setScore = (wanted: readonly string[]): Score => ({
    value: collected.filter((item) => wanted.includes(item)).length,
    needed: new Set(wanted).size,
  });
  if (def.type === 'speedRun') return { value: bestMs === null ? 0 : (def.maxSeconds * 1000) / bestMs, needed: 1 };
  if (def.type === 'enemySet') return setScore(def.enemyTypes);
  if (def.type === 'tellSet') return setScore(def.tells);
  if (def.type === 'knownSet') return { value: collected.length, needed: def.target };
  if (def.type === 'readWin') return { value: count, needed: def.tellsNoticed };
  return { value: count, needed: 'target' in def ? def.target : 1 };
}

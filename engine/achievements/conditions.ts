import { entryId } from '../content/content.ts';
import type { AchievementDef } from '../content/schemas/achievements.ts';
import type { Progress } from '../state/profile.ts';
import type { AchievementContext, RunWon } from './context.ts';

function isWinMeant(def: Extract<AchievementDef, { type: 'runsWon' }>, win: RunWon): boolean {
  return (
    win.character === (def.character ?? win.character) &&
    win.notoriety >= (def.notoriety ?? 0) &&
    win.cards >= (def.cardsAtLeast ?? 0) &&
    win.cards <= (def.cardsAtMost ?? Infinity) &&
    win.gold >= (def.goldAtLeast ?? 0) &&
    win.hp <= (def.hpAtMost ?? Infinity) &&
    win.known.length <= (def.knownAtMost ?? Infinity)
  );
}

/** Returns `progress` itself for a fact that is not about this achievement. */
export function offer(def: AchievementDef, progress: Progress, fact: AchievementContext): Progress {
  const add = (amount: number): Progress => ({ ...progress, count: progress.count + amount });
  const best = (count: number): Progress => (count > progress.count ? { ...progress, count } : progress);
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
      return fact.type === 'battleWon' ? best(fact.tellsNoticed) : progress;
    case 'tellBlinded':
      return fact.type === 'tellBlinded' ? add(1) : progress;
    case 'tellSet':
      return fact.type === 'tellNoticed' ? collect(def.tells, fact.tell) : progress;
    case 'wrongFoot':
      return fact.type === 'wrongFooted' && fact.opening === (def.by ?? fact.opening) ? add(1) : progress;
    case 'wrongFootWin':
      return fact.type === 'battleWon' ? best(fact.wrongFooted) : progress;
    case 'trick':
      if (fact.type !== 'trick' || fact.trick !== def.trick) return progress;
      return def.trick === 'chain' ? best(fact.size) : add(fact.size);
    case 'knownSet':
      return fact.type === 'becameKnown' ? collect([fact.tell], fact.tell) : progress;
    case 'reputationSet':
      return fact.type === 'reputationGained' ? collect([fact.reputation], fact.reputation) : progress;
    case 'stampSet':
      return fact.type === 'cardStamped' ? collect([fact.stamp], fact.stamp) : progress;
    case 'marksStruck':
      return fact.type === 'marksStruck' ? add(fact.amount) : progress;
    case 'rivalBeaten':
      return fact.type === 'rivalBeaten' && fact.rank >= (def.rank ?? 1) && (!def.how || def.how === fact.how)
        ? add(1)
        : progress;
    case 'runsWon':
      return fact.type === 'runWon' && isWinMeant(def, fact) ? add(1) : progress;
    case 'winSet': {
      if (fact.type !== 'runWon' || fact.notoriety < (def.notoriety ?? 0)) return progress;
      const items = def.across === 'characters' ? [fact.character] : fact.known;
      return { ...progress, collected: [...new Set([...progress.collected, ...items])] };
    }
    case 'winStreak':
      if (fact.type === 'runLost' && progress.count > 0) return { ...progress, count: 0 };
      return fact.type === 'runWon' ? add(1) : progress;
    case 'score':
      return fact.type === 'runScored' ? best(fact.score) : progress;
    case 'dailies':
      return fact.type === 'dailyEnded' && (fact.won || !def.won) ? add(1) : progress;
    case 'threadsEnded':
      return fact.type === 'threadsEnded' ? best(fact.count) : progress;
    case 'collection':
      return fact.type === 'shelfFilled' && fact.shelf === def.shelf ? best(fact.count) : progress;
  }
}

/** The achievement is earned once `value` reaches `needed`. */
interface Tally {
  readonly value: number;
  readonly needed: number;
}

export function tallyOf(def: AchievementDef, { count, collected, bestMs }: Progress): Tally {
  const setTally = (wanted: readonly string[]): Tally => ({
    value: collected.filter((item) => wanted.includes(item)).length,
    needed: new Set(wanted).size,
  });
  if (def.type === 'speedRun') return { value: bestMs === null ? 0 : (def.maxSeconds * 1000) / bestMs, needed: 1 };
  if (def.type === 'enemySet') return setTally(def.enemyTypes);
  if (def.type === 'tellSet') return setTally(def.tells);
  if (def.type === 'knownSet' || def.type === 'reputationSet' || def.type === 'stampSet' || def.type === 'winSet')
    return { value: collected.length, needed: def.target };
  if (def.type === 'readWin') return { value: count, needed: def.tellsNoticed };
  return { value: count, needed: 'target' in def ? def.target : 1 };
}

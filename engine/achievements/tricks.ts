import type { Trick } from '../content/schemas/achievements.ts';
import { type GameEvent, PLAYER } from '../state/events.ts';
import type { Scene } from './challenges.ts';
import type { AchievementContext } from './context.ts';

const trick = (name: Trick, size: number): AchievementContext => ({ type: 'trick', trick: name, size });

const isFriendlyKill = (event: GameEvent): boolean =>
  event.type === 'damaged' &&
  event.hp === 0 &&
  ![PLAYER, event.source].includes(event.target) &&
  event.source !== PLAYER;

/** What one action did with a bent memory. A chain may have begun earlier in the turn. */
export function tricksIn({ battle }: Scene, events: readonly GameEvent[]): AchievementContext[] {
  const facts: AchievementContext[] = [];
  let chain = battle?.counters.wrongFootings ?? 0;
  for (const event of events) {
    if (event.type === 'turnStarted') chain = 0;
    else if (event.type === 'wrongFooted' && ++chain > 1) facts.push(trick('chain', chain));
    else if (event.type === 'metersSet' && event.to === 'empty') facts.push(trick('metersEmptied', 1));
    else if (isFriendlyKill(event)) facts.push(trick('friendlyFire', 1));
  }
  return facts;
}

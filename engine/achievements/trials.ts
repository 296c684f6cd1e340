import { memoize } from '../common/helpers.ts';
import { type Content, lookUp } from '../content/content.ts';
import type { Moment } from '../content/schemas/achievements.ts';
import type { Enemy } from '../state/drafts.ts';
import { type GameEvent, PLAYER } from '../state/events.ts';
import type { Attempt, Trial } from '../state/profile.ts';
import type { Scene } from './challenges.ts';

const challengesIn = memoize((content: Content) =>
  [...content.achievements].flatMap(([id, def]) => (def.type === 'challenge' ? [[id, def] as const] : [])),
);

const challengedIn = memoize((content: Content) => new Set(challengesIn(content).map(([, { enemy }]) => enemy)));

/** An enemy whose first stage has not been announced is in its first phase. */
const FIRST_STAGE = 'phase-1';

function isCard(content: Content, id: string, { card, cardType, tag }: Moment & { on: `card${string}` }): boolean {
  const { type, tags } = lookUp(content.cards, id);
  return id === (card ?? id) && type === (cardType ?? type) && (!tag || tags.includes(tag));
}

/** `foes` holds the uids of the challenge's enemy. */
function happens(content: Content, moment: Moment, event: GameEvent, foes: readonly number[]): boolean {
  const isOfFoe = 'enemy' in event && foes.includes(event.enemy);
  const blow = event.type === 'damaged' || event.type === 'hpLost' ? event : null;
  switch (moment.on) {
    case 'won':
      return event.type === 'battleEnded' && event.won;
    case 'stagePassed':
      return event.type === 'stageEntered' && isOfFoe && event.stage !== firstStageOf(content, event.id);
    case 'turnEnded':
    case 'potionUsed':
      return event.type === moment.on;
    case 'wrongFooted':
    case 'evidenceStruck':
      return event.type === moment.on && isOfFoe;
    case 'cardPlayed':
      return event.type === 'cardPlayed' && isCard(content, event.card.id, moment);
    case 'cardHit':
      if (blow?.origin.kind !== 'card' || !foes.includes(blow.target)) return false;
      return blow.hpLost >= (moment.atLeast ?? 0) && isCard(content, blow.origin.id, moment);
    case 'moveUsed':
      return event.type === 'enemyActed' && isOfFoe && event.move === (moment.move ?? event.move);
    case 'hurt':
      if (blow?.target !== PLAYER || blow.hpLost === 0) return false;
      return (
        !moment.move || (foes.includes(blow.source) && blow.origin.kind === 'move' && blow.origin.id === moment.move)
      );
    case 'tellNoticed':
      return event.type === 'tellNoticed' && isOfFoe && event.tell === (moment.tell ?? event.tell);
    case 'statusGained':
      if (event.type !== 'statusChanged' || !foes.includes(event.target)) return false;
      return event.status === moment.status && event.amount > 0;
  }
}

function firstStageOf({ enemies }: Content, enemy: string): string | undefined {
  const { ai } = lookUp(enemies, enemy);
  return ai.type === 'staged' ? ai.stages[0]?.id : FIRST_STAGE;
}

/** Those who stand, and the one that the event is about, who may have just fallen. */
function enemiesAt(event: GameEvent, { battle }: Scene): readonly Pick<Enemy, 'id' | 'uid'>[] {
  const standing = battle?.enemies ?? [];
  return 'enemy' in event && 'id' in event ? [...standing, { id: event.id, uid: event.enemy }] : standing;
}

/** Follows one event, for each challenge that content states. `attempt` is as it stood before the event. */
export function followTrials(attempt: Attempt, event: GameEvent, scene: Scene): { trials: Trial[]; passed: string[] } {
  const { content } = scene;
  const trials: Trial[] = [];
  const passed: string[] = [];
  const enemies = enemiesAt(event, scene);
  if (!attempt.trials?.length && !enemies.some(({ id }) => challengedIn(content).has(id))) return { trials, passed };
  for (const [achievement, def] of challengesIn(content)) {
    const foes = enemies.filter(({ id }) => id === def.enemy).map(({ uid }) => uid);
    const before = attempt.trials?.find((it) => it.achievement === achievement);
    if (!before && foes.length === 0) continue;
    const stage = attempt.bosses.find(({ id }) => id === def.enemy)?.stage ?? firstStageOf(content, def.enemy);
    const moments = [def.met, ...(def.missed ?? [])];
    const counts = moments.map((moment, index) => {
      const isCounted = stage === (def.stage ?? stage) && happens(content, moment, event, foes);
      return (before?.counts[index] ?? 0) + Number(isCounted);
    });
    const [isMet, ...misses] = moments.map((it, index) => (counts[index] ?? 0) >= (('times' in it && it.times) || 1));
    if (isMet && !misses.includes(true) && counts[0] !== before?.counts[0]) passed.push(achievement);
    trials.push({ achievement, counts });
  }
  return { trials, passed };
}

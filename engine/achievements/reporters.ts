import { tellsIn } from '../battle/context.ts';
import { watching } from '../battle/watching.ts';
import { type Content, lookUp } from '../content/content.ts';
import { isShowing } from '../memory/tells.ts';
import { fileOf } from '../run/file.ts';
import { DEFAULT_CHARACTER } from '../run/rules.ts';
import { type EventOf, type GameEvent, PLAYER } from '../state/events.ts';
import type { Attempt } from '../state/profile.ts';
import type { RunState } from '../state/run.ts';
import { runScore } from '../view/score.ts';
import { followBoss, type Scene } from './challenges.ts';
import type { AchievementContext } from './context.ts';
import { followTrials } from './trials.ts';
import { tricksIn } from './tricks.ts';

export interface Report {
  readonly attempt: Attempt | null;
  readonly facts: readonly AchievementContext[];
}

/** Turns the events of one action into facts. `before` is the run that it was taken in, or null at a run's start. */
export function report(
  content: Content,
  before: RunState | null,
  earlier: Attempt | null,
  events: readonly GameEvent[],
): Report {
  const scene: Scene = { content, battle: before?.encounter?.kind === 'battle' ? before.encounter : null };
  const facts: AchievementContext[] = [];
  let attempt = earlier;
  for (const event of events) {
    const fact = factOf(event, scene, before);
    if (fact) facts.push(fact);
    if (event.type === 'battleStarted') attempt = { tier: event.tier, tellsNoticed: 0, bosses: [] };
    else if (attempt) attempt = followBattle(attempt, event, scene, facts);
  }
  facts.push(...tricksIn(scene, events));
  return { attempt, facts };
}

/** The facts of a run that has just ended. A practice battle has no map, and is no run. */
export function reportEnding(content: Content, run: RunState): AchievementContext[] {
  if (!run.ending || run.map.nodes.length === 0) return [];
  const { character = DEFAULT_CHARACTER, deck, gold, hp, rules } = run;
  const won = { character, notoriety: rules.notoriety ?? 0, cards: deck.length, gold, hp, known: fileOf(run).known };
  return [
    run.ending.outcome === 'victory' ? { type: 'runWon', ...won } : { type: 'runLost' },
    { type: 'runScored', score: runScore(content, run)?.total ?? 0 },
  ];
}

function factOf(event: GameEvent, scene: Scene, before: RunState | null): AchievementContext | null {
  switch (event.type) {
    case 'dungeonEntered':
      return { type: 'dungeonReached', dungeon: event.dungeon };
    case 'dungeonCleared':
      return event;
    case 'enemyDied':
      return { type: 'enemyKilled', enemy: event.id };
    case 'damaged':
    case 'hpLost':
      return event.target === PLAYER && event.hpLost > 0 ? { type: 'playerHurt' } : null;
    case 'hpChanged':
      return event.amount < 0 ? { type: 'playerHurt' } : null;
    case 'maxHpChanged':
      return event.amount < 0 && before && event.maxHp < before.hp ? { type: 'playerHurt' } : null;
    case 'goldChanged':
      return event.amount > 0 ? { type: 'goldPickedUp', amount: event.amount } : null;
    case 'potionUsed':
      return { type: 'potionUsed' };
    case 'battleEnded':
      return { type: 'finalMemory', memory: event.memory };
    case 'tellNoticed':
      return { type: 'tellNoticed', tell: event.tell };
    case 'wrongFooted':
      return { type: 'wrongFooted', opening: event.opening };
    case 'habitKnown':
      return { type: 'becameKnown', tell: event.tell };
    case 'reputationGained':
      return { type: 'reputationGained', reputation: event.reputation };
    case 'perkDeepened':
    case 'coverBlown':
      return { type: 'trick', trick: event.type, size: 1 };
    case 'cardStamped':
      return { type: 'cardStamped', stamp: event.card.stamp ?? '' };
    case 'marksChanged':
      return event.amount < 0 ? { type: 'marksStruck', amount: -event.amount } : null;
    case 'rivalBeaten':
      return { type: 'rivalBeaten', rank: event.rank, how: event.how };
    case 'statusChanged':
      return before && blindsAWatcher(event, scene, before) ? { type: 'tellBlinded' } : null;
    default:
      return null;
  }
}

function blindsAWatcher(event: EventOf<'statusChanged'>, { content, battle }: Scene, run: RunState): boolean {
  const enemy = battle?.enemies.find(({ uid }) => uid === event.target);
  const isNew = event.amount === event.stacks;
  if (!battle || !enemy || !isNew || !lookUp(content.statuses, event.status).modifiers.blind) return false;
  const watched = watching({ content, run }, battle.enemies, enemy);
  return watched.some(({ tell }) => isShowing(tell, battle.memory.snapshot, tellsIn({ content, run })));
}

function followBattle(attempt: Attempt, event: GameEvent, scene: Scene, facts: AchievementContext[]): Attempt | null {
  const { tier, tellsNoticed, wrongFooted = 0 } = attempt;
  const bosses = attempt.bosses.map((before) => {
    const [boss, challenge] = followBoss(before, event, scene);
    if (challenge) facts.push({ type: 'challengeMet', challenge });
    return boss;
  });
  const { trials, passed } = followTrials(attempt, event, scene);
  for (const achievement of passed) facts.push({ type: 'trialPassed', achievement });
  if (event.type === 'battleEnded') {
    if (event.won) facts.push({ type: 'battleWon', tier, tellsNoticed, wrongFooted });
    return null;
  }
  if (event.type === 'stageEntered' && !bosses.some(({ uid }) => uid === event.enemy)) {
    bosses.push({ uid: event.enemy, id: event.id, stage: event.stage, isExposed: false, boltsInARow: 0, settled: [] });
  }
  return {
    tier,
    tellsNoticed: tellsNoticed + Number(event.type === 'tellNoticed'),
    wrongFooted: wrongFooted + Number(event.type === 'wrongFooted'),
    bosses,
    ...(trials.length > 0 && { trials }),
  };
}

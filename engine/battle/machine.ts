import type { Job, Phase, PhaseStep } from '../state/battle.ts';
import { type BattleDraft, changePhase, emit, enqueue } from './context.ts';
import { tickDroid } from './droid-tick.ts';
import { runEffect } from './effects.ts';
import { actNextEnemy, chooseNextIntent, escalate } from './enemy-turn.ts';
import { holds } from './measures.ts';
import { changeAfter, isOver, phaseChange } from './phases.ts';
import { discardHand, drawHand, endPlayerTurn, finishCard, startPlayerTurn } from './player-turn.ts';
import { announceBends } from './relic-signs.ts';
import { queueDroidTicks } from './squad.ts';
import { fire, fireForAll } from './triggers.ts';
import { beginTurn, finishTurn } from './turns.ts';

function runStep(fight: BattleDraft, step: PhaseStep): void {
  switch (step) {
    case 'startBattle':
      announceBends(fight);
      fireForAll(fight, 'battleStart');
      return;
    case 'escalate':
      escalate(fight);
      return;
    case 'chooseNextIntent':
      chooseNextIntent(fight);
      return;
    case 'startPlayerTurn':
      startPlayerTurn(fight);
      return;
    case 'drawHand':
      drawHand(fight);
      return;
    case 'finishCard':
      finishCard(fight);
      return;
    case 'endPlayerTurn':
      endPlayerTurn(fight);
      return;
    case 'tickDroids':
      queueDroidTicks(fight, fight.battle.nextUid);
      return;
    case 'discardHand':
      discardHand(fight);
      return;
    case 'startEnemyTurn':
      for (const enemy of fight.battle.enemies) beginTurn(fight, enemy);
      return;
    case 'actNextEnemy':
      actNextEnemy(fight);
      return;
    case 'endEnemyTurn':
      for (const enemy of fight.battle.enemies) finishTurn(fight, enemy);
      return;
    default:
      step satisfies never;
  }
}

/** Triggers are limited in depth. This limits how wide they can fan out. */
const MAX_EFFECTS_PER_ACTION = 2000;

export function queueJobs({ battle }: BattleDraft, jobs: readonly Job[]): void {
  for (const job of jobs) battle.queue.push(job);
}

/** In place, since splicing them out would be near a tenth of the reducer's time. */
function reverseFrom(jobs: Job[], start: number): void {
  for (let low = start, high = jobs.length - 1; low < high; low++, high--) {
    const held = jobs[low] as Job;
    jobs[low] = jobs[high] as Job;
    jobs[high] = held;
  }
}

/** Runs the battle until it needs the player or is over. A rehearsal can also stop it as a phase begins. */
export function advance(fight: BattleDraft, pauseAt?: Phase): void {
  const { battle } = fight;
  // Meanwhile the queue is a stack, with the next job last, so that what a job queues runs before all that was waiting.
  let stacked = 0;
  let effectsLeft = MAX_EFFECTS_PER_ACTION;
  let firedBattleWon = false;
  for (;;) {
    const stack = battle.queue;
    reverseFrom(stack, stacked);
    if (battle.choice !== null || isOver(battle.phase) || (pauseAt !== undefined && battle.phase === pauseAt)) break;
    const job = stack.pop();
    stacked = stack.length;
    // Effects finish before anyone wins, which is how both sides can fall to one blow.
    if (job !== undefined && job.kind !== 'step') {
      if (effectsLeft-- > 0 && stacked + 1 < MAX_EFFECTS_PER_ACTION) runJob(fight, job);
      else {
        battle.queue = stack.filter(({ kind }) => kind === 'step');
        stacked = battle.queue.length;
      }
    } else if (battle.player.hp === 0 || battle.enemies.length === 0) {
      battle.queue = [];
      stacked = 0;
      firedBattleWon = windDown(fight, firedBattleWon);
    } else if (job !== undefined) {
      fight.depth = 0;
      if (battle.fallen.length > 0) battle.fallen = [];
      runStep(fight, job.step);
    } else {
      const next = changeAfter(battle.phase);
      if (next === undefined) break;
      changePhase(fight, next);
      if (next.jobs.length === 0) break;
      queueJobs(fight, next.jobs);
    }
  }
  battle.queue.reverse();
}

/** Whatever `work` queues goes ahead of what was already waiting. */
export function queueFirst(fight: BattleDraft, work: () => void): void {
  const { battle } = fight;
  const waiting = battle.queue;
  battle.queue = [];
  work();
  battle.queue = battle.queue.length > 0 ? battle.queue.concat(waiting) : waiting;
}

function runJob(fight: BattleDraft, job: Exclude<Job, { kind: 'step' }>): void {
  switch (job.kind) {
    case 'effect':
      fight.depth = job.cause.depth;
      runEffect(fight, job.effect, job.cause);
      return;
    case 'group':
      if (holds(fight, job.cause, job.if)) enqueue(fight, job.effects, job.cause);
      return;
    case 'droid':
      fight.depth = job.depth;
      tickDroid(fight, job.droid);
      return;
    default:
      job satisfies never;
  }
}

/** Takes one step towards the end of a decided battle, and says whether `battleWon` has been fired. */
function windDown(fight: BattleDraft, firedBattleWon: boolean): boolean {
  const { battle } = fight;
  const won = battle.player.hp > 0;
  fight.depth = 0;
  if (battle.inPlay) {
    finishCard(fight);
    return firedBattleWon;
  }
  if (won && !firedBattleWon) {
    fire(fight, 'battleWon', battle.player);
    return true;
  }
  changePhase(fight, phaseChange(battle.phase, won ? 'VICTORY' : 'DEFEAT'));
  emit(fight, { type: 'battleEnded', won, memory: battle.memory.snapshot });
  return true;
}

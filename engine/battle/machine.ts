import type { Job, Phase, PhaseStep } from '../state/battle.ts';
import { type BattleDraft, changePhase, emit, enqueue } from './context.ts';
import { tickDroid } from './droid-tick.ts';
import { runEffect } from './effects.ts';
import { actNextEnemy, chooseNextIntent, escalate } from './enemy-turn.ts';
import { holds } from './measures.ts';
import { isOver, phaseAfter } from './phases.ts';
import { discardHand, drawHand, endPlayerTurn, finishCard, startPlayerTurn } from './player-turn.ts';
import { queueDroidTicks } from './squad.ts';
import { fire, fireForAll } from './triggers.ts';
import { beginTurn, finishTurn } from './turns.ts';

const steps = (...names: PhaseStep[]): Job[] => names.map((step) => ({ kind: 'step', step }));

const JOBS_BY_PHASE: ReadonlyMap<Phase, readonly Job[]> = new Map([
  ['SETUP', steps('startBattle')],
  ['REVEAL_INTENTS', steps('escalate', 'chooseNextIntent')],
  ['PLAYER_START', steps('startPlayerTurn', 'drawHand')],
  ['CARD_RESOLVING', steps('finishCard')],
  ['PLAYER_END', steps('endPlayerTurn', 'tickDroids', 'discardHand')],
  ['ENEMY_TURN', steps('startEnemyTurn', 'actNextEnemy', 'endEnemyTurn')],
]);

function runStep(fight: BattleDraft, step: PhaseStep): void {
  switch (step) {
    case 'startBattle':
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

export function queueSteps({ battle }: BattleDraft): void {
  const jobs = JOBS_BY_PHASE.get(battle.phase);
  if (jobs) for (const job of jobs) battle.queue.push(job);
}

export function enterPhase(fight: BattleDraft, phase: Phase): void {
  changePhase(fight, phase);
  queueSteps(fight);
}

/** Runs the battle until it needs the player or is over. A rehearsal can also stop it as a phase begins. */
export function advance(fight: BattleDraft, pauseAt?: Phase): void {
  const { battle } = fight;
  // A stack, so that what a job queues runs before all that was already waiting.
  let waiting: Job[] = [];
  let effectsLeft = MAX_EFFECTS_PER_ACTION;
  let firedBattleWon = false;
  while (!battle.choice && !isOver(battle.phase) && battle.phase !== pauseAt) {
    for (let queued = battle.queue.pop(); queued; queued = battle.queue.pop()) waiting.push(queued);
    const job = waiting.pop();
    // Effects finish before anyone wins, which is how both sides can fall to one blow.
    if (job && job.kind !== 'step') {
      if (effectsLeft-- > 0 && waiting.length + 1 < MAX_EFFECTS_PER_ACTION) runJob(fight, job);
      else waiting = waiting.filter(({ kind }) => kind === 'step');
    } else if (battle.player.hp === 0 || battle.enemies.length === 0) {
      waiting = [];
      firedBattleWon = windDown(fight, firedBattleWon);
    } else if (job) {
      runJob(fight, job);
    } else {
      const next = phaseAfter(battle.phase);
      if (!next) break;
      enterPhase(fight, next);
    }
  }
  for (let job = waiting.pop(); job; job = waiting.pop()) battle.queue.push(job);
}

/** Whatever `work` queues goes ahead of what was already waiting. */
export function queueFirst(fight: BattleDraft, work: () => void): void {
  const { battle } = fight;
  const waiting = battle.queue;
  battle.queue = [];
  work();
  battle.queue = battle.queue.length > 0 ? battle.queue.concat(waiting) : waiting;
}

function runJob(fight: BattleDraft, job: Job): void {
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
    case 'step':
      fight.depth = 0;
      if (fight.battle.fallen.length > 0) fight.battle.fallen = [];
      runStep(fight, job.step);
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
  changePhase(fight, won ? 'VICTORY' : 'DEFEAT');
  emit(fight, { type: 'battleEnded', won, memory: battle.memory.snapshot });
  return true;
}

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

const STEPS_BY_PHASE: Readonly<Record<Phase, readonly PhaseStep[]>> = {
  SETUP: ['startBattle'],
  REVEAL_INTENTS: ['escalate', 'chooseNextIntent'],
  PLAYER_START: ['startPlayerTurn', 'drawHand'],
  PLAYER_TURN: [],
  CARD_RESOLVING: ['finishCard'],
  PLAYER_END: ['endPlayerTurn', 'tickDroids', 'discardHand'],
  ENEMY_TURN: ['startEnemyTurn', 'actNextEnemy', 'endEnemyTurn'],
  VICTORY: [],
  DEFEAT: [],
};

const STEP_RULES: Readonly<Record<PhaseStep, (fight: BattleDraft) => void>> = {
  startBattle: (fight) => fireForAll(fight, 'battleStart'),
  escalate,
  chooseNextIntent,
  startPlayerTurn,
  drawHand,
  finishCard,
  endPlayerTurn,
  tickDroids: (fight) => queueDroidTicks(fight, fight.battle.nextUid),
  discardHand,
  startEnemyTurn: (fight) => {
    for (const enemy of fight.battle.enemies) beginTurn(fight, enemy);
  },
  actNextEnemy,
  endEnemyTurn: (fight) => {
    for (const enemy of fight.battle.enemies) finishTurn(fight, enemy);
  },
};

/** Triggers are limited in depth. This limits how wide they can fan out. */
const MAX_EFFECTS_PER_ACTION = 2000;

export function queueSteps({ battle }: BattleDraft): void {
  for (const step of STEPS_BY_PHASE[battle.phase]) battle.queue.push({ kind: 'step', step });
}

export function enterPhase(fight: BattleDraft, phase: Phase): void {
  changePhase(fight, phase);
  queueSteps(fight);
}

/** Runs the battle until it needs the player or is over. A rehearsal can also stop it as a phase begins. */
export function advance(fight: BattleDraft, pauseAt?: Phase): void {
  const { battle } = fight;
  let effectsLeft = MAX_EFFECTS_PER_ACTION;
  let firedBattleWon = false;
  while (!battle.choice && !isOver(battle.phase) && battle.phase !== pauseAt) {
    const job = battle.queue[0];
    // Effects finish before anyone wins, which is how both sides can fall to one blow.
    if (job && job.kind !== 'step') {
      if (effectsLeft-- > 0 && battle.queue.length < MAX_EFFECTS_PER_ACTION) runNext(fight, job);
      else battle.queue = battle.queue.filter(({ kind }) => kind === 'step');
    } else if (battle.player.hp === 0 || battle.enemies.length === 0) {
      firedBattleWon = windDown(fight, firedBattleWon);
    } else if (job) {
      runNext(fight, job);
    } else {
      const next = phaseAfter(battle.phase);
      if (!next) break;
      enterPhase(fight, next);
    }
  }
}

/** Whatever `work` queues goes ahead of what was already waiting. */
export function queueFirst(fight: BattleDraft, work: () => void): void {
  const { battle } = fight;
  const waiting = battle.queue;
  battle.queue = [];
  work();
  battle.queue = battle.queue.length > 0 ? battle.queue.concat(waiting) : waiting;
}

function runNext(fight: BattleDraft, job: Job): void {
  const { queue } = fight.battle;
  const waiting = queue.length;
  runJob(fight, job);
  // What the job queued takes its place. This is `queueFirst` without the copying, since it runs for every job.
  if (queue.length === waiting) queue.shift();
  else queue.splice(0, 1, ...queue.splice(waiting));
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
      STEP_RULES[job.step](fight);
      return;
    default:
      job satisfies never;
  }
}

/** Takes one step towards the end of a decided battle, and says whether `battleWon` has been fired. */
function windDown(fight: BattleDraft, firedBattleWon: boolean): boolean {
  const { battle } = fight;
  const won = battle.player.hp > 0;
  battle.queue = [];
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

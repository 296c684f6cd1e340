import { tickDroid } from '../droids/scheduler.ts';
import { queueDroidTicks } from '../droids/squad.ts';
import { runEffect } from './effects.ts';
import { actNextEnemy, chooseNextIntent, escalate } from './enemy-turn.ts';
import { changePhase, emit, type Fight } from './fight.ts';
import { isOver, type Phase, phaseAfter } from './phases.ts';
import { discardHand, drawHand, endPlayerTurn, finishCard, startPlayerTurn } from './player-turn.ts';
import type { Job, Step } from './state.ts';
import { fire, fireForAll } from './triggers.ts';
import { beginTurn, finishTurn } from './turns.ts';

const PHASE_STEPS: Readonly<Record<Phase, readonly Step[]>> = {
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

const STEP_RULES: Readonly<Record<Step, (fight: Fight) => void>> = {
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

/** Depth ends every chain of triggers; this ends one that is merely far too wide. */
const MAX_EFFECTS_PER_ACTION = 2000;

export function queueSteps({ battle }: Fight): void {
  for (const step of PHASE_STEPS[battle.phase]) battle.queue.push({ kind: 'step', step });
}

export function enterPhase(fight: Fight, phase: Phase): void {
  changePhase(fight, phase);
  queueSteps(fight);
}

/** Runs the battle until it needs the player or is over. */
export function advance(fight: Fight): void {
  const { battle } = fight;
  let effectsLeft = MAX_EFFECTS_PER_ACTION;
  let hasCelebrated = false;
  while (!battle.choice && !isOver(battle.phase)) {
    const job = battle.queue[0];
    // Effects finish before anyone wins, which is how both sides can fall to one blow.
    if (job && job.kind !== 'step') {
      if (effectsLeft-- > 0 && battle.queue.length < MAX_EFFECTS_PER_ACTION) runNext(fight, job);
      else battle.queue = battle.queue.filter(({ kind }) => kind === 'step');
    } else if (battle.player.hp === 0 || battle.enemies.length === 0) {
      hasCelebrated = windDown(fight, hasCelebrated);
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
export function interject(fight: Fight, work: () => void): void {
  const { battle } = fight;
  const waiting = battle.queue;
  battle.queue = [];
  work();
  battle.queue = battle.queue.length > 0 ? battle.queue.concat(waiting) : waiting;
}

function runNext(fight: Fight, job: Job): void {
  fight.battle.queue.shift();
  interject(fight, () => runJob(fight, job));
}

function runJob(fight: Fight, job: Job): void {
  switch (job.kind) {
    case 'effect':
      fight.depth = job.cause.depth;
      runEffect(fight, job.effect, job.cause);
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

/** Takes one step towards the end of a decided battle, and says whether the win has been celebrated. */
function windDown(fight: Fight, hasCelebrated: boolean): boolean {
  const { battle } = fight;
  const won = battle.player.hp > 0;
  battle.queue = [];
  fight.depth = 0;
  if (battle.inPlay) {
    finishCard(fight);
    return hasCelebrated;
  }
  if (won && !hasCelebrated) {
    fire(fight, 'battleWon', battle.player);
    return true;
  }
  changePhase(fight, won ? 'VICTORY' : 'DEFEAT');
  emit(fight, { type: 'battleEnded', won, memory: battle.memory.snapshot });
  return true;
}

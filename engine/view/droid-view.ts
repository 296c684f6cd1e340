import type { BattleContext } from '../battle/context.ts';
import type { Droid } from '../battle/state.ts';
import { lookUp } from '../content/content.ts';
import type { DroidSignal, DroidState } from '../droids/combat-task.ts';
import { planTick } from '../droids/scheduler.ts';
import { rangeOf } from '../droids/sight.ts';
import { liveValue } from './live-value.ts';

export interface DroidView {
  readonly uid: number;
  readonly id: string;
  readonly hp: number;
  readonly maxHp: number;
  readonly state: DroidState;
  readonly range: number;
  /** What its next tick will be: the last signal of its combat task, or the task that outranks that. */
  readonly next: {
    readonly step: DroidSignal | 'repair' | 'support';
    readonly value: number;
    readonly target: number | null;
  };
}

function viewNext(board: BattleContext, droid: Droid): DroidView['next'] {
  const plan = planTick(board, droid, 0);
  if (!('cause' in plan)) return { step: plan.task === 'none' ? 'idleStart' : 'deathStart', value: 0, target: null };
  const step = plan.task === 'combat' ? (plan.tick.signals.at(-1) ?? 'idleStart') : plan.task;
  return { step, value: liveValue(board, plan.cause, plan.effects[0]), target: plan.cause.target };
}

export function viewDroid(board: BattleContext, droid: Droid): DroidView {
  const { uid, id, hp, maxHp, state } = droid;
  return {
    uid,
    id,
    hp,
    maxHp,
    state,
    range: rangeOf(board, lookUp(board.content.droids, id)),
    next: viewNext(board, droid),
  };
}

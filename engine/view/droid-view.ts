import type { BattleContext } from '../battle/context.ts';
import { planTick, rangeOf } from '../battle/droid-tick.ts';
import { lookUp } from '../content/content.ts';
import type { Droid } from '../state/drafts.ts';
import type { DroidSignal } from '../state/events.ts';
import type { DroidState } from '../state/fighters.ts';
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
  const { plan, cause } = planTick(board, droid, 0);
  if (!('effects' in plan)) return { step: plan.task === 'none' ? 'idleStart' : 'deathStart', value: 0, target: null };
  const step = plan.task === 'combat' ? (plan.tick.signals.at(-1) ?? 'idleStart') : plan.task;
  return { step, value: liveValue(board, cause, plan.effects[0]), target: cause.target };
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

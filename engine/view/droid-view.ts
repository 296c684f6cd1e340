import type { BattleContext } from '../battle/context.ts';
import { planTick, rangeOf } from '../battle/droid-tick.ts';
import { allEffectsIn } from '../content/effect-groups.ts';
import type { Effect } from '../content/schemas/effects.ts';
import type { Droid } from '../state/drafts.ts';
import type { DroidSignal } from '../state/events.ts';
import type { DroidState, Status } from '../state/fighters.ts';
import { type Likelihood, likelihoodOf, type Span, spanOf } from './chances.ts';
import { liveValue } from './live-value.ts';
import { type RehearsedTurn, rehearseToChoice } from './rehearsal.ts';

/** What the sweeps of the coming enemy turn will do to one droid. */
export interface SweepFate {
  readonly droid: number;
  readonly hit: Likelihood;
  readonly hpLost: Span;
  readonly wrecked: Likelihood;
}

export interface DroidView {
  readonly uid: number;
  readonly id: string;
  readonly hp: number;
  readonly maxHp: number;
  readonly state: DroidState;
  readonly range: number;
  readonly refits: readonly Status[];
  /** What its next tick will be: the last signal of its combat task, or the task that outranks that. */
  readonly next: {
    readonly step: DroidSignal | 'repair' | 'support';
    /** The type and the size of the first thing that it does, if it does any. */
    readonly effect: Effect['type'] | null;
    readonly value: number;
    readonly target: number | null;
  };
  /** If the turn ends now. Null if no sweep will come its way. */
  readonly sweep: SweepFate | null;
}

const isSweepComing = ({ battle }: BattleContext): boolean =>
  battle.enemies.some(({ intent }) => intent && allEffectsIn(intent.effects).some((it) => 'sweep' in it && it.sweep));

function sweptIn(
  { turnEvents }: RehearsedTurn,
  uid: number,
): { isReached: boolean; hpLost: number; isWrecked: boolean } {
  const firstMove = turnEvents.findIndex(({ type }) => type === 'enemyActed');
  const fate = { isReached: false, hpLost: 0, isWrecked: false };
  for (const event of firstMove < 0 ? [] : turnEvents.slice(firstMove)) {
    if (event.type === 'phaseChanged') break;
    if (event.type === 'droidMissed' && event.droid === uid) fate.isReached = true;
    if (event.type !== 'droidHpChanged' || event.droid !== uid || event.amount > 0) continue;
    Object.assign(fate, { isReached: true, hpLost: fate.hpLost - event.amount, isWrecked: event.hp === 0 });
  }
  return fate;
}

/** A droid steps as the turn ends, so how it stands now does not say whether it will have ducked. */
export function sweepFatesFrom(board: BattleContext, rehearsals: readonly RehearsedTurn[]): SweepFate[] {
  if (!isSweepComing(board)) return [];
  return board.battle.droids.flatMap(({ uid }): SweepFate[] => {
    const ways = rehearsals.map((rehearsal) => sweptIn(rehearsal, uid));
    if (!ways.some(({ isReached }) => isReached)) return [];
    const losses = ways.map(({ hpLost }) => hpLost);
    const hit = likelihoodOf(losses.map((loss) => loss > 0));
    return [{ droid: uid, hit, hpLost: spanOf(losses), wrecked: likelihoodOf(ways.map(({ isWrecked }) => isWrecked)) }];
  });
}

function viewNext(board: BattleContext, droid: Droid): DroidView['next'] {
  const { plan, cause } = planTick(board, droid, 0);
  if (!('effects' in plan))
    return { step: plan.task === 'none' ? 'idleStart' : 'deathStart', effect: null, value: 0, target: null };
  const step = plan.task === 'combat' ? (plan.tick.signals.at(-1) ?? 'idleStart') : plan.task;
  const [first] = plan.effects;
  return { step, effect: first?.type ?? null, value: liveValue(board, cause, first), target: cause.target };
}

export function viewDroids(board: BattleContext): DroidView[] {
  const { droids } = board.battle;
  const isAtRisk = droids.length > 0 && isSweepComing(board);
  const fates = isAtRisk ? sweepFatesFrom(board, rehearseToChoice(board, { cannotDie: true }).outcomes) : [];
  return droids.map((droid) => {
    const { uid, id, hp, maxHp, state, refits = [] } = droid;
    const sweep = fates.find((fate) => fate.droid === uid) ?? null;
    return { uid, id, hp, maxHp, state, range: rangeOf(board, droid), refits, next: viewNext(board, droid), sweep };
  });
}

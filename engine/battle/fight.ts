import type { Content } from '../content/content.ts';
import type { Effect } from '../content/schemas/effects.ts';
import type { GameEvent } from '../events.ts';
import type { Frozen } from '../frozen.ts';
import { remember } from '../memory/memory.ts';
import { track } from '../memory/tracker.ts';
import { Dice } from '../random.ts';
import type { Draft, RunState } from '../run/state.ts';
import { assertTransition, type Phase } from './phases.ts';
import type { Battle, BattleState, Cause } from './state.ts';

/** A battle to read. */
export interface Board {
  readonly content: Content;
  readonly run: RunState;
  readonly battle: BattleState;
}

/** A battle to change, for the length of one action. */
export interface Fight extends Draft {
  readonly battle: Battle;
  /** The depth of the job being run, which the triggers that it sets off go one beyond. */
  depth: number;
  /** Whether chance has picked a target, which a preview must own up to. */
  aimedAtRandom: boolean;
}

export function openFight({ content, run, events }: Draft, battle: Battle): Fight {
  return { content, run, events, battle, depth: 0, aimedAtRandom: false };
}

/** Every battle event passes the tracker on its way out. This is the only thing that feeds the memory. */
export function emit(fight: Fight, event: GameEvent): void {
  fight.events.push(event);
  const fact = track(event, fight.content.cards);
  if (fact) fight.battle.memory = remember(fight.battle.memory, fact);
}

export function enqueue(fight: Fight, effects: Frozen<Effect[]>, cause: Cause): void {
  for (const effect of effects) fight.battle.queue.push({ kind: 'effect', effect, cause });
}

export function changePhase(fight: Fight, to: Phase): void {
  const from = fight.battle.phase;
  assertTransition(from, to);
  fight.battle.phase = to;
  emit(fight, { type: 'phaseChanged', from, to });
}

export function roll<Result>({ battle }: Fight, use: (dice: Dice) => Result): Result {
  const dice = new Dice(battle.stream);
  const result = use(dice);
  battle.stream = dice.stream();
  return result;
}

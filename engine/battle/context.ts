import type { Frozen } from '../common/frozen.ts';
import { Dice } from '../common/random.ts';
import type { Content } from '../content/content.ts';
import type { Effect } from '../content/schemas/effects.ts';
import { remember } from '../memory/memory.ts';
import { track } from '../memory/tracker.ts';
import type { RunDraft } from '../run/context.ts';
import type { BattleState, Cause, Phase } from '../state/battle.ts';
import type { Battle } from '../state/drafts.ts';
import type { GameEvent } from '../state/events.ts';
import type { RunState } from '../state/run.ts';
import { assertTransition } from './phases.ts';

/** A battle to read. */
export interface BattleContext {
  readonly content: Content;
  readonly run: RunState;
  readonly battle: BattleState;
}

/** A battle to change, for the length of one action. */
export interface BattleDraft extends RunDraft {
  readonly battle: Battle;
  /** The depth of the job being run, which the triggers that it sets off go one beyond. */
  depth: number;
  /** Whether chance has picked a target, which a preview must own up to. */
  aimedAtRandom: boolean;
}

export function openBattleDraft({ content, run, events }: RunDraft, battle: Battle): BattleDraft {
  return { content, run, events, battle, depth: 0, aimedAtRandom: false };
}

/** Every battle event passes the tracker on its way out. This is the only thing that feeds the memory. */
export function emit(fight: BattleDraft, event: GameEvent): void {
  fight.events.push(event);
  const fact = track(event, fight.content.cards);
  if (fact) fight.battle.memory = remember(fight.battle.memory, fact);
}

export function enqueue(fight: BattleDraft, effects: Frozen<Effect[]>, cause: Cause): void {
  for (const effect of effects) fight.battle.queue.push({ kind: 'effect', effect, cause });
}

export function changePhase(fight: BattleDraft, to: Phase): void {
  const from = fight.battle.phase;
  assertTransition(from, to);
  fight.battle.phase = to;
  emit(fight, { type: 'phaseChanged', from, to });
}

export function roll<Result>({ battle }: BattleDraft, use: (dice: Dice) => Result): Result {
  const dice = new Dice(battle.stream);
  const result = use(dice);
  battle.stream = dice.stream();
  return result;
}

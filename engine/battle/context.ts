import { memoizePair } from '../common/helpers.ts';
import { type Chooser, Dice } from '../common/random.ts';
import type { Content } from '../content/content.ts';
import { groupsOf } from '../content/effect-groups.ts';
import type { Effect } from '../content/schemas/effects.ts';
import type { Tuning } from '../content/schemas/world.ts';
import { type Counting, countingOf, remember } from '../memory/memory.ts';
import { type Tells, tellsOf } from '../memory/tells.ts';
import type { SeenEvent, Tracker } from '../memory/tracker.ts';
import { bendTells } from '../run/bends.ts';
import type { RunContext, RunDraft } from '../run/context.ts';
import type { BattleState, Cause } from '../state/battle.ts';
import type { Battle } from '../state/drafts.ts';
import type { GameEvent } from '../state/events.ts';
import type { RunState } from '../state/run.ts';
import type { PhaseChange } from './phases.ts';

/** A battle to read. */
export interface BattleContext {
  readonly content: Content;
  readonly run: RunState;
  readonly battle: BattleState;
}

export interface LoadedDice {
  readonly battle: Chooser;
  readonly enemies: Chooser;
}

export const tellsIn = (context: RunContext): Tells =>
  bendTells(tellsOf(context.content, context.run.rules.tuning), context);

const countingIn = memoizePair((content: Content, tuning: Tuning) => countingOf(tellsOf(content, tuning)));

/** A battle to change, for the length of one action. */
export interface BattleDraft extends RunDraft {
  readonly battle: Battle;
  /** The depth of the job being run, which the triggers that it sets off go one beyond. */
  depth: number;
  tells: Tells;
  readonly counting: Counting;
  /** Set in a rehearsal, where these stand in for the streams of the battle and of the enemies. */
  readonly loadedDice: LoadedDice | null;
}

export function openBattleDraft(draft: RunDraft, battle: Battle, loadedDice: LoadedDice | null = null): BattleDraft {
  const { content, run, events } = draft;
  const counting = countingIn(content, run.rules.tuning);
  return { content, run, events, battle, depth: 0, tells: bendTells(counting.tells, draft), counting, loadedDice };
}

/** Reports an event that the enemies take nothing from. */
export function emit(fight: BattleDraft, event: Exclude<GameEvent, SeenEvent>): void {
  fight.events.push(event);
}

/** Reports an event, and lets the enemies see it. Only this and a change of phase feed the memory. */
export function emitSeen<Event extends SeenEvent>(fight: BattleDraft, event: Event, track: Tracker<Event>): void {
  fight.events.push(event);
  const fact = track(event, fight.content);
  if (!fact) return;
  const { battle, counting } = fight;
  for (let times = battle.inPlay?.recorded ?? 1; times > 0; times--)
    battle.memory = remember(counting, battle.memory, fact);
}

export function enqueue(fight: BattleDraft, effects: readonly Effect[], cause: Cause): void {
  const { queue } = fight.battle;
  if (effects.length < 2 || !effects.some((effect) => effect.if)) {
    for (const effect of effects) queue.push({ kind: 'effect', effect, cause });
    return;
  }
  for (const group of groupsOf(effects)) {
    if (group.if) queue.push({ kind: 'group', if: group.if, effects: group.effects, cause });
    else for (const effect of group.effects) queue.push({ kind: 'effect', effect, cause });
  }
}

export function changePhase({ battle, events, counting }: BattleDraft, { event, fact }: PhaseChange): void {
  if (battle.phase !== event.from) throw new Error(`A battle in ${battle.phase} cannot go to ${event.to}`);
  battle.phase = event.to;
  events.push(event);
  if (fact) battle.memory = remember(counting, battle.memory, fact);
}

export function roll<Result>({ battle, loadedDice }: BattleDraft, use: (dice: Chooser) => Result): Result {
  if (loadedDice) return use(loadedDice.battle);
  const dice = new Dice(battle.stream);
  const result = use(dice);
  battle.stream = dice.stream();
  return result;
}

import { preparedAnswers } from '../ai/reactions.ts';
import { builtInReasons, everWatchedBy, watchedBy } from '../ai/watching.ts';
import { memoize, remembered } from '../common/helpers.ts';
import { lookUp } from '../content/content.ts';
import type { EnemyDef } from '../content/schemas/enemies.ts';
import type { TellId } from '../content/schemas/primitives.ts';
import { findNode } from '../map/graph.ts';
import type { RunContext } from '../run/context.ts';
import { bonusOf, PLAYER_AT_REST } from '../run/modifiers.ts';
import type { EnemyState, Reason } from '../state/fighters.ts';
import type { RunState } from '../state/run.ts';
import { tellsIn } from './context.ts';

/** So that there is always a safe way to play. */
export const MAX_WATCHED_TELLS = 4;

/** In an eased run, the fewer tells that a fight on this floor of the first dungeon looks for. */
export const easedTellsOn = ({ rules, dungeonIndex }: RunState, floor: number): number | undefined =>
  dungeonIndex === 0 ? rules.easedTells?.[floor - 1] : undefined;

export function mostTellsHere(context: RunContext): number {
  const { run } = context;
  const eased = run.rules.easedTells && easedTellsOn(run, findNode(run.map, run.activeNode)?.height ?? 0);
  const most = Math.max(1, MAX_WATCHED_TELLS + bonusOf(context, PLAYER_AT_REST, 'tellsLookedFor'));
  return Math.min(most, eased ?? most);
}

export type Watcher = Pick<EnemyState, 'uid' | 'id' | 'ai' | 'prepared' | 'witness'>;

const NONE: readonly TellId[] = [];

const reasonsByStage = memoize((_: EnemyDef) => new Map<number, readonly Reason[]>());

function reasonsOf(context: RunContext, { id, ai, prepared = NONE }: Watcher): readonly Reason[] {
  const def = lookUp(context.content.enemies, id);
  const own = remembered(reasonsByStage(def), ai.phase, () => watchedBy(def, ai));
  if (prepared.length === 0) return own;
  return [...preparedAnswers(tellsIn(context), prepared).map(({ tell, note }) => ({ tell, note })), ...own];
}

const tellsEverWatched = memoize((def: EnemyDef): TellId[] => everWatchedBy(def).map(({ tell }) => tell));

/** Counts over all stages, which is quicker than asking what each enemy watches just now. */
function mostWatchedBy({ content }: RunContext, line: readonly Watcher[]): number {
  const tells: TellId[] = [];
  for (const { id, prepared = NONE } of line) {
    for (const tell of tellsEverWatched(lookUp(content.enemies, id))) if (!tells.includes(tell)) tells.push(tell);
    for (const tell of prepared) if (!tells.includes(tell)) tells.push(tell);
  }
  return tells.length;
}

/** The last of a line's reactions, when they would take it past the limit. */
export function ignoredTells(context: RunContext, line: readonly Watcher[]): readonly TellId[] {
  const most = mostTellsHere(context);
  if (most === MAX_WATCHED_TELLS && line.length <= 1 && !line.some(({ prepared }) => prepared?.length)) return NONE;
  if (mostWatchedBy(context, line) <= most) return NONE;
  const byAge = line.toSorted((a, b) => a.uid - b.uid);
  const wanted = new Set<TellId>();
  for (const { id } of byAge)
    for (const { tell } of builtInReasons(lookUp(context.content.enemies, id).ai)) wanted.add(tell);
  // What is built into a behaviour cannot be ignored.
  const kept = Math.max(most, wanted.size);
  for (const { prepared = NONE } of byAge) for (const tell of prepared) wanted.add(tell);
  for (const { witness } of byAge) if (witness) wanted.add(witness.tell);
  // An eased fight keeps to the same few through all of an enemy's stages.
  for (const { id } of most < MAX_WATCHED_TELLS ? byAge : [])
    for (const tell of tellsEverWatched(lookUp(context.content.enemies, id))) wanted.add(tell);
  for (const enemy of byAge) for (const { tell } of reasonsOf(context, enemy)) wanted.add(tell);
  return wanted.size > kept ? [...wanted].slice(kept) : NONE;
}

/** The tells that one enemy of a line watches just now, and what it would do about each. */
export function watching(context: RunContext, line: readonly Watcher[], enemy: Watcher): Reason[] {
  const ignored = ignoredTells(context, line);
  return reasonsOf(context, enemy).filter(({ tell }) => !ignored.includes(tell));
}

export function watchedTells(context: RunContext, line: readonly Watcher[]): TellId[] {
  const ignored = ignoredTells(context, line);
  const watched: TellId[] = [];
  for (const enemy of line) {
    for (const { tell } of reasonsOf(context, enemy)) {
      if (!watched.includes(tell) && !ignored.includes(tell)) watched.push(tell);
    }
  }
  return watched;
}

import { memoizePair } from '../common/helpers.ts';
import { type Content, lookUp } from '../content/content.ts';
import type { TellId } from '../content/schemas/primitives.ts';
import type { Counter, TellDef } from '../content/schemas/tells.ts';
import type { Tuning } from '../content/schemas/world.ts';
import type { PlayerMemory } from '../state/memory.ts';

/** The tells of one run, with any thresholds that its tuning replaces. */
export type Tells = ReadonlyMap<TellId, TellDef>;

const tunedTells = memoizePair(
  (content: Content, tuning: Tuning): Tells =>
    new Map(
      [...content.tells].map(([id, def]) => [
        id,
        { ...def, threshold: tuning.tells?.[id] ?? def.threshold, fedAt: tuning.fedAt?.[id] ?? def.fedAt },
      ]),
    ),
);

export const tellsOf = (content: Content, tuning: Tuning = content.tuning): Tells => tunedTells(content, tuning);

export const countersOf = ({ counters, outweighs }: TellDef): Counter[] =>
  outweighs ? [...counters, outweighs.counter] : counters;

/** A tell shows once `value` reaches `needed`. */
export interface TellProgress {
  readonly value: number;
  readonly needed: number;
}

export function tellProgress(tell: TellId, memory: PlayerMemory, tells: Tells): TellProgress {
  const { counters, threshold, outweighs } = lookUp(tells, tell);
  let value = 0;
  for (const { field } of counters) value = Math.max(value, memory[field] ?? 0);
  const rival = outweighs ? outweighs.times * (memory[outweighs.counter.field] ?? 0) : 0;
  return { value, needed: Math.max(threshold, rival + 1) };
}

export function isShowing(tell: TellId, memory: PlayerMemory, tells: Tells): boolean {
  const { value, needed } = tellProgress(tell, memory, tells);
  return value >= needed;
}

/** The nearest snapshot in which a tell shows, for asking what would happen if it did. */
export function withTellShowing(tell: TellId, memory: PlayerMemory, tells: Tells): PlayerMemory {
  const { value, needed } = tellProgress(tell, memory, tells);
  const leading = lookUp(tells, tell).counters.find(({ field }) => (memory[field] ?? 0) === value);
  return leading && value < needed ? { ...memory, [leading.field]: needed } : memory;
}

export const favoursAttack = (memory: PlayerMemory, tells: Tells): boolean => isShowing('aggressive', memory, tells);
export const isUndefended = (memory: PlayerMemory, tells: Tells): boolean => isShowing('undefended', memory, tells);

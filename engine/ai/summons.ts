import { memoize } from '../common/helpers.ts';
import type { Content } from '../content/content.ts';
import type { EnemyDef } from '../content/schemas/enemies.ts';
import type { TellId } from '../content/schemas/primitives.ts';
import { recordsIn } from '../content/walk.ts';
import { FRESH_AI_STATE } from './context.ts';
import { everWatchedBy, watchedBy } from './watching.ts';

/** The enemies that a piece of content summons, and the statuses that it holds or grants, which may summon in turn. */
function broughtInBy({ enemies, statuses }: Content, part: unknown): object[] {
  return [...recordsIn(part)].flatMap(([{ type, enemy, status, id, stacks }]): object[] => {
    const found = type === 'SUMMON' ? enemies.get(String(enemy)) : statuses.get(String(stacks ? id : status));
    return found ? [found] : [];
  });
}

/** Gives the tells watched by whatever a piece of content can bring into a fight, at any remove. */
function summonedTellsIn(content: Content): (part: unknown) => TellId[] {
  const bringers = new Map<object, object[]>();
  for (const entry of [...content.enemies.values(), ...content.statuses.values()]) {
    for (const brought of broughtInBy(content, entry)) {
      if (!bringers.get(brought)?.push(entry)) bringers.set(brought, [entry]);
    }
  }
  // Each tell spreads once, from its watchers back to whatever brings them in, so long chains and circles stay cheap.
  const carriers = new Map<TellId, Set<object>>();
  for (const enemy of content.enemies.values()) {
    for (const { tell } of everWatchedBy(enemy)) carriers.set(tell, (carriers.get(tell) ?? new Set()).add(enemy));
  }
  for (const entries of carriers.values()) {
    for (const entry of entries) for (const bringer of bringers.get(entry) ?? []) entries.add(bringer);
  }
  return (part) => {
    const brought = broughtInBy(content, part);
    return [...carriers].filter(([, entries]) => brought.some((it) => entries.has(it))).map(([tell]) => tell);
  };
}

export type TellList = readonly TellId[];

export const tellUnion = (...groups: readonly TellList[]): TellList => [...new Set(groups.flat())].sort();

/** What the enemy can have done by the end of a stage. Whatever it summoned in an earlier one may still stand. */
function partsUsedBy(enemy: EnemyDef, stage: number): unknown[] {
  if (enemy.ai.type !== 'staged') return [enemy];
  const stages = enemy.ai.stages.slice(0, stage + 1);
  const reactions = [...enemy.reactions, ...stages.flatMap((it) => it.reactions)];
  const used = new Set([...stages.flatMap(({ cycle }) => cycle), ...reactions.map(({ move }) => move)]);
  return [stages, enemy.reactions, enemy.statuses, enemy.moves.filter(({ id }) => used.has(id))];
}

/** By enemy id, and then by stage: the tells that the enemy and its summons can watch together. */
export type TellsByStage = ReadonlyMap<string, readonly TellList[]>;

export const tellsByStage = memoize((content: Content): TellsByStage => {
  const summonedTells = summonedTellsIn(content);
  const stagesOf = (enemy: EnemyDef): TellList[] =>
    Array.from({ length: enemy.ai.type === 'staged' ? enemy.ai.stages.length : 1 }, (_, phase) => {
      const own = watchedBy(enemy, { ...FRESH_AI_STATE, phase }).map(({ tell }) => tell);
      return tellUnion(own, summonedTells(partsUsedBy(enemy, phase)));
    });
  return new Map([...content.enemies].map(([id, enemy]) => [id, stagesOf(enemy)]));
});

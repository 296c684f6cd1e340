import { FRESH_AI_STATE } from '../../ai/context.ts';
import { everWatchedBy, watchedBy } from '../../ai/watching.ts';
import type { TellId } from '../../memory/tells.ts';
import type { Content } from '../content.ts';
import type { EncounterDef, EnemyDef } from '../schemas/enemies.ts';
import { type Flaw, type Flaws, type Path, recordsIn } from './flaw.ts';

/** The memory panel has room for this many. */
export const MAX_WATCHED_TELLS = 4;

type Tells = readonly TellId[];

const union = (...groups: readonly Tells[]): Tells => [...new Set(groups.flat())].sort();
const isTooMany = (tells: Tells): boolean => tells.length > MAX_WATCHED_TELLS;

/** Every enemy that these parts of an enemy can bring in, at any remove: by a summons, or by a status that summons. */
function summonedBy(content: Content, parts: readonly unknown[]): EnemyDef[] {
  const reached = new Set<unknown>(parts);
  const summoned = new Set<EnemyDef>();
  for (const part of reached) {
    for (const [record] of recordsIn(part)) {
      const enemy = record.type === 'SUMMON' && content.enemies.get(String(record.enemy));
      if (enemy) summoned.add(enemy);
      reached.add(enemy || content.statuses.get(String('stacks' in record ? record.id : record.status)));
    }
  }
  return [...summoned];
}

/** What the enemy can have done by the end of a stage. Whatever it summoned in an earlier one may still stand. */
function partsUsedBy(enemy: EnemyDef, stage: number): unknown[] {
  if (enemy.ai.type !== 'staged') return [enemy];
  const stages = enemy.ai.stages.slice(0, stage + 1);
  const reactions = [...enemy.reactions, ...stages.flatMap((it) => it.reactions)];
  const used = new Set([...stages.flatMap(({ cycle }) => cycle), ...reactions.map(({ move }) => move)]);
  return [stages, enemy.reactions, enemy.statuses, enemy.moves.filter(({ id }) => used.has(id))];
}

/** The tells that an enemy and its summons can watch together, for each of its stages. */
function tellsByStage(content: Content, enemy: EnemyDef): Tells[] {
  return Array.from({ length: enemy.ai.type === 'staged' ? enemy.ai.stages.length : 1 }, (_, phase) => {
    const own = watchedBy(enemy, { ...FRESH_AI_STATE, phase });
    const others = summonedBy(content, partsUsedBy(enemy, phase)).flatMap(everWatchedBy);
    return union([...own, ...others].map(({ tell }) => tell));
  });
}

const tooMany = (path: Path, who: string, tells: Tells): Flaw => ({
  path,
  message: `${who} can watch ${tells.length} tells at once: ${tells.join(', ')}.`,
  suggestion: `A fight shows at most ${MAX_WATCHED_TELLS}, so drop a reaction or let enemies share a tell.`,
});

export function* checkEnemyTells(content: Content, enemy: EnemyDef): Flaws {
  for (const [stage, tells] of tellsByStage(content, enemy).entries()) {
    const path = enemy.ai.type === 'staged' ? ['ai', 'stages', stage] : ['reactions'];
    if (isTooMany(tells)) yield tooMany(path, 'This enemy, with any that it summons,', tells);
  }
}

export function* checkEncounterTells(content: Content, encounter: EncounterDef): Flaws {
  const line = encounter.enemies.flatMap((id) => content.enemies.get(id) ?? []).map((it) => tellsByStage(content, it));
  // An enemy that watches too many alone has been told so already.
  if (line.flat().some(isTooMany)) return;
  let possible: Tells[] = [[]];
  for (const stages of line) {
    const joined = possible.flatMap((before) => stages.map((tells) => union(before, tells)));
    const excess = joined.find(isTooMany);
    if (excess) return yield tooMany(['enemies'], `The fight with ${encounter.enemies.join(', ')}`, excess);
    possible = [...new Map(joined.map((tells) => [tells.join(), tells])).values()];
  }
}

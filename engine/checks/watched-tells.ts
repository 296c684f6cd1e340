import { FRESH_AI_STATE } from '../ai/context.ts';
import { watchedBy } from '../ai/watching.ts';
import { MAX_WATCHED_TELLS } from '../battle/watching.ts';
import type { Content } from '../content/content.ts';
import type { EncounterDef, EnemyDef } from '../content/schemas/enemies.ts';
import type { TellId } from '../content/schemas/primitives.ts';
import type { Path } from '../content/walk.ts';
import type { Flaw, Flaws } from './flaw.ts';
import { summonedTellsIn } from './summons.ts';

type Tells = readonly TellId[];

const union = (...groups: readonly Tells[]): Tells => [...new Set(groups.flat())].sort();
const isTooMany = (tells: Tells): boolean => tells.length > MAX_WATCHED_TELLS;

/** What the enemy can have done by the end of a stage. Whatever it summoned in an earlier one may still stand. */
function partsUsedBy(enemy: EnemyDef, stage: number): unknown[] {
  if (enemy.ai.type !== 'staged') return [enemy];
  const stages = enemy.ai.stages.slice(0, stage + 1);
  const reactions = [...enemy.reactions, ...stages.flatMap((it) => it.reactions)];
  const used = new Set([...stages.flatMap(({ cycle }) => cycle), ...reactions.map(({ move }) => move)]);
  return [stages, enemy.reactions, enemy.statuses, enemy.moves.filter(({ id }) => used.has(id))];
}

/** By enemy id, and then by stage: the tells that the enemy and its summons can watch together. */
export type TellsByStage = ReadonlyMap<string, readonly Tells[]>;

export function tellsByStage(content: Content): TellsByStage {
  const summonedTells = summonedTellsIn(content);
  const stagesOf = (enemy: EnemyDef): Tells[] =>
    Array.from({ length: enemy.ai.type === 'staged' ? enemy.ai.stages.length : 1 }, (_, phase) => {
      const own = watchedBy(enemy, { ...FRESH_AI_STATE, phase }).map(({ tell }) => tell);
      return union(own, summonedTells(partsUsedBy(enemy, phase)));
    });
  return new Map([...content.enemies].map(([id, enemy]) => [id, stagesOf(enemy)]));
}

const tooMany = (path: Path, who: string, tells: Tells): Flaw => ({
  path,
  message: `${who} can watch ${tells.length} tells at once: ${tells.join(', ')}.`,
  suggestion: `A fight shows at most ${MAX_WATCHED_TELLS}, so drop a reaction or let enemies share a tell.`,
});

export function* checkEnemyTells(watched: TellsByStage, enemy: EnemyDef): Flaws {
  for (const [stage, tells] of watched.get(enemy.id)?.entries() ?? []) {
    const path = enemy.ai.type === 'staged' ? ['ai', 'stages', stage] : ['reactions'];
    if (isTooMany(tells)) yield tooMany(path, 'This enemy, with any that it summons,', tells);
  }
}

export function* checkEncounterTells(watched: TellsByStage, encounter: EncounterDef): Flaws {
  const line = encounter.enemies.map((id) => watched.get(id) ?? [[]]);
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

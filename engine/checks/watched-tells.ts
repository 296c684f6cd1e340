import { type TellList, type TellsByStage, tellUnion } from '../ai/summons.ts';
import { MAX_WATCHED_TELLS } from '../battle/watching.ts';
import type { EncounterDef, EnemyDef } from '../content/schemas/enemies.ts';
import type { Path } from '../content/walk.ts';
import type { Flaw, Flaws } from './flaw.ts';

const isTooMany = (tells: TellList): boolean => tells.length > MAX_WATCHED_TELLS;

const tooMany = (path: Path, who: string, tells: TellList): Flaw => ({
  path,
  message: `${who} can look for ${tells.length} tells at once: ${tells.join(', ')}.`,
  suggestion: `A fight has at most ${MAX_WATCHED_TELLS}, so drop a reaction or let enemies share a tell.`,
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
  let possible: TellList[] = [[]];
  for (const stages of line) {
    const joined = possible.flatMap((before) => stages.map((tells) => tellUnion(before, tells)));
    const excess = joined.find(isTooMany);
    if (excess) return yield tooMany(['enemies'], `The fight with ${encounter.enemies.join(', ')}`, excess);
    possible = [...new Map(joined.map((tells) => [tells.join(), tells])).values()];
  }
}

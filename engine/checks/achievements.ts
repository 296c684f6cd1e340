import { type Content, entryId } from '../content/content.ts';
import type { AchievementDef } from '../content/schemas/achievements.ts';
import type { Behaviour } from '../content/schemas/enemies.ts';
import { recordsIn } from '../content/walk.ts';
import type { Flaws } from './flaw.ts';
import { choicesFor, quote } from './suggest.ts';

/** An unlock is announced by name alone. */
export function* checkAchievementName({ achievements }: Content, achievement: AchievementDef): Flaws {
  const first = [...achievements.values()].find(({ name }) => name === achievement.name);
  if (!first || entryId(first) === entryId(achievement)) return;
  const suggestion = `Rename it, or give it the id ${quote(entryId(first))} to replace the other.`;
  yield { path: ['name'], message: 'This is a duplicate of the name of another achievement.', suggestion };
}

function stagesOf(ai: Behaviour): string[] {
  if (ai.type === 'staged') return ai.stages.map(({ id }) => id);
  return ai.type === 'boss' ? ai.phases.map((_, index) => `phase-${index + 1}`) : [];
}

/** The stage and the moves that a challenge names are its enemy's. */
export function* checkChallenge({ enemies }: Content, challenge: AchievementDef): Flaws {
  const enemy = challenge.type === 'challenge' && enemies.get(challenge.enemy);
  if (!enemy) return;
  const known = { stage: stagesOf(enemy.ai), move: enemy.moves.map(({ id }) => id) };
  for (const [record, path] of recordsIn(challenge)) {
    for (const field of ['stage', 'move'] as const) {
      const id = record[field];
      if (typeof id !== 'string' || known[field].includes(id)) continue;
      const suggestion = choicesFor(id, known[field]) || 'Remove this field.';
      yield { path: [...path, field], message: `${quote(enemy.id)} has no ${field} ${quote(id)}.`, suggestion };
    }
  }
}

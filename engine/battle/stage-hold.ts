import { type Content, lookUp } from '../content/content.ts';
import type { Behaviour, Stage } from '../content/schemas/enemies.ts';
import type { EnemyState } from '../state/fighters.ts';

const endOf = ({ until }: Stage): number | undefined => until?.hpAtMost || undefined;

/** A stage that HP does not end may take half of the way between the marks on either side of it. */
function shareOfStage(stages: readonly Stage[], index: number): number {
  const passing = stages.slice(0, -1);
  const stage = passing[index];
  if (!stage?.until?.alone && !stage?.until?.turns) return (stage && endOf(stage)) ?? 0;
  const marks = passing.map(endOf);
  const above = marks.slice(0, index).findLast(Boolean) ?? 1;
  const below = marks.slice(index + 1).find(Boolean) ?? 0;
  return marks[index] ?? (above + below) / 2;
}

function shareHeld(ai: Behaviour, phase: number): number {
  if (ai.type === 'boss') return ai.phases[phase + 1]?.hpAtMost ?? 0;
  return ai.type === 'staged' ? shareOfStage(ai.stages, phase) : 0;
}

/** The HP at which a boss holds until its stage is over, so that no blow can skip the next. 0 if it can be killed. */
export function holdsAt(content: Content, { id, hp, maxHp, ai }: EnemyState): number {
  const def = lookUp(content.enemies, id);
  return def.tier === 'boss' ? Math.min(hp, Math.floor(maxHp * shareHeld(def.ai, ai.phase))) : 0;
}

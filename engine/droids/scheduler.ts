import type { Effect } from '../content/schemas/effects.ts';
import type { DroidDef, DroidTask } from '../content/schemas/items.ts';
import type { Condition } from '../content/schemas/measures.ts';
import type { DeployedDroid } from '../state/fighters.ts';
import { type CombatTick, DroidCombatTask } from './combat-task.ts';

/** All that a droid may know of the battle. */
export interface Senses {
  readonly seesTarget: boolean;
  readonly holds: (condition: Condition) => boolean;
}

/** What a droid's next tick will be. The tick and the screen's "next" both come from this. */
export type DroidPlan =
  | { readonly task: 'die' | 'leave' | 'none' }
  | { readonly task: 'repair' | 'support'; readonly effects: readonly Effect[] }
  | { readonly task: 'combat'; readonly effects: readonly Effect[]; readonly tick: CombatTick };

function wantsToRun(droid: DeployedDroid, senses: Senses, task: DroidTask): boolean {
  switch (task.type) {
    case 'combat':
      return true;
    case 'repair':
      return droid.hp < droid.maxHp;
    case 'support':
      return senses.holds(task.if);
  }
}

export function schedule(def: DroidDef, droid: DeployedDroid, senses: Senses): DroidPlan {
  if (droid.state === 'DIE') return { task: 'leave' };
  if (droid.hp === 0) return { task: 'die' };
  const [task] = def.tasks.filter((it) => wantsToRun(droid, senses, it)).sort((a, b) => b.priority - a.priority);
  if (!task) return { task: 'none' };
  if (task.type !== 'combat') return { task: task.type, effects: task.effects };
  const tick = DroidCombatTask[droid.state][senses.seesTarget ? 'seen' : 'unseen'];
  const effects = tick.signals.includes('ShootUp') ? task.high : tick.signals.includes('ShootDown') ? task.low : [];
  return { task: 'combat', effects, tick };
}

// The copies that the rules mutate during one action.
import type { Writable } from '../common/frozen.ts';
import type { BattleState, Job } from './battle.ts';
import type { DeployedDroid, EnemyState, FighterState } from './fighters.ts';
import type { RunState } from './run.ts';

export type Fighter = Writable<FighterState>;
export type Enemy = Writable<EnemyState>;
export type Droid = Writable<DeployedDroid>;
export type Run = Writable<RunState>;

/** The fields that are changed in place. Any other is replaced whole. */
export interface Battle extends Writable<BattleState> {
  player: Fighter;
  enemies: Enemy[];
  fallen: readonly Enemy[];
  droids: Droid[];
  queue: Job[];
}

const copy = <Value extends object>(original: Value): Writable<Value> => ({ ...original });

export function draftBattle(battle: BattleState): Battle {
  return {
    ...battle,
    player: copy(battle.player),
    enemies: battle.enemies.map(copy),
    fallen: battle.fallen.map(copy),
    droids: battle.droids.map(copy),
    queue: [...battle.queue],
  };
}

export const draftRun = (run: RunState): Run => copy(run);

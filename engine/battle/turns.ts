import { PLAYER } from '../events.ts';
import type { Fight } from './fight.ts';
import { changeDefence } from './health.ts';
import { hasFlag } from './modifiers.ts';
import type { Fighter } from './state.ts';
import { fadeStatuses } from './statuses.ts';
import { fire } from './triggers.ts';

/** The player and the enemies share these two, which is what makes every status work the same on both sides. */
export function beginTurn(fight: Fight, fighter: Fighter): void {
  const isOpeningTurn = fighter.uid === PLAYER && fight.battle.turn === 1;
  if (!isOpeningTurn && !hasFlag(fight, fighter, 'keepsBlock')) changeDefence(fight, fighter, 'block', -fighter.block);
  fire(fight, 'turnStart', fighter);
  fadeStatuses(fight, fighter, 'turnStart');
}

export function finishTurn(fight: Fight, fighter: Fighter): void {
  fire(fight, 'turnEnd', fighter);
  fadeStatuses(fight, fighter, 'turnEnd');
}

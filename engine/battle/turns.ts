import { hasFlag } from '../run/modifiers.ts';
import type { Fighter } from '../state/drafts.ts';
import { PLAYER } from '../state/events.ts';
import type { BattleDraft } from './context.ts';
import { changeDefence } from './health.ts';
import { fadeStatuses } from './statuses.ts';
import { fire } from './triggers.ts';

/** The player and the enemies share these two, which is what makes every status work the same on both sides. */
export function beginTurn(fight: BattleDraft, fighter: Fighter): void {
  const isOpeningTurn = fighter.uid === PLAYER && fight.battle.turn === 1;
  if (!isOpeningTurn && !hasFlag(fight, fighter, 'keepsBlock')) changeDefence(fight, fighter, 'block', -fighter.block);
  fire(fight, 'turnStart', fighter);
  fadeStatuses(fight, fighter, 'turnStart');
}

export function finishTurn(fight: BattleDraft, fighter: Fighter): void {
  fire(fight, 'turnEnd', fighter);
  fadeStatuses(fight, fighter, 'turnEnd');
}

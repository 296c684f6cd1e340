// How a rival has been hurt, which decides its scar.
import { lookUp } from '../content/content.ts';
import { WOUNDS, type Wound } from '../content/schemas/rivals.ts';
import type { BattleState, Cause } from '../state/battle.ts';
import type { Enemy } from '../state/drafts.ts';
import type { BattleContext } from './context.ts';
import { BLADE } from './damage.ts';
import { stacksOf } from './fighters.ts';

function woundFrom({ content, run }: BattleContext, enemy: Enemy, { origin }: Cause): Wound {
  if (stacksOf(enemy, run.rules.tuning.openings?.status) > 0) return 'footing';
  if (origin.kind === 'status' || origin.kind === 'droid') return origin.kind;
  const card = origin.kind === 'card' ? lookUp(content.cards, origin.id) : undefined;
  if (card?.type !== 'ATTACK') return 'trick';
  return card.tags.includes(BLADE) ? 'blade' : 'blow';
}

export function noteWound(board: BattleContext, enemy: Enemy, cause: Cause, hpLost: number): void {
  const { rival } = enemy;
  if (!rival) return;
  const wound = woundFrom(board, enemy, cause);
  enemy.rival = { ...rival, wounds: { ...rival.wounds, [wound]: (rival.wounds[wound] ?? 0) + hpLost } };
}

/** The way in which it has lost most HP. */
export const worstWound = ({ wounds }: NonNullable<Enemy['rival']>): Wound =>
  WOUNDS.reduce((worst, wound) => ((wounds[wound] ?? 0) > (wounds[worst] ?? 0) ? wound : worst));

/** The wound that a battle's rival got away with, if it did. */
export const escapedWith = ({ bolt }: BattleState): Wound | undefined => (bolt === 'cornered' ? undefined : bolt);

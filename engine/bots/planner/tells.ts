import { clamp } from '../../common/helpers.ts';
import type { TellId } from '../../content/schemas/primitives.ts';
import { type TellProgress, tellProgress, tellsOf } from '../../memory/tells.ts';
import type { PlayerMemory } from '../../state/memory.ts';
import type { Dossier } from '../appraisal/enemies.ts';
import type { Outlook } from '../appraisal/outlook.ts';

/** For how many of the turns after the next a tell can be expected to show, or to cramp the player's play. */
function turnsExposed(tell: TellId, { value, needed }: TellProgress, turns: number): number {
  switch (tell) {
    case 'heavyHitter':
      return value >= needed ? turns : 0;
    case 'hexer':
      return value >= needed ? turns : (turns * (value / needed) ** 2) / 2;
    case 'aggressive':
      return Math.min(turns, 2) * clamp((value - needed + 3) / 4, 0, 2);
    case 'undefended':
      return (Math.min(turns, 1) * Math.min(1, value / needed) ** 2) / 2;
    default:
      return 0;
  }
}

/** A rehearsal shows the enemy's very next move. This is the price of the tells that build up and last. */
export function habitsCost({ content, turns }: Outlook, { tells }: Dossier, memory: PlayerMemory): number {
  let total = 0;
  for (const { tell, price } of tells) {
    total += price * turnsExposed(tell, tellProgress(tell, memory, tellsOf(content)), Math.max(0, turns - 1));
  }
  return total;
}

import { isFileUntold } from '../../details/habits.ts';
import type { Situation } from '../../details/situation.ts';

/** The parts of a battle that can be left out until a newcomer needs them. */
export type Hideable = 'energy' | 'types' | 'piles' | 'mark' | 'sentence';

/** Energy waits for the coach's third line. */
const CARDS_BEFORE_ENERGY = 2;

export function hiddenIn({ view: { lesson }, battle, board }: Situation): readonly Hideable[] {
  if (!lesson) return isFileUntold(board.run) ? ['mark'] : [];
  if (lesson === 'file') return ['types', 'piles', 'mark'];
  const isEarly = lesson === 'cards' && battle.turn === 1 && Number(battle.thisTurn.cards) < CARDS_BEFORE_ENERGY;
  return ['types', 'piles', 'mark', 'sentence', ...(isEarly ? (['energy'] as const) : [])];
}

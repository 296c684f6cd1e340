import type { Part } from '../widgets/callout.ts';
import type { BattleLayout } from './layout.ts';
import { INTENT_ROWS } from './places.ts';

export type PartName = 'health' | 'intent' | 'opening' | 'energy' | 'tells';

/** The parts of a battle that the coach points at. */
export function partsOf(layout: BattleLayout): Record<PartName, Part> {
  const { intent, bar } = layout.enemies[0] ?? layout.hero;
  const badge = { ...intent, y: intent.y + Math.max(0, intent.height - INTENT_ROWS), height: 1 };
  return {
    health: { name: 'its HP', area: bar },
    intent: { name: 'its next move', area: badge },
    opening: { name: 'its opening', area: { ...badge, y: badge.y + 1, height: INTENT_ROWS - 1 } },
    energy: { name: 'your energy', area: layout.energy },
    tells: { name: 'your tell', area: layout.tells },
  };
}

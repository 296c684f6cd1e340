import type { BattleContext, BattleDraft } from './context.ts';

/** Among the battle's counters: the openings met, and the cards and unspent energy that the memory is short of. */
const TURN_COUNTS = ['wrongFootings', 'uncounted', 'energyUncounted'] as const;
/** The last two go on for the whole battle, and measures of the same names read them. */
type Count = (typeof TURN_COUNTS)[number] | 'lies' | 'droidsLost';

export const counted = ({ battle }: BattleContext, key: Count): number => battle.counters[key] ?? 0;

export function addToCount(fight: BattleDraft, key: Count, by = 1): void {
  if (by !== 0) fight.battle.counters = { ...fight.battle.counters, [key]: counted(fight, key) + by };
}

export function clearTurnCounts(fight: BattleDraft): void {
  for (const key of TURN_COUNTS) addToCount(fight, key, -counted(fight, key));
}

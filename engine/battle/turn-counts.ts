import type { BattleContext, BattleDraft } from './context.ts';

/** Among the battle's counters: the openings met, and the cards and unspent energy that the memory is short of. */
const TURN_COUNTS = ['wrongFootings', 'uncounted', 'energyUncounted'] as const;
type TurnCount = (typeof TURN_COUNTS)[number];

export const countedThisTurn = ({ battle }: BattleContext, key: TurnCount): number => battle.counters[key] ?? 0;

export function countThisTurn(fight: BattleDraft, key: TurnCount, by: number): void {
  if (by !== 0) fight.battle.counters = { ...fight.battle.counters, [key]: countedThisTurn(fight, key) + by };
}

export function clearTurnCounts(fight: BattleDraft): void {
  for (const key of TURN_COUNTS) countThisTurn(fight, key, -countedThisTurn(fight, key));
}

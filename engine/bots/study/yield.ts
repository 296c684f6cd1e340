import { meanBy, sumBy } from '../../common/helpers.ts';
import type { FighterState } from '../../state/fighters.ts';
import type { RunState } from '../../state/run.ts';
import { battleOf } from '../imagined-run.ts';
import { WEIGHTS } from '../weights.ts';

/** What something comes to in the end: damage dealt, and HP kept. */
export interface Yield {
  readonly damage: number;
  readonly health: number;
}

export const NOTHING: Yield = { damage: 0, health: 0 };

export const plus = (a: Yield, b: Yield, times = 1): Yield => ({
  damage: a.damage + times * b.damage,
  health: a.health + times * b.health,
});
export const minus = (a: Yield, b: Yield): Yield => plus(a, b, -1);
export const between = (a: Yield, b: Yield, share: number): Yield => plus(a, minus(b, a), share);
export const meanOf = (all: readonly Yield[]): Yield => ({
  damage: meanBy(all, ({ damage }) => damage),
  health: meanBy(all, ({ health }) => health),
});

/** In HP, given the HP that a point of damage saves. */
export const worthOf = ({ damage, health }: Yield, rate: number): number => rate * damage + health;

export const draftWorth = (gain: Yield): number => worthOf(gain, WEIGHTS.draftDamage);

/** In HP. */
export const MAX_HP = 2.5;
export const COIN = 0.1;
export const ARMOUR = 0.85;
export const BLOCK = 0.7;

const toughness = ({ hp, armour }: FighterState): number => hp + armour;

export function yieldAt(run: RunState): Yield {
  const { player, enemies } = battleOf(run);
  const health = player.hp + MAX_HP * player.maxHp + ARMOUR * player.armour + COIN * run.gold;
  return { damage: -sumBy(enemies, toughness), health };
}

/** What plainly changed between two moments of a battle. */
export const yieldBetween = (from: RunState, to: RunState): Yield => minus(yieldAt(to), yieldAt(from));

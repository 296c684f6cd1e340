import type { BattleView } from '../../engine/index.ts';

/** Four enemies, or three with a boss or two reactions. The stage then says less of each, or it would be a page of text. */
export function isCrowd({ enemies, tier }: BattleView): boolean {
  if (enemies.length !== 3) return enemies.length > 3;
  return tier === 'boss' || enemies.filter(({ intent }) => intent.reason).length >= 2;
}

import type { BattleView } from '../../engine/index.ts';

/** Four enemies, or three of which two react. The stage then says less of each, or it would be a page of text. */
export const isCrowd = ({ enemies }: BattleView): boolean =>
  enemies.length >= 4 || (enemies.length === 3 && enemies.filter(({ intent }) => intent.reason).length >= 2);

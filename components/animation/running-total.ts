import { type BattleView, PLAYER, type ProfileEvent } from '../../engine/index.ts';
import type { Rect, Surface } from '../surface/index.ts';
import { badgeWidth, drawBadge } from '../widgets/badge.ts';
import { bigTextSize, drawBigText } from '../widgets/big-text.ts';

/** What the enemies have lost since the player's turn began. */
export interface Total {
  readonly hits: number;
  readonly damage: number;
}

export const NO_TOTAL: Total = { hits: 0, damage: 0 };

export function totalAfter(total: Total, event: ProfileEvent, { droids }: Pick<BattleView, 'droids'>): Total {
  if (event.type === 'turnStarted' || event.type === 'enemyActed') return NO_TOTAL;
  if (event.type !== 'damaged' && event.type !== 'hpLost') return total;
  const { target, hpLost } = event;
  if (hpLost === 0 || target === PLAYER || droids.some(({ uid }) => uid === target)) return total;
  return { hits: total.hits + 1, damage: total.damage + hpLost };
}

const HITS_IN_A_LONG_TURN = 3;
const LARGE_FROM = 30;
const HOT_FROM = 60;

/** It grows and warms as the turn goes on, at the foot of `area`, and never leaves it. */
export function drawTotal(surface: Surface, area: Rect, { hits, damage }: Total, mayBeLarge: boolean): void {
  if (hits < HITS_IN_A_LONG_TURN || area.height === 0) return;
  const colour = damage >= HOT_FROM ? 'orange' : 'gold';
  const [number, caption] = [bigTextSize(`${damage}`), `${hits} hits`];
  const centred = (width: number): number => area.x + Math.floor((area.width - width) / 2);
  const foot = area.y + area.height - 1;
  if (
    mayBeLarge &&
    damage >= LARGE_FROM &&
    number.height <= area.height &&
    number.width + 1 + caption.length <= area.width
  ) {
    const x = centred(number.width + 1 + caption.length);
    drawBigText(surface, x, foot + 1 - number.height, `${damage}`, { fg: colour });
    surface.text(x + number.width + 1, foot - 1, caption, { fg: colour, bold: true });
    return;
  }
  const text = [`${damage} in ${caption}`, `${damage}`].find((it) => badgeWidth(it) <= area.width);
  if (text) drawBadge(surface, centred(badgeWidth(text)), foot, text, colour, damage >= LARGE_FROM ? 'loud' : 'quiet');
}

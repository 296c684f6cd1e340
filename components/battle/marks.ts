import { type BattleView, PLAYER } from '../../engine/index.ts';
import type { Marks } from '../animation/take.ts';
import type { Timeline } from '../animation/timeline.ts';
import { enemyFigure } from '../details/rivals.ts';
import type { Situation } from '../details/situation.ts';
import { type Size, useSize } from '../hooks/use-size.ts';
import type { Point, Rect } from '../surface/index.ts';
import { GLYPH_SETS } from '../theme/glyphs.ts';
import { useTheme } from '../theme/theme.ts';
import { drawStanding } from './fighter.ts';
import { layoutFor, placeOf } from './layout.ts';
import type { Place } from './places.ts';

/** A player's window, and what it can show. */
export interface Viewport extends Size {
  readonly hasHalfBlocks: boolean;
}

export const useViewport = (): Viewport => ({ ...useSize(), hasHalfBlocks: useTheme().glyphs === GLYPH_SETS.rich });

interface Scene {
  readonly situation: Situation;
  readonly battle: BattleView;
}

const endOf = ({ x, y, width }: Rect): Point => ({ x: x + width - 3, y: y + 1 });

/** Tells a timeline where things are in this window, while it shows one scene. */
export function marksOf({ steps }: Timeline, shown: Scene, size: Viewport): Marks {
  const layout = layoutFor(shown.situation, size);
  const [first] = steps;
  /** One who has left is where it was last seen. */
  const lastSeen = (uid: number): Scene | undefined => {
    const has = ({ battle }: Scene): boolean =>
      uid === PLAYER || [...battle.enemies, ...battle.droids].some((it) => it.uid === uid);
    return has(shown) ? shown : steps.findLast(has);
  };
  const placed = (uid: number): Place | undefined => {
    const scene = lastSeen(uid);
    return scene && placeOf(layoutFor(scene.situation, size), scene.battle, uid);
  };
  // For one who came and went within the action, and never had a place.
  const nowhere = { x: Math.floor(size.columns * 0.6), y: layout.floor - 3, width: 1, height: 3 };
  return {
    hasHalfBlocks: size.hasHalfBlocks,
    stage: layout.stage,
    floor: layout.floor,
    hand: layout.hand,
    drawPile: endOf(layout.draw),
    discardPile: endOf(layout.discard),
    figure: (uid) => placed(uid)?.figure ?? nowhere,
    intent: (uid) => placed(uid)?.intent ?? nowhere,
    meter: (tell) => layout.meters.find((it) => it.tell === tell)?.area,
    card(uid, when) {
      const { situation } = (when === 'after' && steps.at(-1)) || first;
      return layoutFor(situation, size).cards[situation.row.findIndex((it) => it.uid === uid)];
    },
    drawFigure(surface, uid, part) {
      const [enemy, place] = [lastSeen(uid)?.battle.enemies.find((it) => it.uid === uid), placed(uid)];
      if (enemy && place) drawStanding(surface, enemyFigure(first.situation.content, enemy), place, part);
    },
  };
}

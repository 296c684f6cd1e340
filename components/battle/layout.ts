import { type BattleView, createCache, memoize, PLAYER } from '../../engine/index.ts';
import type { Situation } from '../details/situation.ts';
import { type Size, useSize } from '../hooks/use-size.ts';
import type { Rect } from '../surface/index.ts';
import { layOutHand } from './hand-layout.ts';
import { layOutMeters, type Meter } from './meters.ts';
import { type Place, type Places, placeFighters } from './places.ts';

/** The parts of the screen that there is one of, by the names that the board can hide them by. */
export interface Parts {
  /** All that the scenery fills. */
  readonly stage: Rect;
  /** The tell that leads for a mark in the File. */
  readonly mark: Rect;
  /** The coach's line, or a card's question. It borrows the last row of the statuses. */
  readonly advice: Rect;
  /** What has just happened. Only a tall window has rows for it. */
  readonly log: Rect;
  readonly energy: Rect;
  readonly tells: Rect;
  readonly draw: Rect;
  readonly discard: Rect;
  readonly hand: Rect;
  /** What the selection would change. */
  readonly sentence: Rect;
}

export interface BattleLayout extends Parts, Places {
  /** The row under the fighters' feet. */
  readonly floor: number;
  readonly meters: readonly Meter[];
  /** Where each card of the row lies while none is selected. */
  readonly cards: readonly Rect[];
}

/** The rows of each band under the floor, by the least height of window that has them. The sky takes the rest. */
const BANDS = [
  { from: 52, held: 4, log: 3, air: 1, lift: 1, card: 14 },
  { from: 44, held: 3, log: 2, air: 1, lift: 1, card: 12 },
  { from: 39, held: 3, log: 0, air: 1, lift: 1, card: 12 },
  { from: 36, held: 2, log: 0, air: 0, lift: 1, card: 12 },
  { from: 33, held: 3, log: 0, air: 0, lift: 1, card: 9 },
  { from: 30, held: 2, log: 0, air: 0, lift: 1, card: 8 },
  { from: 27, held: 3, log: 0, air: 0, lift: 1, card: 9 },
  { from: 25, held: 2, log: 0, air: 0, lift: 1, card: 8 },
  { from: 0, held: 2, log: 0, air: 0, lift: 0, card: 8 },
] as const;

const ENERGY_WIDTH = 13;
const PILE_WIDTHS = { draw: 8, discard: 12 } as const;
const WIDEST_RAIL = 140;
const MARK_WIDTH = 20;

/** The rows go by the window alone and the columns by who began the fight, so nothing moves as it is played. */
export function layOutBattle(situation: Situation, { columns, rows }: Size): BattleLayout {
  const { held, log, air, lift, card } = BANDS.find(({ from }) => rows >= from) ?? BANDS[8];
  const hand = { x: 0, y: rows - 2 - air - card - lift, width: columns, height: card + lift };
  const rail = hand.y - 1;
  const floor = rail - air - log - held - 2;
  const width = Math.min(columns - 2, WIDEST_RAIL);
  const x = Math.floor((columns - width) / 2);
  const line = (y: number, height = 1): Rect => ({ x, y, width, height });

  const places = placeFighters(situation, { columns, top: 1, floor, heldRows: held });
  const beside = { ...line(rail), x: x + ENERGY_WIDTH, width: width - ENERGY_WIDTH };
  const { meters, tells } = layOutMeters(situation.outlook, beside, PILE_WIDTHS.draw + PILE_WIDTHS.discard);
  const pile = (pileWidth: number, right: number): Rect => {
    const isClear = right - pileWidth >= tells.x + tells.width;
    return { x: right - pileWidth, y: rail, width: isClear ? pileWidth : 0, height: 1 };
  };
  const both = pile(PILE_WIDTHS.draw + PILE_WIDTHS.discard, x + width);
  const discard = pile(both.width > 0 ? PILE_WIDTHS.discard : 0, x + width);
  return {
    ...places,
    floor,
    stage: { x: 0, y: 1, width: columns, height: rail - 1 },
    mark: { x: 1, y: 1, width: Math.min(MARK_WIDTH, places.hero.column.x + places.hero.column.width - 1), height: 2 },
    advice: line(floor + 1 + held),
    log: line(floor + 2 + held, log),
    energy: { ...line(rail), width: ENERGY_WIDTH },
    tells,
    meters,
    draw: pile(PILE_WIDTHS.draw, discard.x),
    discard,
    hand,
    cards: layOutHand(hand, situation.row.length, lift),
    sentence: line(rows - 2),
  };
}

export function placeOf(layout: BattleLayout, { droids }: BattleView, uid: number): Place | undefined {
  if (uid === PLAYER) return layout.hero;
  return layout.enemies.find((it) => it.uid === uid) ?? layout.droids[droids.findIndex((it) => it.uid === uid)];
}

/** One for the player, and a few more for watchers with other windows. */
const layoutsOf = memoize((_situation: Situation) => createCache<BattleLayout>(8));

/** An animation finds the layout of the screen that it started from, so nothing is measured twice. */
export function useBattleLayout(situation: Situation): BattleLayout {
  const size = useSize();
  return layoutsOf(situation)(`${size.columns} ${size.rows}`, () => layOutBattle(situation, size));
}

import { type BattleView, createCache, memoize, PLAYER } from '../../engine/index.ts';
import { liveTells } from '../details/outlook-words.ts';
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

const ENERGY_WIDTHS = { named: 14, bare: 8 } as const;
const PILE_WIDTHS = { draw: 8, discard: 12 } as const;
const COUNTER = { width: 13, height: 6 } as const;
const SIDE_WIDTH = 17;
const SIDES_FROM = 150;
const WIDEST_HAND = 162;
const WIDEST_LINE = 140;
const MARK_WIDTH = 20;

type Counters = Pick<BattleLayout, 'energy' | 'draw' | 'discard' | 'tells' | 'meters'>;

/** Energy, the meters and the piles in one row. The piles give way to the meters, and then energy's name does. */
function countersInRow({ outlook }: Situation, rail: Rect): Counters {
  const right = rail.x + rail.width;
  const metersAfter = (taken: number): Pick<Counters, 'meters' | 'tells'> =>
    layOutMeters(
      outlook,
      { ...rail, x: rail.x + taken, width: rail.width - taken },
      PILE_WIDTHS.draw + PILE_WIDTHS.discard,
    );
  const isCrowded = metersAfter(ENERGY_WIDTHS.named).meters.length < liveTells(outlook).length;
  const energy = ENERGY_WIDTHS[isCrowded ? 'bare' : 'named'];
  const { meters, tells } = metersAfter(energy);
  const spare = right - tells.x - tells.width;
  const discard = spare >= PILE_WIDTHS.draw + PILE_WIDTHS.discard ? PILE_WIDTHS.discard : 0;
  const draw = spare >= PILE_WIDTHS.draw ? PILE_WIDTHS.draw : 0;
  return {
    meters,
    tells,
    energy: { ...rail, width: energy },
    draw: { ...rail, x: right - discard - draw, width: draw },
    discard: { ...rail, x: right - discard, width: discard },
  };
}

/** A large window has room to set energy and the piles at the sides of the hand. */
function countersAtSides({ outlook }: Situation, rail: Rect, hand: Rect): Counters {
  const { width } = layOutMeters(outlook, rail, 0).tells;
  const beside = (x: number, y: number): Rect => ({ x, y, ...COUNTER });
  const [right, middle] = [hand.x + hand.width + SIDE_WIDTH - COUNTER.width - 2, hand.y + Math.floor(hand.height / 2)];
  return {
    ...layOutMeters(outlook, { ...rail, x: rail.x + Math.floor((rail.width - width) / 2), width }, 0),
    energy: beside(hand.x - SIDE_WIDTH + 2, middle - Math.floor(COUNTER.height / 2)),
    draw: beside(right, middle - COUNTER.height),
    discard: beside(right, middle),
  };
}

/** The rows go by the window alone and the columns by who began the fight, so nothing moves as it is played. */
export function layOutBattle(situation: Situation, { columns, rows }: Size): BattleLayout {
  const { held, log, air, lift, card } = BANDS.find(({ from }) => rows >= from) ?? BANDS[8];
  const centred = (width: number, y: number, height = 1): Rect => ({
    x: Math.floor((columns - width) / 2),
    y,
    width,
    height,
  });
  const hasSides = columns >= SIDES_FROM && card >= 2 * COUNTER.height;
  const handWidth = hasSides ? Math.min(columns - 2 * SIDE_WIDTH, WIDEST_HAND) : columns;
  const hand = centred(handWidth, rows - 2 - air - card - lift, card + lift);
  const line = (y: number, height = 1): Rect => centred(Math.min(columns - 2, WIDEST_LINE), y, height);
  const rail = line(hand.y - 1 - air);
  const floor = rail.y - log - held - 2;
  const places = placeFighters(situation, { columns, top: 1, floor, heldRows: held });
  const { column } = places.hero;
  return {
    ...places,
    ...(hasSides ? countersAtSides(situation, rail, hand) : countersInRow(situation, rail)),
    floor,
    stage: { x: 0, y: 1, width: columns, height: rail.y - 1 },
    mark: { x: 1, y: 1, width: Math.min(MARK_WIDTH, column.x + column.width - 1), height: 2 },
    advice: line(floor + 1 + held),
    log: line(floor + 2 + held, log),
    hand,
    cards: layOutHand(hand, situation.row.length, columns, lift),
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
export const layoutFor = (situation: Situation, size: Size): BattleLayout =>
  layoutsOf(situation)(`${size.columns} ${size.rows}`, () => layOutBattle(situation, size));

export const useBattleLayout = (situation: Situation): BattleLayout => layoutFor(situation, useSize());

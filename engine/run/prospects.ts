import type { Occasion, RelicDef } from '../content/schemas/items.ts';
import type { Modifiers } from '../content/schemas/passives.ts';
import { findNode, nodesBeyond } from '../map/graph.ts';
import type { RoomType } from '../state/map.ts';
import type { RunState } from '../state/run.ts';

const FIGHTS: readonly RoomType[] = ['COMBAT', 'ELITE'];

const ROOMS_OF_OCCASIONS: Readonly<Record<Occasion, readonly RoomType[]>> = {
  rested: ['REST'],
  smithed: ['REST'],
  laidLow: ['REST'],
  shopEntered: ['SHOP'],
  eliteBeaten: ['ELITE'],
  cardsSkipped: FIGHTS,
};

/** The modifiers that do nothing in a battle, and the rooms in which they do something. */
const ROOMS_OF_MODIFIERS: Readonly<Partial<Record<string, readonly RoomType[]>>> = {
  shopPrices: ['SHOP'],
  restHealing: ['REST'],
  goldFound: [...FIGHTS, 'TREASURE'],
  cardChoices: FIGHTS,
  takesEveryCard: FIGHTS,
  rareCards: [...FIGHTS, 'SHOP'],
} satisfies Partial<Record<keyof Modifiers, readonly RoomType[]>>;

/** Leaves out the relics that work only in kinds of room which the run can no longer reach. */
export function stillUseful(run: RunState, relics: RelicDef[]): RelicDef[] {
  const here = findNode(run.map, run.activeNode);
  if (!here || run.dungeonIndex < run.rules.dungeons.length - 1) return relics;
  const ahead = nodesBeyond(run.map, here).map(({ roomType }) => roomType);
  const isAhead = (rooms: readonly RoomType[] | undefined): boolean => rooms?.some((it) => ahead.includes(it)) ?? true;
  return relics.filter(({ triggers, onPickup, modifiers, between = [] }) => {
    const needs = [
      ...between.map(({ on }) => ROOMS_OF_OCCASIONS[on]),
      ...Object.keys(modifiers).map((key) => ROOMS_OF_MODIFIERS[key]),
    ];
    return triggers.length > 0 || onPickup.length > 0 || needs.length === 0 || needs.some(isAhead);
  });
}

import * as z from 'zod';
import { tell } from '../content/schemas/primitives.ts';
import { battle } from './battle.ts';
import { card, count, type StateOf, text, texts } from './primitives.ts';

/** Something gained or lost for the run. It is an event too, and rooms keep these to show what happened. */
export const gain = z.discriminatedUnion('type', [
  z.object({ type: z.literal('goldChanged'), amount: z.int(), gold: count }),
  z.object({ type: z.literal('hpChanged'), amount: z.int(), hp: count }),
  z.object({ type: z.literal('maxHpChanged'), amount: z.int(), maxHp: count }),
  z.object({ type: z.enum(['cardGained', 'cardRemoved', 'cardUpgraded', 'cardStamped']), card }),
  z.object({ type: z.enum(['relicGained', 'potionGained', 'potionLost']), id: text }),
  z.object({ type: z.literal('marksChanged'), tell, amount: z.int(), marks: count }),
  z.object({ type: z.enum(['habitKnown', 'habitForgotten', 'coverTaken', 'coverLost']), tell }),
  z.object({ type: z.enum(['perkChosen', 'perkDeepened']), tell, perk: text }),
  z.object({ type: z.enum(['reputationGained', 'reputationLost']), reputation: text }),
  z.object({ type: z.literal('gossipChanged'), tell: tell.optional() }),
]);
export type Gain = StateOf<typeof gain>;
export const GAIN_TYPES: ReadonlySet<string> = new Set(
  gain.options.flatMap(({ shape: { type } }) => ('options' in type ? type.options : [...type.values])),
);
const gains = z.array(gain);

const reward = z.object({
  kind: z.literal('reward'),
  /** What has already been handed over. */
  gains,
  /** The player may take one card, and one relic. */
  cards: texts,
  relics: texts,
  /** A stamp that may be taken in place of a card. */
  stamp: text.optional(),
  /** Set once a card has been taken, where the others stay on offer. */
  tookCard: z.boolean().optional(),
  /** How many of the cards may still be taken, where the tuning allows more than one. */
  takes: count.optional(),
  /** A potion waits here only when the belt was full. */
  potion: text.nullable(),
});
export type Reward = StateOf<typeof reward>;

const chance = z.object({
  kind: z.literal('chance'),
  event: text,
  /** The ids of the offers that take the place of the event's choices, in the opening bargain. */
  offers: texts.optional(),
  /** The indexes of the event's choices that are on show, where some need a deed that the player has not done. */
  shown: z.array(count).optional(),
  /** Set when an enemy speaks before a fight, which follows the one choice at once. */
  parley: z.object({ speaker: text, title: text, text, encounter: text }).optional(),
  /** At a fork, the ids of the dungeons that take the place of the event's choices. */
  fork: texts.optional(),
  result: z.object({ text, gains, fight: text.nullable(), deed: text.optional() }).nullable(),
});
export type Chance = StateOf<typeof chance>;

const shopItem = z.object({
  kind: z.enum(['card', 'relic', 'potion']),
  id: text,
  /** Before any discount, so that a relic bought here lowers the rest. */
  listPrice: count,
  sold: z.boolean(),
});
export type ShopItem = StateOf<typeof shopItem>;

const shop = z.object({
  kind: z.literal('shop'),
  items: z.array(shopItem),
  stamps: z.array(shopItem.omit({ kind: true })).optional(),
  removalUsed: z.boolean(),
  forgerUsed: z.boolean().optional(),
});
export type Shop = StateOf<typeof shop>;

const rest = z.object({ kind: z.literal('rest') });
export type Rest = StateOf<typeof rest>;

/** `gains` is null until the chest is opened. */
const treasure = z.object({ kind: z.literal('treasure'), gains: gains.nullable() });
export type Treasure = StateOf<typeof treasure>;

export const roomState = z.discriminatedUnion('kind', [battle, reward, chance, shop, rest, treasure]);
export type RoomState = StateOf<typeof roomState>;

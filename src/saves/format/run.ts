import * as z from 'zod';
import { NODE_STATES, ROOM_TYPES, TELL_IDS } from '../../../engine/index.ts';
import { battle } from './battle.ts';
import { card, cards, count, text, texts } from './primitives.ts';

const gains = z.array(
  z.discriminatedUnion('type', [
    z.object({ type: z.literal('goldChanged'), amount: z.int(), gold: count }),
    z.object({ type: z.literal('hpChanged'), amount: z.int(), hp: count }),
    z.object({ type: z.literal('maxHpChanged'), amount: z.int(), maxHp: count }),
    z.object({ type: z.enum(['cardGained', 'cardRemoved', 'cardUpgraded']), card }),
    z.object({ type: z.enum(['relicGained', 'potionGained', 'potionLost']), id: text }),
  ]),
);

const shopItem = z.object({ kind: z.enum(['card', 'relic', 'potion']), id: text, listPrice: count, sold: z.boolean() });

const encounter = z.discriminatedUnion('kind', [
  battle,
  z.object({ kind: z.literal('reward'), gains, cards: texts, relics: texts, potion: text.nullable() }),
  z.object({
    kind: z.literal('chance'),
    event: text,
    result: z.object({ text, gains, fight: text.nullable() }).nullable(),
  }),
  z.object({ kind: z.literal('shop'), items: z.array(shopItem), removalUsed: z.boolean() }),
  z.object({ kind: z.literal('rest') }),
  z.object({ kind: z.literal('treasure'), gains: gains.nullable() }),
]);

const mapNode = z.object({
  id: count,
  height: count,
  lane: count,
  roomType: z.enum(ROOM_TYPES),
  state: z.enum(NODE_STATES),
  connections: z.array(count),
});

/** A run that has ended is in the history and not in the save. */
export const liveRun = z.object({
  seed: text,
  mode: text,
  enemiesRemember: z.boolean(),
  dungeons: texts,
  dungeonIndex: count,
  map: z.object({ nodes: z.array(mapNode) }),
  activeNode: count.nullable(),
  encounter: encounter.nullable(),
  picks: z.array(z.enum(['upgrade', 'remove', 'duplicate'])),
  ending: z.null(),
  hp: count,
  maxHp: count,
  gold: count,
  deck: cards,
  relics: texts,
  potions: texts,
  nextUid: count,
  fightsInDungeon: count,
  recentFights: texts,
  seenEvents: texts,
  removalsBought: count,
  tellsCaught: z.partialRecord(z.enum(TELL_IDS), count),
  dungeonMs: count,
  totalMs: count,
});

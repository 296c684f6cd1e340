import * as z from 'zod';
import type { Frozen } from '../../common/frozen.ts';
import { art, pictureFields, poses } from './art.ts';
import { colour, deckStyle, id, line, name, range, ratio, tell, weight, whole } from './primitives.ts';
import { rivalRules } from './rivals.ts';
import { scenery } from './scenery.ts';

const scriptedFloor = z.strictObject({
  roomType: z.enum(['COMBAT', 'ELITE', 'EVENT', 'SHOP', 'REST', 'TREASURE', 'FINAL']),
  encounter: id.optional(),
  event: id.optional(),
  hint: line(150).optional().describe('Shown to the player in that room.'),
  prelude: z
    .strictObject({ title: name, text: z.array(line(150)).min(1).max(3) })
    .optional()
    .describe('A page that leads straight to this floor, in place of the map and of any spoils.'),
  lesson: z
    .enum(['cards', 'tells', 'file'])
    .optional()
    .describe('What is taught there. A fight gets a coach, and an event hides its odds.'),
});
export type ScriptedFloor = Frozen<z.infer<typeof scriptedFloor>>;

export const script = z
  .array(scriptedFloor)
  .min(2)
  .max(13)
  .refine(
    (floors) => floors.findIndex((floor) => floor.roomType === 'FINAL') === floors.length - 1,
    'the last floor, and only that one, is FINAL',
  );

export const dungeon = z.strictObject({
  id,
  name,
  motto: line(76),
  insteadOf: id.optional().describe("The seed chooses between that dungeon and this one, for that one's act."),
  besides: id.optional().describe('At a fork, the player chooses between that dungeon and this one.'),
  blurb: line(120).optional().describe('At a fork: how it differs from the other ways.'),
  gossip: z.boolean().optional().describe('Each fight here comes prepared for the tell that led the last.'),
  colour,
  ground: line(24).min(1).describe('A pattern that repeats along the floor of its screens.'),
  ceiling: line(24).min(1).describe('A pattern that repeats along the top of its screens.'),
  backdrop: z
    .array(line(40).regex(/^[ -~]+$/, 'a backdrop is plain ASCII'))
    .max(6)
    .refine((rows) => rows.every((row) => row.length === rows[0]?.length), 'every row of a backdrop is the same width')
    .default([])
    .describe('A tile that hangs from the ceiling, and repeats across tall screens.'),
  scenery: scenery.optional().describe('The lit wall and floor of its fights and rooms. It replaces the backdrop.'),
  rival: z
    .strictObject({ hp: whole(1), damage: whole(1) })
    .optional()
    .describe('The HP of a rival here, and its damage a turn, before its rank.'),
  script: script.optional().describe('Fixes what each floor holds, in place of the usual twelve.'),
});
export type DungeonDef = z.infer<typeof dungeon>;

/** Art for the places that are not content of their own: the title, shop, rest, treasure and endings. */
export const scene = z.strictObject({ id, text: line(200).default(''), colour, art, ...pictureFields });
export type SceneDef = z.infer<typeof scene>;

/** Things that can be said. The game picks one line, and fills in its {placeholders}. */
export const lines = z.strictObject({ id, lines: z.array(line(200).min(1)).min(1).max(100) });

const byRarity = <Value extends z.ZodType>(value: Value): z.ZodObject<Record<'common' | 'uncommon' | 'rare', Value>> =>
  z.strictObject({ common: value, uncommon: value, rare: value });

const tiers = z.array(z.enum(['normal', 'elite', 'boss'])).max(3);

const depth = z.strictObject({
  marks: whole(1, 99).describe('At this many, the perk gains a stack.'),
  prepared: tiers.optional().describe('More fights that come prepared for the tell.'),
  status: id.optional().describe('An enemy that comes prepared for the tell has a stack of this.'),
});
export type Depth = Frozen<z.infer<typeof depth>>;

export const tuning = z.strictObject({
  id: z.literal('tuning'),
  energy: whole(1, 9),
  draw: whole(1, 10),
  potionSlots: whole(0, 6),
  escalation: z.strictObject({ turn: whole(1, 99), bossTurn: whole(1, 99), status: id, stacks: whole(0, 99) }),
  tells: z.record(tell, whole(1)).optional().describe('Thresholds that replace those in tells.json.'),
  fedAt: z.record(tell, whole(1)).optional().describe('Likewise for how much of a tell in one turn feeds it.'),
  rulings: z
    .unknown()
    .transform(() => undefined)
    .optional()
    .describe('Has no effect. Older packs and stored content may give it, and it is dropped.'),
  openings: z
    .strictObject({
      status: id.describe('What a wrong-footed enemy gets. It should fade at turnStart.'),
      energy: whole(0, 9),
      damageShare: ratio.describe("Of its maximum HP: a damage opening's value, where the reaction gives none."),
      damageRange: range,
      moreDamage: whole(-90, 900).optional().describe('In per cent: added to what every damage opening asks.'),
      takesAnAct: z.boolean().optional().describe('No opening is met until the cards that it asks for are played.'),
      damageFoils: z
        .boolean()
        .optional()
        .describe("Meeting a damage opening cancels the reaction's extra and multiplier."),
    })
    .optional(),
  file: z
    .strictObject({
      knownAt: whole(1, 99).describe('The marks at which a tell becomes Known.'),
      mostKnown: whole(1, 3),
      lead: whole(0, 9).optional().describe('How many more marks than a Known tell another needs, to take its place.'),
      prepared: tiers.describe('The fights that come prepared for Known tells.'),
      perks: z.boolean().optional().describe('With false, a Known tell gives no perk.'),
      perkEvent: id.optional().describe('The page on which a perk is chosen. Without it, a tell gives its first.'),
      depths: z.array(depth).max(4).optional().describe('The steps by which a perk deepens, and the price of each.'),
      cover: z
        .strictObject({ event: id, price: whole(0), card: id.describe('It starts in the hand against a boss.') })
        .optional()
        .describe('The cover story that the forger offers, after moving marks to a tell that had none.'),
      lieLowHealing: ratio.describe('The share of maximum HP that lying low heals.'),
      forger: z.strictObject({ price: whole(0), marks: whole(1, 99) }),
    })
    .optional(),
  rivals: rivalRules.optional(),
  stamps: z
    .strictObject({
      inShop: whole(0, 2),
      prices: byRarity(whole(0)),
      priceStep: whole(0).describe('Added to every price for each stamp that the deck has.'),
      eliteChance: ratio.describe("That an elite's reward offers one in place of a card."),
    })
    .optional(),
  parley: z.strictObject({ event: id }).optional().describe('The page on which an enemy speaks before a fight.'),
  score: z
    .strictObject({
      floor: whole(0),
      normal: whole(0),
      elite: whole(0),
      boss: whole(0),
      unhurt: whole(0).describe('For each fight won with no HP lost.'),
      baited: whole(0).describe('For each fight won in which an enemy was wrong-footed.'),
      victory: whole(0),
      hpLeft: whole(0).describe('For each HP at a victory.'),
      notoriety: ratio.describe('The share of all the rest that each step adds.'),
    })
    .optional()
    .describe('The points for each thing.'),
  firstRun: z
    .strictObject({ tells: z.array(whole(1, 4)).min(1).max(12) })
    .optional()
    .describe("The most tells that a fight looks for on each of the first floors of a new player's first run."),
  spared: z.boolean().optional().describe("With true, no fight takes the player's last HP."),
  lowHp: ratio.describe('A turn that ends at or under this share of HP counts towards Faltering.'),
  easyFights: whole(0, 12),
  easyFloors: whole(0, 12).optional().describe('The last floor on which a fight can be easy.'),
  rememberedFights: whole(1, 20).optional().describe('How many of the latest fights are not drawn again.'),
  roomWeights: z.strictObject({ COMBAT: weight, ELITE: weight, EVENT: weight, SHOP: weight, REST: weight }),
  rarityWeights: byRarity(weight),
  relicWeights: byRarity(weight),
  gold: z.strictObject({ normal: range, elite: range, boss: range, treasure: range }),
  cardChoices: whole(1, 5),
  cardsTaken: whole(1, 5).optional().describe("How many of a reward's cards may be taken. Without this, one."),
  potionChance: ratio,
  restHealing: ratio,
  shop: z.strictObject({
    cards: whole(0, 5),
    relics: whole(0, 3),
    potions: whole(0, 3),
    cardPrices: byRarity(whole(0)),
    relicPrices: byRarity(whole(0)),
    potionPrices: byRarity(whole(0)),
    priceSpread: ratio,
    removalPrice: whole(0),
    removalPriceStep: whole(0),
  }),
});
export type Tuning = Frozen<z.infer<typeof tuning>>;

const tuningChanges = tuning.omit({ id: true }).partial().describe('The fields of the tuning that differ here.');

/** Who a run is played as. Whatever it leaves out is the mode's. */
export const character = z.strictObject({
  id,
  name: name.max(20),
  blurb: line(200).describe('How it plays.'),
  colour: colour.default('teal'),
  art: art.default([]),
  ...pictureFields,
  poses,
  hp: whole(1).optional(),
  gold: whole(0).optional(),
  deck: z.array(id).min(1).max(200).optional(),
  relics: z.array(id).max(3).default([]),
  styles: z
    .array(deckStyle)
    .max(4)
    .optional()
    .describe(
      'The styles of shared cards and relics that it is offered. Without this, all. Those of no style are for everyone.',
    ),
  tuning: tuningChanges.optional(),
});
export type CharacterDef = z.infer<typeof character>;

/** How a run starts and where it goes. */
export const mode = z.strictObject({
  id,
  seed: line(100).optional().describe('Used when the player gives none.'),
  hp: whole(1),
  gold: whole(0),
  deck: z.array(id).min(1).max(200),
  relics: z.array(id).max(3).optional().describe("In place of the character's."),
  potions: z.array(id).max(3).default([]),
  dungeons: z.array(id).min(1).max(10),
  script: script.optional().describe('Fixes what each floor holds, in every one of its dungeons.'),
  bargain: z
    .strictObject({ event: id, offers: whole(0, 4) })
    .optional()
    .describe('An event before the map, with that many offers in place of its own choices. With 0 it keeps them.'),
  fork: z
    .strictObject({ event: id })
    .optional()
    .describe('The page on which the player chooses the next dungeon, after a boss, if there is more than one.'),
  tuning: tuningChanges.optional(),
});
export type ModeDef = z.infer<typeof mode>;

/** What pack.json holds. */
export const packManifest = z.strictObject({
  name: name.optional().describe("Without it, the folder's name."),
  version: line(20).min(1).optional(),
  description: line(200).optional(),
});

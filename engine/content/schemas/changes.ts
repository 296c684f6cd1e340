import * as z from 'zod';
import { cardType, deckStyle, id, MAX_NUMBER, RARITIES, rarity, tell, whole } from './primitives.ts';

const signed = whole(-MAX_NUMBER);
const pick = {
  random: z.boolean().optional().describe('Chance picks the card, and not the player.'),
  cardType: cardType.optional().describe('Chance picks a card of this type.'),
  favourite: z.boolean().optional().describe('It is a copy of the card that the player has played most.'),
};

/** What can happen to a run outside a battle. A card, relic, potion or stamp without an id is a random one. */
export const change = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('HP'), value: signed }),
  z.strictObject({ type: z.literal('MAX_HP'), value: signed }),
  z.strictObject({ type: z.literal('GOLD'), value: signed }),
  z.strictObject({
    type: z.literal('CARD'),
    card: id.optional(),
    rarity: rarity.optional(),
    style: deckStyle.optional(),
    cardType: cardType.optional(),
    upgraded: z.boolean().optional(),
  }),
  z.strictObject({ type: z.literal('RELIC'), relic: id.optional(), rarity: z.enum([...RARITIES, 'boss']).optional() }),
  z.strictObject({ type: z.literal('POTION'), potion: id.optional() }),
  z.strictObject({
    type: z.literal('MARK'),
    value: whole(-99, 99),
    tell: tell.optional(),
    which: z.enum(['most', 'random', 'all', 'gossip']).default('most').describe('Without a tell: whose marks change.'),
  }),
  z
    .strictObject({ type: z.literal('STAMP'), stamp: id.optional(), rarity: rarity.optional(), ...pick })
    .describe('Stamps a card. A player who picks the card may decline.'),
  z
    .strictObject({ type: z.literal('GOSSIP'), tell: tell.optional() })
    .describe('The next fight comes prepared for that tell. Without one, the gossip ends.'),
  z.strictObject({ type: z.literal('UPGRADE'), ...pick }),
  z.strictObject({ type: z.literal('REMOVE'), ...pick }),
  z.strictObject({ type: z.literal('DUPLICATE'), ...pick }),
]);
export type Change = z.infer<typeof change>;

export type PickChange = Extract<Change, { type: 'UPGRADE' | 'REMOVE' | 'DUPLICATE' | 'STAMP' }>;

export const changes = z.array(change).max(8);

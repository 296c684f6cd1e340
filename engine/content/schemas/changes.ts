import * as z from 'zod';
import { deckStyle, id, MAX_NUMBER, rarity, tell, whole } from './primitives.ts';

const signed = whole(-MAX_NUMBER);
const random = z.boolean().optional().describe('Chance picks the card, and not the player.');

/** What can happen to a run outside a battle. A card, relic or potion without an id is a random one. */
export const change = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('HP'), value: signed }),
  z.strictObject({ type: z.literal('MAX_HP'), value: signed }),
  z.strictObject({ type: z.literal('GOLD'), value: signed }),
  z.strictObject({
    type: z.literal('CARD'),
    card: id.optional(),
    rarity: rarity.optional(),
    style: deckStyle.optional(),
  }),
  z.strictObject({ type: z.literal('RELIC'), relic: id.optional() }),
  z.strictObject({ type: z.literal('POTION'), potion: id.optional() }),
  z.strictObject({
    type: z.literal('MARK'),
    value: whole(-99, 99),
    tell: tell.optional(),
    which: z.enum(['most', 'random', 'all']).default('most').describe('Without a tell: whose marks change.'),
  }),
  z.strictObject({ type: z.literal('UPGRADE'), random }),
  z.strictObject({ type: z.literal('REMOVE'), random }),
  z.strictObject({ type: z.literal('DUPLICATE'), random }),
]);
export type Change = z.infer<typeof change>;

export const changes = z.array(change).max(8);

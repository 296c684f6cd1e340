import * as z from 'zod';
import { effects } from './effects.ts';
import { cardType, deckStyle, id, name, rarity, template, whole } from './primitives.ts';

const cost = whole(0, 9);
const upgradable = {
  text: template.optional(),
  exhaust: z.boolean().optional().describe('Leaves the battle once played.'),
  retain: z.boolean().optional().describe('Stays in the hand at the end of the turn.'),
  fleeting: z.boolean().optional().describe('Exhausts if it is still in the hand at the end of the turn.'),
  opener: z.boolean().optional().describe('Starts every battle in the hand.'),
  unplayable: z.boolean().optional(),
  whileHeld: effects.optional().describe('Happens if the card is in the hand at the end of the turn.'),
};

export const card = z.strictObject({
  id,
  name,
  type: cardType,
  cost,
  rarity: rarity.optional().describe('A card without one is never offered.'),
  style: deckStyle.optional(),
  tags: z.array(id).max(6).default([]),
  effects,
  ...upgradable,
  upgrade: z
    .strictObject({ cost: cost.optional(), effects: effects.optional(), ...upgradable })
    .optional()
    .describe('The fields that an upgrade replaces.'),
});
export type CardDef = z.infer<typeof card>;

import * as z from 'zod';
import { smallPicture } from './art.ts';
import { effects } from './effects.ts';
import { amount, condition } from './measures.ts';
import { cardType, deckStyle, id, name, pooled, rarity, template, whole } from './primitives.ts';
import type { StampDef } from './stamps.ts';

const cost = z
  .union([whole(0, 9), z.literal('X')])
  .describe('X counts all the energy, which the measure "spent" then reads, and spends it.');
const upgradable = {
  text: template.optional(),
  exhaust: z.boolean().optional().describe('Leaves the battle once played.'),
  retain: z.boolean().optional().describe('Stays in the hand at the end of the turn.'),
  fleeting: z.boolean().optional().describe('Exhausts if it is still in the hand at the end of the turn.'),
  opener: z.boolean().optional().describe('Starts every battle in the hand.'),
  unplayable: z.boolean().optional(),
  price: z
    .strictObject({ status: id, stacks: z.union([whole(1), z.literal('X')]) })
    .optional()
    .describe('Stacks that it spends, besides its energy. X spends them all, and needs one.'),
  discount: amount.optional().describe('Taken off its cost.'),
  playIf: condition.optional().describe('It can be played only while this holds.'),
  recordedAs: cardType.optional().describe('The type that the enemies take it for.'),
  whileHeld: effects.optional().describe('Happens if the card is in the hand at the end of the turn.'),
  whenDrawn: effects.optional(),
  whenDiscarded: effects.optional().describe('By an effect, and not at the end of the turn.'),
  whenExhausted: effects.optional(),
  whenRetained: effects.optional(),
};

export const CARD_TRIGGERS = ['whileHeld', 'whenDrawn', 'whenDiscarded', 'whenExhausted', 'whenRetained'] as const;
export type CardTrigger = (typeof CARD_TRIGGERS)[number];

export const card = z.strictObject({
  id,
  name,
  plural: name.optional().describe('For a card that is handed out by the handful, as in "Gain 2 Knives".'),
  type: cardType,
  cost,
  rarity: rarity.optional().describe('A card without one is never offered.'),
  pooled,
  style: deckStyle.optional(),
  character: id.optional().describe('Only this character is offered it.'),
  tags: z.array(id).max(6).default([]),
  effects,
  ...upgradable,
  upgrade: z
    .strictObject({ cost: cost.optional(), effects: effects.optional(), ...upgradable })
    .optional()
    .describe('The fields that an upgrade replaces.'),
  ...smallPicture,
});
/** Only `cardDef` sets `stamp`, for a copy that has one. */
export type CardDef = z.infer<typeof card> & { readonly stamp?: StampDef };

import * as z from 'zod';
import { smallPicture } from './art.ts';
import { effects } from './effects.ts';
import { amount } from './measures.ts';
import { cardType, colour, id, name, pooled, rarity, template, whole } from './primitives.ts';

const fits = z
  .strictObject({
    cardTypes: z.array(cardType).min(1).max(5).optional(),
    does: z
      .array(z.enum(['DAMAGE', 'BLOCK']))
      .min(1)
      .max(2)
      .optional()
      .describe('The card has one of these effects.'),
    targeted: z.literal(true).optional().describe('The card is aimed at one foe.'),
    costsEnergy: z.literal(true).optional().describe('The card has a fixed cost above 0.'),
    exhaust: z.boolean().optional().describe('The card exhausts or, with false, does not.'),
  })
  .describe('The cards that can take it. No stamp goes on one that is unplayable, or that has a stamp.');

/** A lasting change to one copy of a card. */
export const stamp = z.strictObject({
  id,
  name: name.max(10).describe("It is written on the card's edge."),
  rarity: rarity.optional().describe('A stamp without one comes only from what names it.'),
  pooled,
  colour: colour.default('red'),
  text: template.optional(),
  fits: fits.default({}),
  cost: whole(-9, 9).optional().describe('Added to the cost. -9 makes it free.'),
  discount: amount.optional().describe('Taken off the cost.'),
  effects: effects.default([]).describe("They follow the card's own."),
  whenDrawn: effects.optional(),
  whenRetained: effects.optional(),
  exhaust: z.boolean().optional(),
  retain: z.literal(true).optional(),
  opener: z.literal(true).optional(),
  returns: z.literal(true).optional().describe('Once played, the card goes back to the hand.'),
  recordedAs: cardType.optional(),
  recorded: whole(0, 3).optional().describe('How many times the enemies record the play, and all that it does.'),
  ...smallPicture,
});
export type StampDef = z.infer<typeof stamp>;

import * as z from 'zod';
import { effects } from './effects.ts';
import { id, line, tell, whole } from './primitives.ts';

export const note = line(22).min(1).describe('What the enemy does about the tell, such as "digs in".');

export const OPENING_TYPES = ['block', 'damage', 'change'] as const;

export const opening = z
  .strictObject({ type: z.enum(OPENING_TYPES), value: whole(1).optional().describe('For damage: how much.') })
  .describe('How the player can wrong-foot it. Without this, or where it cannot apply, it gets one that fits.');
export type Opening = z.infer<typeof opening>;

export const act = z.strictObject({
  cards: whole(1, 9),
  cardType: z.enum(['ATTACK', 'SKILL']).optional(),
  gaveBlock: z.literal(true).optional(),
});
export type Act = z.infer<typeof act>;

/** What an enemy does about a tell, in terms that suit any enemy. */
export const answer = {
  note,
  multiplier: z.number().min(1).max(5).optional().describe('Multiplies an attack.'),
  extra: effects.optional().describe('Added to the move.'),
  atOnce: effects.optional().describe('Happens as the reaction is shown, so that it shapes the turn ahead.'),
  cooldown: whole(0, 9).default(0).describe('Turns to wait before it can be used again.'),
  opening: opening.optional(),
};

export const reaction = z
  .strictObject({
    tell,
    cardType: z.enum(['ATTACK', 'SKILL']).optional().describe('For predictable: only a run of this type.'),
    move: id.optional().describe('Used in place of the usual move.'),
    ...answer,
  })
  .refine(
    (it) => it.move ?? it.multiplier ?? it.extra ?? it.atOnce,
    'a reaction needs a move, a multiplier, an extra or atOnce',
  );
export type Reaction = z.infer<typeof reaction>;

import * as z from 'zod';
import { effects } from './effects.ts';
import { passive } from './passives.ts';
import { id, line, range, ratio, whole } from './primitives.ts';

const factor = z.number().min(0.1).max(10);
const rank = z.strictObject({
  hp: factor,
  damage: factor,
  gold: factor,
  relics: whole(0, 3).describe('Besides the one that it holds. One that holds none gives at least one.'),
  rareCards: z.boolean(),
});

export const rivalRules = z.strictObject({
  most: whole(1, 3),
  floors: range.describe('Where they wait, if the map allows.'),
  ranks: z.array(rank).min(1).max(3),
  cards: whole(0, 3).optional().describe('How many cards of the deck that died they play, on every second turn.'),
  wielding: z
    .strictObject({
      instead: z.record(id, effects.min(1)).describe('By type of effect: what a rival does in place of it.'),
      otherwise: effects.min(1).describe('In place of any other effect that an enemy cannot have.'),
      idle: passive.triggers.describe('The rule of a relic that has no trigger which a rival would hear.'),
    })
    .optional()
    .describe('How a relic with no "wielded" works for the rival that holds it.'),
  flight: z
    .strictObject({
      at: ratio.describe('The share of its HP at which a rival with no scar tries to flee.'),
      stoppedBy: ratio.describe('The share of its HP that the opening asks.'),
      returnsWith: ratio.describe('The share of its HP that it has when met again in the same run.'),
    })
    .optional(),
});

/** How a rival was hurt. Damage while it is wrong-footed is `footing`, and that of a skill, potion or relic a `trick`. */
export const WOUNDS = ['blade', 'blow', 'trick', 'status', 'droid', 'footing'] as const;
export type Wound = (typeof WOUNDS)[number];

/** A rival is beaten after failing to flee, in the run in which it fled, or in a later one. */
export const REVENGES = ['cornered', 'hunted', 'scarred'] as const;
export type Revenge = (typeof REVENGES)[number];

const share = z.number().min(0).max(10).optional().describe("Its stacks, as a share of the rival's damage a turn.");

/** The fields by which a status comes to a rival. */
export const ofRivals = {
  trait: z
    .strictObject({ manner: id.describe('A tell, or another manner of death.'), share })
    .optional()
    .describe('The rival that killed the player in this manner has it.'),
  scar: z
    .strictObject({
      wound: z.enum(WOUNDS),
      share,
      mark: line(3).regex(/^[!-~]+$/, 'a mark is plain ASCII'),
      at: ratio.describe('How far down its picture the mark is drawn.'),
      over: line(6).optional().describe('It goes over the first of these characters instead, if the picture has one.'),
    })
    .optional()
    .describe('The rival that fled, hurt most in this way, has it.'),
};
export type Scar = NonNullable<z.infer<typeof ofRivals.scar>>;

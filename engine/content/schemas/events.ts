import * as z from 'zod';
import { art, pictureFields } from './art.ts';
import { changes } from './changes.ts';
import { cardType, colour, deckStyle, id, line, name, pooled, tell, weight, whole } from './primitives.ts';

const requirement = z.strictObject({
  gold: whole(1).optional().describe('At least this much in the purse.'),
  goldAtMost: whole(0).optional(),
  hpPercentAtMost: whole(1, 100).optional(),
  character: id.optional(),
  marks: whole(1, 99).optional().describe('At least this many in the File, in all.'),
  known: whole(1, 3).optional().describe('At least this many tells Known.'),
  knownFor: tell.optional(),
  reputation: z
    .union([z.literal(true), id])
    .optional()
    .describe('That reputation, or with true any.'),
  gossip: z.literal(true).optional().describe('There is gossip about the player.'),
  deed: id.optional().describe('Done in an earlier run. Until then, a choice that needs it is hidden.'),
  cards: z
    .strictObject({
      type: cardType.optional(),
      style: deckStyle.optional(),
      tag: id.optional(),
      atLeast: whole(1, 99).default(1),
    })
    .optional()
    .describe('Cards that the deck must hold.'),
});
export type Requirement = z.infer<typeof requirement>;

const outcome = z.strictObject({
  weight: weight.default(1),
  text: line(400),
  changes: changes.default([]),
  fight: id.optional().describe('An encounter that follows, with its usual rewards.'),
  deed: z
    .strictObject({ id, text: line(120).min(1).describe('How the Grudges page tells it.') })
    .optional()
    .describe('What later runs remember of this.'),
});
export type Outcome = z.infer<typeof outcome>;

const choice = z.strictObject({
  label: line(44).min(1),
  cost: z.strictObject({ gold: whole(1).optional(), hp: whole(1).optional(), maxHp: whole(1).optional() }).optional(),
  requires: requirement.optional(),
  outcomes: z.array(outcome).min(1).max(4),
});
export type Choice = z.infer<typeof choice>;

/** A choice that the opening bargain may draw. */
export const offer = z.strictObject({
  id,
  group: id.optional().describe('A bargain draws at most one offer of each group.'),
  pooled,
  ...choice.shape,
});

export const event = z.strictObject({
  id,
  name,
  text: line(400).describe('{habit} stands for the tell with most marks, and {favourite} for the most played card.'),
  dungeons: z.array(id).max(20).optional().describe('Where it can appear. Without this, anywhere.'),
  requires: requirement.optional(),
  thread: name.optional().describe('The name of the chain of events, one a run, in which this is a link.'),
  recalls: z
    .array(z.strictObject({ deed: id, text: line(120).min(1) }))
    .min(1)
    .max(100)
    .optional()
    .describe("What it says first, for a deed of an earlier run. A link waits until one is its thread's latest."),
  weight: weight.default(1),
  pooled,
  colour: colour.default('violet'),
  art: art.default([]),
  ...pictureFields,
  choices: z
    .array(choice)
    .min(1)
    .max(4)
    .refine((all) => all.some((it) => !it.cost && !it.requires), 'one choice must have no cost and no requirement'),
});
export type EventDef = z.infer<typeof event>;

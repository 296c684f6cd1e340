import * as z from 'zod';
import { poses, smallPicture } from './art.ts';
import { changes } from './changes.ts';
import { effects } from './effects.ts';
import { condition } from './measures.ts';
import { passive } from './passives.ts';
import { colour, deckStyle, id, line, name, pooled, RARITIES, rarity, tell, template, whole } from './primitives.ts';
import { ofRivals } from './rivals.ts';

export const status = z.strictObject({
  id,
  name,
  kind: z
    .enum(['buff', 'debuff', 'trait', 'refit'])
    .describe('A trait is neither cleansed nor counted as a hex. A refit is held by one droid.'),
  fades: z
    .enum(['never', 'turnStart', 'turnEnd', 'decision'])
    .default('never')
    .describe("When it loses a stack: on its holder's turn, or when an enemy chooses an intent."),
  fadesWhole: z.boolean().optional().describe('Loses every stack at once.'),
  signed: z.boolean().optional().describe('May go below 0.'),
  inline: z.boolean().optional().describe('A card that grants it spells out its rule in place of its name.'),
  text: template.optional().describe('As on a card; {stacks} is the number of stacks.'),
  gist: z
    .array(line(40))
    .min(1)
    .max(4)
    .optional()
    .describe(
      'Its rule in a few words, longest first: the stage shows the first that fits. {stacks} is its stacks, and {tell} the tell that its holder noticed.',
    ),
  ...passive,
  ...ofRivals,
});
export type StatusDef = z.infer<typeof status>;

/** The moments outside a battle that a relic can answer. */
export const OCCASIONS = ['rested', 'smithed', 'laidLow', 'shopEntered', 'eliteBeaten', 'cardsSkipped'] as const;
export type Occasion = (typeof OCCASIONS)[number];

const thresholdBend = z
  .strictObject({
    tells: z.array(tell).min(1).max(6).optional().describe('Without this, every tell.'),
    known: z.literal(true).optional().describe('Only while the tell is Known.'),
    add: whole(-99, 99).default(0),
    times: z.number().min(0.1).max(10).default(1),
  })
  .refine(({ add, times }) => add !== 0 || times !== 1, 'a threshold is moved by "add" or "times"');
export type ThresholdBend = z.infer<typeof thresholdBend>;

export const relic = z.strictObject({
  id,
  name,
  rarity: z
    .enum([...RARITIES, 'boss'])
    .optional()
    .describe('A relic without one comes only from events.'),
  pooled,
  style: deckStyle.optional(),
  character: id.optional().describe('Only this character is offered it.'),
  text: template.optional(),
  onPickup: changes.default([]),
  between: z
    .array(z.strictObject({ on: z.enum(OCCASIONS), changes: changes.min(1) }))
    .max(6)
    .optional()
    .describe('What it does between battles.'),
  thresholds: z.array(thresholdBend).min(1).max(4).optional().describe('Moves the point at which meters are full.'),
  ...passive,
  wielded: passive.triggers
    .unwrap()
    .optional()
    .describe(
      'Its triggers for a rival that holds it, where its own would make no sense. With none, no rival takes it.',
    ),
  ...smallPicture,
});
export type RelicDef = z.infer<typeof relic>;

export const potion = z.strictObject({
  id,
  name,
  rarity: rarity.optional(),
  pooled,
  text: template.optional(),
  effects: effects.min(1),
  ...smallPicture,
});
export type PotionDef = z.infer<typeof potion>;

const priority = whole(0, 99);
const droidTask = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('combat'), priority, high: effects.min(1), low: effects.min(1) }),
  z.strictObject({ type: z.literal('repair'), priority, effects }).describe('Wants to run while the droid is hurt.'),
  z.strictObject({ type: z.literal('support'), priority, if: condition, effects }),
]);
export type DroidTask = z.infer<typeof droidTask>;

export const droid = z.strictObject({
  id,
  name,
  hp: whole(1),
  maxRange: whole(1, 20),
  aim: z.enum(['nearest', 'farthest']).default('nearest'),
  eye: line(1).min(1).default('o').describe('The character in its head.'),
  colour: colour.default('teal'),
  tasks: z.array(droidTask).min(1).max(4),
  onDeath: effects.optional().describe('When it is scrapped or wrecked.'),
  ...smallPicture,
  poses,
});
export type DroidDef = z.infer<typeof droid>;

import * as z from 'zod';
import { cardType, id, line, name, whole } from './primitives.ts';
import { act, answer } from './reactions.ts';

/** What the enemies can see happen. The size of each is in the description of `count`. */
export const FACT_TYPES = [
  'cardPlayed',
  'hit',
  'drain',
  'healed',
  'drew',
  'hexed',
  'defenceGained',
  'hpLost',
  'cardDiscarded',
  'cardExhausted',
  'potionUsed',
  'droidDeployed',
  'enemyDied',
  'turnEnded',
] as const;
export type FactType = (typeof FACT_TYPES)[number];

const field = z.string().regex(/^[a-z][a-zA-Z0-9]{0,39}$/, 'a field is one word, as in cardsPlayedLastTurn');

const counter = z.strictObject({
  field: field.describe('Its name in the snapshot.'),
  thisTurn: field.optional().describe("Its name in the turn's tally, if that differs."),
  events: z.array(z.enum(FACT_TYPES)).min(1).max(4),
  where: z
    .strictObject({
      cardType: cardType.optional(),
      tag: id.optional(),
      gaveBlock: z.boolean().optional(),
      atLowHp: z.boolean().optional(),
      from: z
        .array(z.enum(['card', 'droid', 'status', 'relic', 'potion']))
        .min(1)
        .max(5)
        .optional(),
    })
    .optional()
    .describe('Only the events that fit all of this.'),
  count: z
    .enum(['times', 'sum', 'largest'])
    .default('times')
    .describe('sum and largest read the damage, HP or defence of an event, or the energy left at turnEnded.'),
  lifetime: z
    .enum(['turn', 'battle', 'unbroken', 'turnsWith', 'turnsWithout'])
    .describe('Last turn; the whole battle; until an event that does not fit; or turns in a row with or without one.'),
});
export type Counter = z.infer<typeof counter>;

const words = (maxLength: number): z.ZodString =>
  line(maxLength).min(1).describe('{n} stands for the number, and "(s)" is dropped when that is 1.');

export const tellDef = z.strictObject({
  id,
  name: name.max(14),
  habit: line(22).min(1).describe('What the tell says of the player, as in "you rush".'),
  counters: z.array(counter).min(1).max(3).describe('The tell is full while any of these reaches the threshold.'),
  threshold: whole(1),
  outweighs: z
    .strictObject({ counter, times: whole(1, 9) })
    .optional()
    .describe('It must also be more than this many times another count.'),
  fedAt: whole(1).optional().describe('How much of it in one turn feeds the tell. Without this, the threshold.'),
  rule: words(120),
  toGo: words(44),
  toEnd: words(44).optional(),
  toAvoid: words(20).optional().describe('What to do for an opening that asks for a turn without it.'),
  instead: act.optional().describe('The cards that such an opening also asks for. Without this, any one.'),
  perks: z
    .array(id)
    .length(2)
    .optional()
    .describe('Two statuses. The player chooses one on becoming Known for this, and starts each battle with it.'),
  perk: id.optional().describe('One status in place of those, which is not chosen and does not deepen.'),
  sentence: id.optional().describe('The status that a SENTENCE gives one Known for this, who has no reputation.'),
  prepared: z
    .strictObject(answer)
    .refine((it) => it.multiplier ?? it.extra ?? it.atOnce, 'a reaction needs a multiplier, an extra or atOnce')
    .optional()
    .describe('The reaction of an enemy that comes prepared for this tell.'),
});
export type TellDef = z.infer<typeof tellDef>;

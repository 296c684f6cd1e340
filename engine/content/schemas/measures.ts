import * as z from 'zod';
import { id, MAX_NUMBER, tell, whole } from './primitives.ts';

/** What an amount can scale with, and a condition can test. "Own" means whoever the effect comes from. */
export const MEASURES = [
  'block',
  'armour',
  'missingHp',
  'hpPercent',
  'ownStatus',
  'attack',
  'targetStatus',
  'targetDebuffs',
  'targetHpPercent',
  'targetDistance',
  'targetAttacking',
  'targetAttack',
  'targetReacting',
  'targetOpen',
  'targetDared',
  'targetDead',
  'openings',
  'wrongFootings',
  'tellsFull',
  'enemies',
  'droids',
  'droidsDucked',
  'droidsLoaded',
  'droidsLost',
  'energy',
  'handSize',
  'drawPile',
  'discardPile',
  'exhausted',
  'gold',
  'spent',
  'turn',
  'cardsThisTurn',
  'bladesThisTurn',
  'attacksPlayed',
  'skillsPlayed',
  'streak',
  'lies',
  'largestHit',
  'energyUnused',
  'tell',
  'tellsCaught',
  'repeated',
  'marks',
  'known',
  'knownFor',
  'playingAlong',
  'gossipTrue',
  'stacks',
  'triggerAmount',
] as const;
export type Measure = (typeof MEASURES)[number];

const measureDetails = {
  status: id.optional().describe('The status that ownStatus and targetStatus count.'),
  tell: tell.optional().describe('The tell that the measures "tell" and "knownFor" ask about.'),
  tag: id.optional().describe('With it, handSize counts only the cards that have this tag.'),
};

const scaling = z.strictObject({
  per: z.enum(MEASURES),
  ...measureDetails,
  base: whole(-MAX_NUMBER).default(0),
  times: z.number().min(-100).max(100).default(1),
  max: whole(0).optional(),
});
export type Scaling = z.infer<typeof scaling>;

export const amount = z.union([whole(0), scaling]).describe('A number, or base + times x a measure, rounded down.');
export const signedAmount = z.union([whole(-MAX_NUMBER), scaling]);
export type Amount = number | Scaling;

/** One test of a measure, or `all`, `any` or `not` of other conditions. */
export interface Condition {
  readonly of?: Measure | undefined;
  readonly status?: string | undefined;
  readonly tell?: string | undefined;
  readonly tag?: string | undefined;
  readonly atLeast?: number | undefined;
  readonly atMost?: number | undefined;
  readonly all?: readonly Condition[] | undefined;
  readonly any?: readonly Condition[] | undefined;
  readonly not?: Condition | undefined;
}

/** What a measure needs besides its name. */
export type MeasureDetail = Pick<Condition, keyof typeof measureDetails>;

export const condition: z.ZodType<Condition> = z
  .strictObject({
    of: z.enum(MEASURES).optional(),
    ...measureDetails,
    atLeast: whole(0).optional(),
    atMost: whole(0).optional(),
    get all(): z.ZodOptional<z.ZodType<Condition[]>> {
      return z.array(condition).min(1).max(6).optional();
    },
    get any(): z.ZodOptional<z.ZodType<Condition[]>> {
      return z.array(condition).min(1).max(6).optional();
    },
    get not(): z.ZodOptional<z.ZodType<Condition>> {
      return condition.optional();
    },
  })
  .refine(
    ({ of, all, any, not }) => [of, all, any, not].filter(Boolean).length === 1,
    'a condition has one of "of", "all", "any" and "not"',
  )
  .refine(({ of, ...rest }) => of || Object.keys(rest).length <= 1, 'bounds go with "of"')
  .describe('Holds while the measure is within the bounds. With neither bound, while it is above 0.');

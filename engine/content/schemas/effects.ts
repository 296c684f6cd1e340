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
  'targetReacting',
  'targetDead',
  'enemies',
  'droids',
  'energy',
  'handSize',
  'exhausted',
  'turn',
  'cardsThisTurn',
  'bladesThisTurn',
  'attacksPlayed',
  'skillsPlayed',
  'largestHit',
  'energyUnused',
  'tell',
  'tellsCaught',
  'marks',
  'known',
  'knownFor',
  'stacks',
  'triggerAmount',
] as const;
export type Measure = (typeof MEASURES)[number];

const measureDetails = {
  status: id.optional().describe('The status that ownStatus and targetStatus count.'),
  tell: tell.optional().describe('The tell that the measures "tell" and "knownFor" ask about.'),
};

const scaling = z.strictObject({
  per: z.enum(MEASURES),
  ...measureDetails,
  base: whole(-MAX_NUMBER).default(0),
  times: z.number().min(-100).max(100).default(1),
  max: whole(0).optional(),
});
export type Scaling = z.infer<typeof scaling>;

const amount = z.union([whole(0), scaling]).describe('A number, or base + times x a measure, rounded down.');
const signedAmount = z.union([whole(-MAX_NUMBER), scaling]);
export type Amount = number | Scaling;

export const condition = z
  .strictObject({ of: z.enum(MEASURES), ...measureDetails, atLeast: whole(0).optional(), atMost: whole(0).optional() })
  .describe('Holds while the measure is within the bounds. With neither bound, while it is above 0.');
export type Condition = z.infer<typeof condition>;

/** `target` is the chosen enemy for a card, the player for an enemy, and the other party for a trigger. */
export const TARGETS = ['self', 'target', 'allFoes', 'randomFoe', 'nearestFoe', 'farthestFoe', 'allies'] as const;
export type Target = (typeof TARGETS)[number];
const target = z.enum(TARGETS);

export const CHOICE_VERBS = ['discard', 'exhaust', 'recall', 'stack', 'upgrade', 'copy'] as const;
export type ChoiceVerb = (typeof CHOICE_VERBS)[number];

const only = { if: condition.optional() };
const onSelf = { ...only, value: amount, target: target.default('self') };

export const effect = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('DAMAGE'),
    ...only,
    value: amount,
    target: target.default('target'),
    hits: amount.default(1),
    pierce: z.boolean().optional().describe('Ignores Block and Armour.'),
    sweep: z.boolean().optional().describe("An enemy's attack that hits the droids too."),
  }),
  z.strictObject({ type: z.literal('BLOCK'), ...onSelf }),
  z.strictObject({ type: z.literal('ARMOUR'), ...onSelf }),
  z.strictObject({ type: z.literal('HEAL'), ...onSelf }),
  z.strictObject({ type: z.literal('LOSE_HP'), ...onSelf }),
  z.strictObject({ type: z.literal('BREAK'), ...only, target, defence: z.enum(['block', 'armour']) }),
  z.strictObject({ type: z.literal('STATUS'), ...only, status: id, value: signedAmount, target }),
  z.strictObject({
    type: z.literal('CLEANSE'),
    ...only,
    target: target.default('self'),
    status: id.optional().describe('The status to remove. Without it, every debuff.'),
  }),
  z.strictObject({ type: z.literal('DRAW'), ...only, value: amount }),
  z.strictObject({ type: z.literal('ENERGY'), ...only, value: signedAmount }),
  z.strictObject({ type: z.literal('GOLD'), ...only, value: signedAmount }),
  z.strictObject({
    type: z.literal('ADD_CARD'),
    ...only,
    card: id,
    value: amount.default(1),
    pile: z.enum(['hand', 'draw', 'discard']).default('hand'),
    upgraded: z.boolean().optional(),
  }),
  z
    .strictObject({ type: z.literal('CHOOSE'), ...only, verb: z.enum(CHOICE_VERBS), value: whole(1, 10).default(1) })
    .describe('The player picks cards: recall takes from the discards, and stack puts one on top of the draw pile.'),
  z.strictObject({ type: z.literal('DEPLOY'), ...only, droid: id }),
  z.strictObject({ type: z.literal('TICK_DROIDS'), ...only, value: whole(1, 10).default(1) }),
  z.strictObject({ type: z.literal('REPAIR'), ...only, value: amount }).describe('Heals every droid.'),
  z.strictObject({ type: z.literal('SCRAP'), ...only }).describe('Destroys the oldest droid.'),
  z.strictObject({ type: z.literal('SUMMON'), ...only, enemy: id }).describe('Joins at the front of the line.'),
  z.strictObject({ type: z.literal('PULL'), ...only, target: target.default('target') }).describe('To the front.'),
  z.strictObject({ type: z.literal('TELEPORT'), ...only }).describe('Swaps places with a random other enemy.'),
  z
    .strictObject({ type: z.literal('MARK'), ...only, value: whole(-99, 99), tell: tell.optional() })
    .describe('Adds marks to the File, or strikes them out. Without a tell, for the habit that leads this battle.'),
  z
    .strictObject({ type: z.literal('PREPARE'), ...only })
    .describe('This enemy gets ready for the habit with most marks, and the player loses its perk.'),
  z.strictObject({ type: z.literal('RETREAT'), ...only }).describe('This enemy goes to the back of the line.'),
  z.strictObject({ type: z.literal('FLEE'), ...only }).describe('This enemy leaves, with whatever it has taken.'),
  z.strictObject({ type: z.literal('STEAL'), ...only, value: amount }).describe('Gold, which comes back if it dies.'),
  z
    .strictObject({
      type: z.literal('POCKET'),
      ...only,
      value: whole(1, 10).default(1),
      card: id.optional().describe('Without it, the card that the player has played most.'),
      over: z.enum(['battle', 'run']).default('battle'),
    })
    .describe('This enemy holds copies of a card until it dies or is wrong-footed.'),
  z
    .strictObject({ type: z.literal('MIMIC'), ...only, max: whole(1).default(30) })
    .describe("In a move: the damage, defence and debuffs of the player's last card, each held to max."),
]);
export type Effect = z.infer<typeof effect>;
export type EffectOf<Type extends Effect['type']> = Extract<Effect, { type: Type }>;

export const effects = z.array(effect).max(12);

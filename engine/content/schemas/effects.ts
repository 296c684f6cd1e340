import * as z from 'zod';
import { amount, type Condition, condition, signedAmount } from './measures.ts';
import { cardType, id, rarity, tell, whole } from './primitives.ts';

/**
 * `target` is the chosen enemy for a card, the player for an enemy, and the other party for a trigger. `ally` is the
 * other enemy nearest the front, or oneself if there is none.
 */
export const TARGETS = [
  'self',
  'target',
  'allFoes',
  'randomFoe',
  'nearestFoe',
  'farthestFoe',
  'allies',
  'ally',
] as const;
export type Target = (typeof TARGETS)[number];
export const isOwnSide = (target: unknown): boolean => target === 'self' || target === 'allies' || target === 'ally';
const target = z.enum(TARGETS);

export const CHOICE_VERBS = ['discard', 'exhaust', 'recall', 'stack', 'upgrade', 'copy', 'search', 'restore'] as const;
export type ChoiceVerb = (typeof CHOICE_VERBS)[number];

const only = { if: condition.optional() };
const onSelf = { ...only, value: amount, target: target.default('self') };

/** Narrows the cards that an effect is about. */
export const cardFilter = { cardType: cardType.optional(), tag: id.optional() };
export interface CardFilter {
  readonly cardType?: z.infer<typeof cardType> | undefined;
  readonly tag?: string | undefined;
}

const onCards = {
  ...only,
  cards: z
    .enum(['this', 'hand', 'random', 'chosen'])
    .default('this')
    .describe('random and chosen are one in the hand.'),
  ...cardFilter,
};

const costChange = {
  value: whole(-9, 9).describe('Added to the cost. -9 makes it free.'),
  lasts: z.enum(['turn', 'battle']).default('turn'),
};
const growth = { value: signedAmount, lasts: z.enum(['battle', 'run']).default('battle') };

const whichDroids = z
  .union([z.enum(['chosen', 'oldest', 'newest', 'all', 'this']), whole(1, 5)])
  .describe('"this" is the droid that the effect comes from. A number is a place in the squad, oldest first.');
export type WhichDroids = z.infer<typeof whichDroids>;

const PLAIN_EFFECTS = [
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
  z.strictObject({ type: z.literal('ARMOUR'), ...onSelf, value: signedAmount }),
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
    card: id.optional().describe("Without it, a random card from the run's pool."),
    ...cardFilter,
    rarity: rarity.optional(),
    outOf: whole(2, 5).optional().describe('For a random card: the player chooses it from this many.'),
    free: z.boolean().optional().describe('It costs 0 this turn.'),
    value: amount.default(1),
    pile: z.enum(['hand', 'draw', 'discard']).default('hand'),
    upgraded: z.boolean().optional(),
  }),
  z
    .strictObject({
      type: z.literal('CHOOSE'),
      ...only,
      verb: z.enum(CHOICE_VERBS),
      value: whole(1, 10).default(1),
      ...cardFilter,
      upTo: z.boolean().optional().describe('The player may stop early.'),
      random: z.boolean().optional().describe('Chance picks, and not the player.'),
      change: z
        .discriminatedUnion('type', [
          z.strictObject({ type: z.literal('COST'), ...costChange }),
          z.strictObject({ type: z.literal('GROW'), ...growth }),
        ])
        .optional()
        .describe('Done to each card that is picked.'),
    })
    .describe('Picks cards. recall, search and restore take from the discards, the draw pile and the exhausted cards.'),
  z
    .strictObject({ type: z.literal('LOOK'), ...only, value: whole(1, 10) })
    .describe('Shows the top of the draw pile. The player may discard any of those cards.'),
  z.strictObject({ type: z.literal('COST'), ...onCards, ...costChange }),
  z
    .strictObject({ type: z.literal('GROW'), ...onCards, ...growth })
    .describe("Adds to one copy's damage or, if it deals none, to its first number."),
  z
    .strictObject({
      type: z.literal('METER'),
      ...only,
      to: z.enum(['empty', 'full']),
      tell: tell.optional().describe('Without this, every tell.'),
      known: z.literal(true).optional().describe('Only tells that are Known.'),
    })
    .describe('Edits the memory. A meter that lasts one turn stays full only until the next settlement.'),
  z
    .strictObject({ type: z.literal('OPEN'), ...only, value: amount, target: target.default('target') })
    .describe('Gives a damage opening of this size to an enemy that has yet to move, and has no opening left to meet.'),
  z.strictObject({ type: z.literal('REPLAY'), ...only }).describe('The card being played has its effects again.'),
  z
    .strictObject({ type: z.literal('DISGUISE'), ...only, as: cardType })
    .describe('The enemies record the card being played as another type.'),
  z.strictObject({ type: z.literal('MAX_HP'), ...only, value: signedAmount }).describe("The player's, for the run."),
  z.strictObject({ type: z.literal('DEPLOY'), ...only, droid: id }),
  z.strictObject({ type: z.literal('TICK_DROIDS'), ...only, value: amount.default(1), droids: whichDroids.optional() }),
  z.strictObject({ type: z.literal('REPAIR'), ...only, value: amount }).describe('Heals every droid.'),
  z
    .strictObject({ type: z.literal('SCRAP'), ...only, droids: whichDroids.optional(), hp: whole(1).optional() })
    .describe('Destroys a droid, by default the oldest. With hp, takes only that much.'),
  z
    .strictObject({
      type: z.literal('REFIT'),
      ...only,
      status: id,
      value: amount.default(1),
      droids: whichDroids.default('chosen'),
    })
    .describe('Gives a droid a status of the kind "refit".'),
  z
    .strictObject({ type: z.literal('REBUILD'), ...only, droid: id, droids: whichDroids.default('chosen') })
    .describe('Turns a droid into another kind, at full HP. It keeps its step and its refits.'),
  z
    .strictObject({
      type: z.literal('CUE'),
      ...only,
      step: z.enum(['fire', 'duck']),
      droids: whichDroids.default('all'),
    })
    .describe("Makes a droid's next step its high shot, or ducking."),
  z
    .strictObject({
      type: z.literal('SUMMON'),
      ...only,
      enemy: id,
      witness: whole(1, 5)
        .optional()
        .describe('With 1, the enemy that has reacted most in this run comes in its place, at its HP and its blows.'),
    })
    .describe('Joins at the front of the line.'),
  z
    .strictObject({
      type: z.literal('EVIDENCE'),
      ...only,
      does: z.enum(['enter', 'strike', 'play', 'withdraw']),
      max: whole(1).default(30).describe('For enter: the most damage that it will come to.'),
    })
    .describe(
      "This enemy takes up the player's best turn, loses the card being played from it, plays it, or drops it.",
    ),
  z
    .strictObject({ type: z.literal('SENTENCE'), ...only, sentence: id.describe('For a player Known for nothing.') })
    .describe('Gives the player the status that is the sentence for their reputation, or else for a Known tell.'),
  z.strictObject({ type: z.literal('PULL'), ...only, target: target.default('target') }).describe('To the front.'),
  z
    .strictObject({ type: z.literal('DARE'), ...only, target: target.default('target') })
    .describe('Doubles the attack that an enemy means to make, which leaves a block opening.'),
  z.strictObject({ type: z.literal('PUSH'), ...only, target: target.default('target') }).describe('To the back.'),
  z
    .strictObject({ type: z.literal('WRONG_FOOT'), ...only, target: target.default('target') })
    .describe("Meets an enemy's opening, if it has one."),
  z
    .strictObject({ type: z.literal('CALL_OFF'), ...only, target: target.default('target') })
    .describe('An enemy gives up the move that it shows, and its opening with it.'),
  z.strictObject({ type: z.literal('SPLIT'), ...only }).describe('This enemy gives half of its HP to a new twin.'),
  z.strictObject({ type: z.literal('TELEPORT'), ...only }).describe('Swaps places with a random other enemy.'),
  z
    .strictObject({
      type: z.literal('MARK'),
      ...only,
      value: whole(-99, 99),
      tell: tell.optional(),
      which: z.enum(['leading', 'most']).optional(),
    })
    .describe(
      'Adds marks to the File, or strikes them out. Without a tell, for the tell that leads this battle, or has most.',
    ),
  z
    .strictObject({ type: z.literal('PREPARE'), ...only })
    .describe('This enemy prepares for the tell with most marks, and the player loses its perk.'),
  z
    .strictObject({ type: z.literal('GOSSIP'), ...only, does: z.enum(['spread', 'listen', 'hush']) })
    .describe('spread: every enemy prepares for the gossip. listen: it becomes the leading tell. hush: it ends.'),
  z
    .strictObject({ type: z.literal('BLOW_COVER'), ...only })
    .describe('Ends a cover story. The player has their perks and reputation, and the boss prepares for the truth.'),
  z.strictObject({ type: z.literal('RETREAT'), ...only }).describe('This enemy goes to the back of the line.'),
  z.strictObject({ type: z.literal('FLEE'), ...only }).describe('This enemy leaves, with whatever it has taken.'),
  z
    .strictObject({ type: z.literal('STEAL'), ...only, value: amount })
    .describe('Gold, which comes back if it dies or is wrong-footed.'),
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
    .describe(
      "In a move or an enemy's trigger: the damage, defence and debuffs of the player's last card, each held to max.",
    ),
] as const;

/** The two effects that hold others. Their types are written out, since a schema cannot infer its own. */
interface Branch {
  readonly type: 'IF';
  readonly if: Condition;
  readonly effects: readonly Effect[];
  readonly else?: readonly Effect[] | undefined;
}
interface OneOf {
  readonly type: 'ONE_OF';
  readonly if?: Condition | undefined;
  readonly options: readonly (readonly Effect[])[];
}
export type Effect = z.infer<(typeof PLAIN_EFFECTS)[number]> | Branch | OneOf;

const branch = z.strictObject({
  type: z.literal('IF'),
  if: condition,
  get effects(): z.ZodType<Effect[]> {
    return effects;
  },
  get else(): z.ZodOptional<z.ZodType<Effect[]>> {
    return effects.optional();
  },
});

const oneOf = z.strictObject({
  type: z.literal('ONE_OF'),
  ...only,
  get options(): z.ZodType<Effect[][]> {
    return z.array(effects.min(1)).min(2).max(4);
  },
});

export const effect: z.ZodType<Effect> = z.discriminatedUnion('type', [...PLAIN_EFFECTS, branch, oneOf]);
export type EffectOf<Type extends Effect['type']> = Extract<Effect, { type: Type }>;

export const effects: z.ZodArray<z.ZodType<Effect>> = z.array(effect).max(12);

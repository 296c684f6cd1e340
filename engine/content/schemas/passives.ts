import * as z from 'zod';
import { effects } from './effects.ts';
import { condition } from './measures.ts';
import { cardType, id, whole } from './primitives.ts';

/** Each is seen from the holder's side. Cards, droids, tells and potions are heard by holders on both sides. */
export const TRIGGER_EVENTS = [
  'battleStart',
  'battleWon',
  'turnStart',
  'turnEnd',
  'attacked',
  'hitStopped',
  'hitLanded',
  'hpLost',
  'blockGained',
  'debuffApplied',
  'debuffReceived',
  'died',
  'enemyDied',
  'cardPlayed',
  'lieTold',
  'cardDrawn',
  'cardDiscarded',
  'cardExhausted',
  'shuffled',
  'potionUsed',
  'droidDeployed',
  'droidFired',
  'droidDied',
  'tellNoticed',
  'wrongFooted',
  'dared',
] as const;
export type TriggerEvent = (typeof TRIGGER_EVENTS)[number];

const trigger = z.strictObject({
  on: z.enum(TRIGGER_EVENTS),
  cardType: cardType.optional().describe('For card events: only cards of this type.'),
  tag: id.optional().describe('For card events: only cards with this tag.'),
  if: condition.optional(),
  every: whole(2, 99).optional().describe('Fires on every nth time in a battle.'),
  once: z.enum(['turn', 'battle']).optional(),
  effects: effects.min(1),
});
export type Trigger = z.infer<typeof trigger>;

const bonus = whole(-99, 99).optional();
const factor = z.number().min(0).max(10).optional();
const flag = z.literal(true).optional();

/** Bonuses count once for each stack of a status. Factors and flags ignore stacks. */
const modifiers = z.strictObject({
  damageBonus: bonus,
  bladeBonus: bonus,
  feintBonus: bonus.describe('Added to the damage of skills.'),
  blockBonus: bonus,
  droidBonus: bonus,
  droidRange: bonus,
  droidSlots: whole(-2, 2).optional(),
  cardCost: bonus,
  attackCost: bonus,
  skillCost: bonus,
  powerCost: bonus,
  energy: bonus,
  draw: bonus,
  distance: bonus.describe("Added to an enemy's distance from the droids."),
  tellsLookedFor: whole(-3, -1)
    .optional()
    .describe('Added to the four tells that a fight looks for at most. Only on a relic.'),
  echoes: whole(1, 3)
    .optional()
    .describe("How many more times the player's tellNoticed and wrongFooted triggers work."),
  potionSlots: bonus,
  cardChoices: bonus,
  marks: bonus.describe('Added to the mark that a won fight leaves in the File.'),
  knownHabits: whole(-3, 3).optional().describe('Added to the tells that can be Known at once.'),
  damageDealt: factor,
  damageTaken: factor,
  blockGained: factor,
  healing: factor,
  shopPrices: factor,
  restHealing: factor,
  goldFound: factor,
  rareCards: factor.describe('Multiplies the odds of a rare card, in rewards and shops.'),
  openingDamage: factor.describe('Multiplies what a damage opening asks.'),
  recorded: whole(0, 3).optional().describe('Multiplies how often the memory records a card, and all that it does.'),
  allPrepared: flag.describe('Every enemy of every line comes prepared for the Known tells. Only on a relic.'),
  hitsAlly: flag.describe("This enemy's attack goes to the foremost other enemy, if there is one."),
  upgradesCommons: flag,
  takesEveryCard: flag.describe("Taking one of a reward's cards leaves the others on offer."),
  unprepared: flag.describe('No enemy comes prepared for a Known tell.'),
  pierces: flag,
  doublesPotions: flag,
  exhaustsCards: flag.describe('Every card but a power exhausts once played.'),
  hidesExhaust: flag.describe('The memory records nothing of a card that exhausts once played.'),
  keepsBlock: flag,
  keepsHand: flag,
  keepsEnergy: flag,
  hidden: flag,
  blind: flag,
  duped: flag.describe('This enemy chooses its move as if every tell were full.'),
  believesGossip: flag.describe('This enemy chooses its move as if the tell in the gossip were full.'),
  guards: flag.describe('While this enemy can be targeted, the player can choose no other.'),
  locksCards: flag,
  locksAttacks: flag,
  locksSkills: flag,
  locksPowers: flag,
  jamsDroids: flag,
  scrapsReplaced: flag.describe('A droid that makes way for another dies.'),
});
export type Modifiers = z.infer<typeof modifiers>;

/** What statuses and relics have in common: they change numbers, and they answer events. */
export const passive = { modifiers: modifiers.default({}), triggers: z.array(trigger).max(6).default([]) };
export interface Passive {
  readonly id: string;
  readonly modifiers: Modifiers;
  readonly triggers: readonly Trigger[];
}

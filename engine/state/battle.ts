import * as z from 'zod';
import { CHOICE_VERBS, cardFilter, effect } from '../content/schemas/effects.ts';
import { condition } from '../content/schemas/measures.ts';
import { cardType, tell } from '../content/schemas/primitives.ts';
import { bestTurn } from './court.ts';
import { droid, enemy, fighter } from './fighters.ts';
import { wound } from './grudges.ts';
import { memory } from './memory.ts';
import { card, cards, count, type StateOf, stream, text } from './primitives.ts';

export const HAND_LIMIT = 10;
export const LINE_LIMIT = 5;
export const DROID_LIMIT = 3;
export const MOST_DROIDS = 5;

export const PHASES = [
  'SETUP',
  'REVEAL_INTENTS',
  'PLAYER_START',
  'PLAYER_TURN',
  'CARD_RESOLVING',
  'PLAYER_END',
  'ENEMY_TURN',
  'VICTORY',
  'DEFEAT',
] as const;
export type Phase = (typeof PHASES)[number];

export const PHASE_STEPS = [
  'startBattle',
  'escalate',
  'chooseNextIntent',
  'startPlayerTurn',
  'drawHand',
  'finishCard',
  'endPlayerTurn',
  'tickDroids',
  'discardHand',
  'startEnemyTurn',
  'actNextEnemy',
  'endEnemyTurn',
] as const;
export type PhaseStep = (typeof PHASE_STEPS)[number];

/** What an effect came from. `id` names the card, move, status and so on. */
export const origin = z.object({
  kind: z.enum(['card', 'heldCard', 'move', 'potion', 'relic', 'status', 'droid', 'rule']),
  id: text,
});
export type Origin = StateOf<typeof origin>;

/** Who and what an effect comes from, and whom it was aimed at. */
const cause = z.object({
  source: count,
  target: count.nullable(),
  origin,
  /** How many triggers lie between this and the action that began the chain. */
  depth: count,
  /** Of the status whose trigger this is. */
  stacks: z.number().optional(),
  /** The size of whatever set the trigger off. */
  amount: z.number().optional(),
  /** Set when `amount` is HP that the holder has just lost. */
  answersLoss: z.boolean().optional(),
  multiplier: z.number().optional(),
  /** The uid of the card that it comes from, and what was spent on its X. */
  card: count.optional(),
  spent: count.optional(),
  /** The uid of the droid that it comes from. */
  droid: count.optional(),
});
export type Cause = StateOf<typeof cause>;

/** The steps of a phase wait in the same queue as effects, so a choice can pause any phase. */
const job = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('effect'), effect, cause }),
  z.object({ kind: z.literal('group'), if: condition, effects: z.array(effect), cause }),
  z.object({ kind: z.literal('droid'), droid: count, depth: count }),
  z.object({ kind: z.literal('step'), step: z.enum(PHASE_STEPS) }),
]);
export type Job = StateOf<typeof job>;

/** Besides a CHOOSE's verbs: discard from among cards looked at, apply `effect` to one, or take one of `options`. */
export const choiceVerb = z.enum([...CHOICE_VERBS, 'look', 'alter', 'option']);

const pendingChoice = z.object({
  verb: choiceVerb,
  remaining: count,
  ...cardFilter,
  upTo: z.boolean().optional(),
  among: z.array(count).optional(),
  effect: effect.optional(),
  options: z.array(z.array(effect)).optional(),
  cause: cause.optional(),
  /** Kept over the pause, so that a chain of triggers that asks questions still ends. */
  depth: count,
});

export type PendingChoice = StateOf<typeof pendingChoice>;

const cardInPlay = z.object({
  card,
  defended: z.boolean(),
  /** Droids from this uid on were deployed by the card, and do not tick after it. */
  firstNewUid: count,
  cause: cause.optional(),
  recordedAs: cardType.optional(),
  /** How many times the enemies record all that happens while it is in play, if not once. */
  recorded: count.optional(),
});

export const battleTier = z.enum(['normal', 'elite', 'boss']);
export type BattleTier = StateOf<typeof battleTier>;

export const battle = z.object({
  kind: z.literal('battle'),
  encounter: text,
  tier: battleTier,
  phase: z.enum(PHASES),
  turn: count,
  energy: z.int(),
  player: fighter,
  /** The line, front first. */
  enemies: z.array(enemy),
  /** Enemies that died or fled during this step, whose last triggers may still be in the queue. */
  fallen: z.array(enemy),
  /** Oldest first. */
  droids: z.array(droid),
  /** The top card is last. */
  draw: cards,
  hand: cards,
  discard: cards,
  exhausted: cards,
  powers: cards,
  inPlay: cardInPlay.nullable(),
  queue: z.array(job),
  choice: pendingChoice.nullable(),
  memory,
  bladesThisTurn: count,
  /** For each habit, the turns that fed it and, to part equals, how heavily in all. */
  leanings: z.array(z.object({ tell, turns: count, weight: z.number() })).optional(),
  /** What killed the player: the enemy to blame, the name of the move or status, and any tell behind it. */
  deathblow: z.object({ enemy: text, name: text, isMove: z.boolean(), tell: tell.optional() }).optional(),
  /** The latest cards played, oldest first. */
  played: cards.optional(),
  /** How many of those were played before this turn. */
  playedBefore: count.optional(),
  bestTurn: bestTurn.optional(),
  /** The last turn on which an enemy was wrong-footed. */
  wrongFootedOn: count.optional(),
  /** What triggers with `every` or `once` have counted, the picks made in a row, the lies told and the droids lost. */
  counters: z.record(z.string(), z.number()),
  /** How the fight ended for its rival, if that tried to flee: it was `cornered`, or got away with this wound. */
  bolt: z.union([z.literal('cornered'), wound]).optional(),
  /** What last took HP from the player. */
  lastHurtBy: text.nullable(),
  stream,
  nextUid: count,
});
export type BattleState = StateOf<typeof battle>;

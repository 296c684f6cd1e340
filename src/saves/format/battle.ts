import * as z from 'zod';
import {
  CHOICE_VERBS,
  DROID_STATES,
  effectSchema,
  INTENT_TYPES,
  PHASE_STEPS,
  PHASES,
  TELL_IDS,
} from '../../../engine/index.ts';
import { card, cards, count, text, tier } from './primitives.ts';

const stream = z.array(z.int()).length(4);

const fighter = z.object({
  uid: count,
  hp: count,
  maxHp: count,
  block: count,
  armour: count,
  statuses: z.array(z.object({ id: text, stacks: z.int() })),
});

const move = z.object({
  move: text,
  name: text,
  effects: z.array(effectSchema),
  reason: z.object({ tell: z.enum(TELL_IDS), note: text }).optional(),
});
const intent = z.discriminatedUnion('type', [
  move.extend({ type: z.literal('ATTACK'), multiplier: z.number() }),
  move.extend({ type: z.enum(INTENT_TYPES).exclude(['ATTACK']) }),
]);

const enemy = fighter.extend({
  id: text,
  intent: intent.nullable(),
  previousIntent: intent.nullable(),
  ai: z.object({ step: count, phase: count, repeats: count, debuffReadyOn: count, reactionsReadyOn: z.array(count) }),
  stream,
});

const cause = z.object({
  source: count,
  target: count.nullable(),
  origin: z.object({
    kind: z.enum(['card', 'heldCard', 'move', 'potion', 'relic', 'status', 'droid', 'rule']),
    id: text,
  }),
  depth: count,
  stacks: z.number().optional(),
  amount: z.number().optional(),
  multiplier: z.number().optional(),
});

const job = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('effect'), effect: effectSchema, cause }),
  z.object({ kind: z.literal('droid'), droid: count, depth: count }),
  z.object({ kind: z.literal('step'), step: z.enum(PHASE_STEPS) }),
]);

const memory = z.object({
  snapshot: z.object({
    attackCardsPlayed: count,
    skillCardsPlayed: count,
    debuffsApplied: count,
    largestHit: count,
    consecutiveAttacks: count,
    consecutiveSkills: count,
    consecutiveTurnsWithoutBlock: count,
    consecutiveTurnsAtLowHp: count,
    cardsPlayedLastTurn: count,
    damageDealtLastTurn: count,
    healingLastTurn: count,
    cardsDrawnLastTurn: count,
    energyUnusedLastTurn: count,
  }),
  turn: z.object({
    cards: count,
    defended: z.boolean(),
    damage: count,
    healing: count,
    drawn: count,
    energyUnused: count,
    atLowHp: z.boolean(),
  }),
});

export const battle = z.object({
  kind: z.literal('battle'),
  encounter: text,
  tier,
  phase: z.enum(PHASES),
  turn: count,
  energy: z.int(),
  player: fighter,
  enemies: z.array(enemy),
  fallen: z.array(enemy),
  droids: z.array(z.object({ uid: count, id: text, maxHp: count, hp: count, state: z.enum(DROID_STATES) })),
  draw: cards,
  hand: cards,
  discard: cards,
  exhausted: cards,
  powers: cards,
  inPlay: z.object({ card, defended: z.boolean(), firstNewUid: count }).nullable(),
  queue: z.array(job),
  choice: z.object({ verb: z.enum(CHOICE_VERBS), remaining: count, depth: count }).nullable(),
  memory,
  bladesThisTurn: count,
  counters: z.record(z.string(), z.number()),
  lastHurtBy: text.nullable(),
  stream,
  nextUid: count,
});

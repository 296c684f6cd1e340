import * as z from 'zod';
import { effect } from '../content/schemas/effects.ts';
import { tell } from '../content/schemas/primitives.ts';
import { act, OPENING_TYPES, opening } from '../content/schemas/reactions.ts';
import { evidence, testimony } from './court.ts';
import { wound } from './grudges.ts';
import { cards, count, type StateOf, stream, text } from './primitives.ts';

/** `copies` is how many times a spelled-out status was granted, where its stacks do not say. */
const status = z.object({ id: text, stacks: z.int(), copies: count.optional() });
export type Status = StateOf<typeof status>;

export const fighter = z.object({
  uid: count,
  hp: count,
  maxHp: count,
  block: count,
  armour: count,
  statuses: z.array(status),
});
export type FighterState = StateOf<typeof fighter>;

/** A tell, and what an enemy does about it. */
const reason = z.object({
  tell,
  note: text,
  opening: opening.optional(),
  /** What it did as the intent was shown. */
  atOnce: z.array(effect).optional(),
  /** How many of the intent's first effects it would have had anyway. */
  usualEffects: count.optional(),
  /** What would have multiplied that move anyway. Absent if another move took its place. */
  usualMultiplier: z.number().optional(),
});
export type Reason = StateOf<typeof reason>;

export const INTENT_TYPES = ['ATTACK', 'DEFEND', 'BUFF', 'DEBUFF', 'SUMMON', 'WAIT'] as const;
export type IntentType = (typeof INTENT_TYPES)[number];

const move = z.object({ move: text, name: text, effects: z.array(effect), reason: reason.optional() });

/** An intent holds the very effects that will run, so what is shown and what is done cannot differ. */
const intent = z.discriminatedUnion('type', [
  move.extend({ type: z.literal('ATTACK'), multiplier: z.number() }),
  move.extend({ type: z.enum(INTENT_TYPES).exclude(['ATTACK']) }),
]);
export type Intent = StateOf<typeof intent>;

/** What one enemy carries from one decision to the next. */
const aiState = z.object({
  /** Its place in a pattern. */
  step: count,
  /** Its boss phase or stage. */
  phase: count,
  /** How many times running it has chosen its previous move. */
  repeats: count,
  /** The first turn on which a boss may debuff again. */
  debuffReadyOn: count,
  /** The first turn on which each reaction may be used again. */
  reactionsReadyOn: z.array(count),
});
export type AiState = StateOf<typeof aiState>;

const reactionOpening = z.object({
  type: z.enum(OPENING_TYPES),
  tell,
  value: count,
  progress: count,
  isMet: z.boolean(),
  /** Set if meeting it foils the reaction: how many of the intent's last effects are lost, besides its multiplier. */
  foils: count.optional(),
  /** The cards that must yet be played before it can be met. */
  toPlay: act.optional(),
});
/** One that the player brought about, as by a dare. */
const daredOpening = reactionOpening.extend({ type: z.enum(['block', 'damage']), tell: tell.optional() });

/** The way to wrong-foot an enemy this round. `progress` is the damage that it has taken, or the HP that it took. */
const liveOpening = z.union([reactionOpening, daredOpening]);
export type LiveOpening = StateOf<typeof liveOpening>;

/** What a rival has besides its name and its statuses. */
const rival = z.object({
  relic: text.optional(),
  /** The player's cards, as it plays them. */
  cards: z.array(z.object({ id: text, name: text, effects: z.array(effect) })),
  /** The HP at which it will try to flee, until it has. */
  fleesAt: count.optional(),
  /** The HP that it has lost in each way. */
  wounds: z.partialRecord(wound, count),
});

export const enemy = fighter.extend({
  id: text,
  /** Null once it has acted, and for a summon until the next intents are chosen. */
  intent: intent.nullable(),
  previousIntent: intent.nullable(),
  opening: liveOpening.optional(),
  /** What it has taken from the player. */
  loot: z.object({ gold: count, cards }).optional(),
  /** The habits that it came prepared for. */
  prepared: z.array(tell).optional(),
  /** An informer named this tell, and the enemy has yet to leave the opening that comes of being so sure. */
  sureOf: tell.optional(),
  /** A rival's own name. */
  title: z.object({ name: text, epithet: text }).optional(),
  witness: testimony.optional(),
  evidence: evidence.optional(),
  rival: rival.optional(),
  ai: aiState,
  stream,
});
export type EnemyState = StateOf<typeof enemy>;

export const DROID_STATES = ['WALK', 'IDLE', 'DOWN', 'SHOOT_DOWN', 'UP', 'SHOOT_UP', 'DIE'] as const;
export type DroidState = (typeof DROID_STATES)[number];

export const droid = z.object({
  uid: count,
  id: text,
  maxHp: count,
  hp: count,
  state: z.enum(DROID_STATES),
  refits: z.array(status).optional(),
});
export type DeployedDroid = StateOf<typeof droid>;

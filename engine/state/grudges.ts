import * as z from 'zod';
import { tell } from '../content/schemas/primitives.ts';
import { WOUNDS } from '../content/schemas/rivals.ts';
import { count, type StateOf, text } from './primitives.ts';

/** Which of a tell's perks to have, or whether to make it a cover story. */
const question = z.object({ about: z.enum(['perk', 'cover']), tell });
export type Question = StateOf<typeof question>;

/** What has been written down about the player in this run. */
export const file = z.object({
  marks: z.record(tell, count),
  known: z.array(tell),
  /** The perk chosen for each tell. It stands for as long as the tell has the marks to be Known. */
  perks: z.record(tell, text).optional(),
  /** The tell that bosses take the player for. */
  cover: tell.optional(),
  /** Nobody believes a second cover story. */
  isBlown: z.boolean().optional(),
  /** These are answered, in order, before anything but a battle goes on. */
  questions: z.array(question).optional(),
});
export type FileState = StateOf<typeof file>;

/** Of a rival's name, its epithet and the like. */
export const LONGEST_WORDS = 80;
const words = text.pipe(z.string().max(LONGEST_WORDS));

/** What an informer has told the player's next elite or boss. `fromFloor` counts over all dungeons. */
export const tipOff = z.object({ by: words, tell, fromFloor: count });
export type TipOff = StateOf<typeof tipOff>;

/** How the player died. `manner` names the rival's trait, and the lines that it has for it. */
const death = z.object({ manner: words, blow: words, floor: count, turn: count });

export const MOST_CARDS_TAKEN = 3;
export const wound = z.enum(WOUNDS);

export const rival = z.object({
  /** The id of the run in which it was made. */
  id: words,
  enemy: words,
  name: words,
  epithet: words,
  dungeon: words,
  rank: z.int().min(1).max(3),
  habit: words.nullable(),
  relic: words.nullable(),
  /** The ids of the cards that it plays. */
  cards: z.array(words).max(MOST_CARDS_TAKEN).optional(),
  /** Set once it has fled. */
  scar: wound.optional(),
  death,
  /** Set if it slew another player of the same server: the server's tag for them, which is not their name. */
  victim: words.optional(),
});
export type Rival = StateOf<typeof rival>;

/** A rival that has fled in this run, and the room that it left. */
export const getaway = z.object({ rival: words, node: count, scar: wound, epithet: words });

const MOST_OWN_RIVALS = 3;

/**
 * What earlier runs bring to this one: the player's own rivals, and perhaps one of another player's. `bosses` are the
 * ids of those that have killed the player and not yet paid.
 */
export const grudges = z.object({ rivals: z.array(rival).max(MOST_OWN_RIVALS + 1), bosses: z.array(words).max(100) });
export type Grudges = StateOf<typeof grudges>;

/** A rival that was beaten, or that a newer one pushed out. `on` is an ISO date and time. */
export const settledRival = rival.extend({ fate: z.enum(['beaten', 'displaced']), on: z.iso.datetime() });
export type SettledRival = StateOf<typeof settledRival>;

/** A profile's rivals, and those that it has had, newest first. */
export const grudgeBook = grudges.extend({
  rivals: z.array(rival).max(MOST_OWN_RIVALS),
  settled: z.array(settledRival),
});
export type GrudgeBook = StateOf<typeof grudgeBook>;

import * as z from 'zod';
import { count, type StateOf } from './primitives.ts';

/** Everything the enemies know about the player, by the fields that tells.json names. It lasts one battle. */
export const snapshot = z.record(z.string(), count);
export type PlayerMemory = StateOf<typeof snapshot>;

/** What each counter has had from this turn alone. One that counts turns in a row holds a boolean. */
export type TurnTally = Readonly<Record<string, number | boolean>>;

/** `turn` is the tally as a plain list, one place for each counter, since it is copied for nearly every card. */
export const memory = z.object({ snapshot, turn: z.array(count) });
export type Memory = StateOf<typeof memory>;

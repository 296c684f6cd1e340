import * as z from 'zod';
import { count, type StateOf } from './primitives.ts';

/** Everything the enemies know about the player, by the fields that tells.json names. It lasts one battle. */
const snapshot = z.record(z.string(), count);
export type PlayerMemory = StateOf<typeof snapshot>;

/** What each counter has had from this turn alone. One that counts turns in a row holds a boolean. */
const turnTally = z.record(z.string(), z.union([count, z.boolean()]));
export type TurnTally = StateOf<typeof turnTally>;

export const memory = z.object({ snapshot, turn: turnTally });
export type Memory = StateOf<typeof memory>;

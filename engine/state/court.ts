// What a run keeps for a boss that puts the player on trial.
import * as z from 'zod';
import { tell } from '../content/schemas/primitives.ts';
import { cards, count, type StateOf, text } from './primitives.ts';

/** By enemy id, how often it has reacted to each tell. */
export const reactionsMet = z.record(text, z.record(tell, count));

/** The damage that the enemies recorded in one turn, and its cards. */
export const bestTurn = z.object({ damage: count, cards });
export type BestTurn = StateOf<typeof bestTurn>;

/** What a witness was called to speak of. */
export const testimony = z.object({ tell, times: count });
export type Testimony = StateOf<typeof testimony>;

/** The cards that an enemy will play back, each as one hit of this size. */
export const evidence = z.object({ cards, hit: count });
export type Evidence = StateOf<typeof evidence>;

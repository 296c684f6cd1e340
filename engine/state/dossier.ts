import * as z from 'zod';
import { ROOM_TYPES } from './map.ts';
import { count, listOf, type StateOf, text } from './primitives.ts';

const MOST_DUNGEONS = 100;
const MOST_ROOMS = 100;

/** The rooms entered in one dungeon, of the `floors` that it has. Both are left out where nobody was taking notes. */
const leg = z.object({
  dungeon: text,
  rooms: listOf(z.enum([...ROOM_TYPES, 'RIVAL']), 0, MOST_ROOMS).optional(),
  floors: count.optional(),
});
export type Leg = StateOf<typeof leg>;

/** From the start of one of the player's turns to the next. `damage` is the HP that the enemies lost. */
const turnTally = z.object({ damage: count, cards: count, against: text });
export type TurnTally = StateOf<typeof turnTally>;

/** What a run's state forgets as it goes, and its dossier needs. No rule reads it. */
export const runNotes = z.object({
  legs: listOf(leg, 0, MOST_DUNGEONS),
  thisTurn: turnTally.optional(),
  bestTurn: turnTally.optional(),
  wrongFootings: count,
});
export type RunNotes = StateOf<typeof runNotes>;

/** The part of a run's record that only its dossier shows. Older records have none of it. */
export const findings = z
  .object({
    /** The dungeons that were reached. A practice battle has none. */
    route: listOf(leg, 0, MOST_DUNGEONS),
    /** Most noticed first. */
    tells: z.array(z.object({ name: text, noticed: count })),
    bestTurn: turnTally,
    /** The move that dealt the last blow. */
    blow: text,
    /** Whom the last fight was against, if the cause of death does not say. */
    foe: text,
    /** The HP that a winner had left. */
    hpLeft: count,
    remark: text,
  })
  .partial();

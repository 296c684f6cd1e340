import * as z from 'zod';
import { MAX_NUMBER, tell } from '../content/schemas/primitives.ts';
import { enemyBoost, MAX_NOTORIETY } from '../content/schemas/twists.ts';
import { script, tuning } from '../content/schemas/world.ts';
import { battle, battleTier, LINE_LIMIT } from './battle.ts';
import { bestTurn, reactionsMet } from './court.ts';
import { file, getaway, grudges, tipOff } from './grudges.ts';
import { mapGraph } from './map.ts';
import { cards, count, listOf, type StateOf, text, texts } from './primitives.ts';
import { roomState } from './rooms.ts';

/** Everything that decides how a run starts. */
export const runSetup = z.object({
  seed: text,
  mode: text.optional(),
  character: text.optional(),
  notoriety: count.max(MAX_NOTORIETY).optional(),
  /** Ids. A daily's seed brings its own if there are none here. */
  twists: listOf(text, 0, 100).optional(),
  /** Makes the run one practice battle: against these enemies, or one encounter. */
  fight: listOf(text, 1, LINE_LIMIT).optional(),
  /** Card ids. "+" upgrades one, and "@" names its stamp, as in strike+@redacted. */
  deck: listOf(text, 0, MAX_NUMBER).optional(),
  relics: listOf(text, 0, 500).optional(),
  hp: z.int().min(1).max(MAX_NUMBER).optional(),
  /** Dungeons that the run goes through, so that neither the seed nor the player chooses for those acts. */
  via: listOf(text, 0, 10).optional(),
  enemiesRemember: z.boolean().optional(),
  /** Only a run that has these meets rivals, and makes them. */
  grudges: grudges.optional(),
  /** What the player did in earlier runs, oldest first. Only a run that has this meets threads, and moves them on. */
  deeds: texts.optional(),
  /** Only in a race, whose players may inform on each other. */
  informing: z.boolean().optional(),
  /** A new player's first run, which has no bargain, and whose first floors look for fewer tells. */
  eased: z.boolean().optional(),
});
export type RunSetup = StateOf<typeof runSetup>;

/** What the setup comes to. The engine reads this, and never asks which mode or character it came from. */
const runRules = z.object({
  tuning,
  /** The ids that chance may bring, in the order of the content. */
  pools: z.object({ cards: texts, relics: texts, potions: texts, events: texts, encounters: texts }),
  dungeons: texts,
  /** The choices of dungeon that are still to be made. */
  forks: z.array(z.object({ act: count, event: text, dungeons: texts })).optional(),
  /** The mode's floors, which take the place of each dungeon's own. */
  script: script.optional(),
  informing: z.boolean().optional(),
  /** In an eased run, the most tells that a fight looks for on each of the first floors. */
  easedTells: z.array(count).optional(),
  enemiesRemember: z.boolean(),
  notoriety: count.optional(),
  /** The date, if this is a daily. */
  daily: text.optional(),
  /** The ids of its twists, besides those of Notoriety. */
  twists: texts.optional(),
  /** What the twists and Notoriety give to the enemies, and to the player, in every battle. */
  enemyBoosts: z.array(enemyBoost).optional(),
  playerStatuses: z.array(z.object({ id: text, stacks: count })).optional(),
  grudges: grudges.optional(),
  deeds: texts.optional(),
});
export type RunRules = StateOf<typeof runRules>;

const deckPick = z.union([z.enum(['upgrade', 'remove', 'duplicate']), z.object({ stamp: text })]);
export type DeckPick = StateOf<typeof deckPick>;

const ending = z.object({
  outcome: z.enum(['victory', 'defeat']),
  /** The name of what dealt the last blow. */
  cause: text.nullable(),
  /** The battle that ended the run, if one did. */
  battle: battle.nullable(),
});
export type Ending = StateOf<typeof ending>;

export const runState = z.object({
  seed: text,
  /** The id of the mode that it was started in, or "practice". Only the screens read it. */
  mode: text,
  /** Likewise. A run from before there were characters has none. */
  character: text.optional(),
  rules: runRules,
  dungeonIndex: count,
  map: mapGraph,
  activeNode: count.nullable(),
  encounter: roomState.nullable(),
  /** Cards that the player must pick from the deck before anything else happens. */
  picks: z.array(deckPick),
  ending: ending.nullable(),

  /** A battle holds the live value, and hands it back when it ends. */
  hp: count,
  maxHp: count,
  gold: count,
  deck: cards,
  relics: texts,
  potions: texts,

  nextUid: count,
  fightsInDungeon: count,
  recentFights: texts,
  /** By `roomKey`, the fights that the map had shown when a reshuffle replaced the seed. */
  foretold: z.record(z.string(), text).optional(),
  seenEvents: texts,
  /** Those done in this run, for later ones to remember. */
  deeds: texts.optional(),
  removalsBought: count,
  /** How many intents each tell has changed. */
  tellsCaught: z.record(tell, count),
  file: file.optional(),
  /** The tell that is being talked about. */
  gossip: tell.optional(),
  reactionsMet: reactionsMet.optional(),
  /** Of the battles that are over. */
  bestTurn: bestTurn.optional(),
  /** How often each card has been played, in battles that are over. */
  plays: z.record(z.string(), count).optional(),
  /** The fights won, for the score: by tier, with no HP lost, and with an enemy wrong-footed. */
  wins: z.partialRecord(z.enum([...battleTier.options, 'unhurt', 'baited']), count).optional(),
  /** It waits here until a fight acts on it. */
  tipOff: tipOff.optional(),
  escapes: z.array(getaway).optional(),
  tipOffsGiven: count.optional(),
  tipOffsTaken: count.optional(),
  dungeonMs: count,
  totalMs: count,
});
export type RunState = StateOf<typeof runState>;

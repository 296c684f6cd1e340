import * as z from 'zod';
import { CHALLENGES } from '../content/schemas/achievements.ts';
import { isRecord } from '../content/walk.ts';
import { actionSchema } from './actions.ts';
import { battleTier } from './battle.ts';
import { findings, runNotes } from './dossier.ts';
import { grudgeBook, rival } from './grudges.ts';
import { count, listOf, type StateOf, text, texts } from './primitives.ts';
import { type RunState, runSetup, runState } from './run.ts';

/** Far beyond any real run. It keeps a save bounded even for a player who never ends a turn. */
export const MAX_RECORDED_ACTIONS = 20_000;

const settings = z.object({
  animation: z.boolean(),
  bell: z.boolean(),
  colour: z.enum(['auto', 'off']),
  /** Whose background shows. Left out, it is the game's. */
  background: z.enum(['game', 'terminal']).optional(),
  glyphs: z.enum(['auto', 'unicode', 'ascii']),
  screenReader: z.boolean(),
  /** Whether runs meet rivals and make them. */
  rivals: z.boolean(),
  /** Whether a run tells its story. Left out, it does. */
  story: z.boolean().optional(),
  /** The folders, among the packs beside the saves, that are switched on. Later ones lie over earlier ones. */
  packs: texts.optional(),
});
export type Settings = StateOf<typeof settings>;

/** The ids of what the player has met. */
const compendium = z.object({ cards: texts, relics: texts, enemies: texts });
export type Compendium = StateOf<typeof compendium>;

/** How far one achievement has come. Each type uses one of the three measures. */
const progress = z.object({ id: text, unlocked: z.boolean(), count, collected: texts, bestMs: count.nullable() });
export type Progress = StateOf<typeof progress>;

/** One attempt at one boss. */
const bossAttempt = z.object({
  uid: count,
  id: text,
  stage: text,
  isExposed: z.boolean(),
  boltsInARow: count,
  /** Set from the throw of an ice bolt until it lands, so that a dodge is seen. */
  isBoltInFlight: z.boolean().optional(),
  /** The challenges that have been met or missed, and so cannot be reported again. */
  settled: z.array(z.enum(CHALLENGES)),
});
export type BossAttempt = StateOf<typeof bossAttempt>;

/** One try at an achievement of the type "challenge". It begins when its enemy is first seen. */
const trial = z.object({
  achievement: text,
  /** How often each of its moments has happened: `met`, and then each of `missed`. */
  counts: z.array(count),
});
export type Trial = StateOf<typeof trial>;

/** What the achievements' reporters have counted in the battle in progress. It is dropped when the battle ends. */
const attempt = z.object({
  tier: battleTier,
  tellsNoticed: count,
  wrongFooted: count.optional(),
  bosses: z.array(bossAttempt),
  trials: z.array(trial).optional(),
});
export type Attempt = StateOf<typeof attempt>;

/** A run's id is also the name of its files. */
export const runId = z.string().regex(/^[\w-]{1,40}$/);

/** What has happened in a run. Its steps are in the format of the game that took them, and only a replay reads them. */
export const recording = z.object({
  /** Names the content that the run began with, and keeps. */
  rules: z.string().regex(/^[\w-]{1,64}$/),
  setup: runSetup,
  actions: listOf(actionSchema, 0, MAX_RECORDED_ACTIONS),
  /** The earlier steps, in compressed batches. */
  packedSteps: listOf(z.string(), 0, MAX_RECORDED_ACTIONS),
  steps: listOf(z.custom<object>(isRecord), 0, MAX_RECORDED_ACTIONS + 1),
});
export type Recording = StateOf<typeof recording>;

/** `count` is how many of a thing there were, and `points` what they came to. */
const score = z.object({ total: count, lines: z.array(z.object({ label: text, count, points: count })) });
export type Score = StateOf<typeof score>;

export const runRecord = z.object({
  id: runId,
  endedAt: z.iso.datetime(),
  seed: text,
  result: z.enum(['victory', 'defeat', 'abandoned']),
  cause: text.nullable(),
  /** Names and not ids, so that a record outlives the content that it was played with. */
  dungeon: text,
  /** Given only when there was a choice of characters. */
  character: text.optional(),
  deck: texts,
  /** One for each stamped card, as in "Redacted on Strike". */
  stamps: texts.optional(),
  relics: texts,
  /** The packs that changed its rules. */
  packs: texts,
  floor: count,
  elapsedMs: count,
  /** A record from before there were scores has none of the fields below. */
  score: score.optional(),
  notoriety: count.optional(),
  daily: z.object({ date: text, isPractice: z.boolean() }).optional(),
  twists: texts.optional(),
  isMatch: z.boolean().optional(),
  /** The habits that the player was Known for at the end. */
  known: texts.optional(),
  reputation: text.optional(),
  ...findings.shape,
});
export type RunRecord = StateOf<typeof runRecord>;

const pastRun = z.object({ record: runRecord, recording });
export type PastRun = StateOf<typeof pastRun>;

/** What a run counts for: its character's ladder, or its day's daily. Any later try at a daily is practice. */
const ranking = z.enum(['ladder', 'daily', 'practice']);
export type Ranking = StateOf<typeof ranking>;

const career = z.object({
  /** For each character played, latest first: the highest step of Notoriety that is open, and the last one chosen. */
  ladders: z.array(z.object({ character: text, opened: count, chosen: count })),
  /** The dates of the dailies that have been begun. */
  dailies: texts,
});
export type Career = StateOf<typeof career>;

export const currentRun = z.object({
  id: runId,
  state: runState,
  attempt: attempt.nullable(),
  recording,
  ranking: ranking.optional(),
  notes: runNotes.optional(),
});
export type CurrentRun = StateOf<typeof currentRun> & {
  /** The state of the recording's last step. It is not saved, so a run that is continued records its next state whole. */
  readonly lastRecorded?: RunState;
};

/** What a server has yet to do: put a run on a board once it is over, lend a killer out, or tell a rival's victim. */
const errand = z.discriminatedUnion('type', [
  z.object({ type: z.literal('rank'), run: runId, daily: text.nullable() }),
  z.object({ type: z.enum(['share', 'avenge']), rival }),
]);
export type Errand = StateOf<typeof errand>;

/** What a server keeps in a profile, so that it is saved in the same write as the run that it is about. */
const hostNotes = z.object({
  errands: z.array(errand),
  /** The seed of the last daily in which the one chance of a rank was taken or given up. */
  lastDaily: text.optional(),
});
export type HostNotes = StateOf<typeof hostNotes>;

/** All that one player has. It changes as a whole, so a run and what it earned can never be out of step. */
export const savedProfile = z.object({
  settings,
  isNewcomer: z.boolean(),
  /** Set until its first run begins. A profile from before there were eased runs lacks it, and is not new. */
  awaitsFirstRun: z.boolean().optional(),
  lastSeed: text.nullable(),
  /** An entry whose definition is gone is kept, in case it comes back. */
  achievements: z.array(progress),
  compendium,
  grudges: grudgeBook,
  /** What the player has done in threads, oldest first. One whose event is gone is kept, in case it comes back. */
  deeds: texts.optional(),
  career: career.optional(),
  hostNotes: hostNotes.optional(),
  /** The ids of the one-line lessons, and the passages of the story, that have been shown. */
  lessons: texts,
  /** Runs that are over and not yet in the history, oldest first. */
  unfiled: z.array(pastRun),
  run: currentRun.nullable(),
});
export type SavedProfile = StateOf<typeof savedProfile>;

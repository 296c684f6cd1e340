import type { AchievementContext } from '../achievements/context.ts';
import { achievementsFor, recordFacts } from '../achievements/ledger.ts';
import type { Content } from '../content/content.ts';
import { SHELVES } from '../content/schemas/achievements.ts';
import { createRun, type Transition } from '../reduce/create-run.ts';
import { reduce } from '../reduce/reduce.ts';
import { canTakeBack } from '../reduce/undo.ts';
import { type Action, type Rejection, reject } from '../state/actions.ts';
import { type Compendium, type CurrentRun, MAX_RECORDED_ACTIONS, type Ranking } from '../state/profile.ts';
import type { RunSetup, RunState } from '../state/run.ts';
import { EMPTY_CAREER, enterCareer, followCareer } from './career.ts';
import { recordSeen } from './compendium.ts';
import { followDeeds, threadFacts } from './deeds.ts';
import { followAchievements } from './earnings.ts';
import { followNotes, NO_NOTES } from './notes.ts';
import { pastRunOf } from './past-run.ts';
import type { Checkpoint, Profile, ProfileEvent } from './profile.ts';
import { blankRecording, recordedStep } from './recording.ts';
import { followGrudges } from './rivals.ts';

export interface ProfileTransition {
  readonly profile: Profile;
  readonly events: readonly ProfileEvent[];
}

export type ProfileResult =
  ({ readonly ok: true } & ProfileTransition) | { readonly ok: false; readonly rejection: Rejection };

/** A turn can go on for ever, and each play that can be taken back keeps a whole state alive. */
const MOST_UNDOS = 50;

const latest = (checkpoint: Checkpoint | null, count: number): Checkpoint | null =>
  checkpoint && count > 0 ? { ...checkpoint, beforePlay: latest(checkpoint.beforePlay, count - 1) } : null;

const NO_RUN = reject('not-now', 'No run is in progress.');

/** Records any run in progress as abandoned. `content` is that run's, and `now` an ISO date and time. */
export function abandonRun(content: Content, profile: Profile, now: string, today: Content = content): Profile {
  const { run, unfiled } = profile;
  if (!run || run.state.ending) return profile;
  const { ledger } = recordFacts(achievementsFor(content, today), profile.achievements, [{ type: 'runLost' }]);
  return {
    ...profile,
    run: null,
    beforePlay: null,
    achievements: ledger,
    unfiled: [...unfiled, pastRunOf(content, run, now)],
  };
}

interface Beginning {
  readonly id: string;
  /** The name under which the content can be found again. */
  readonly rules: string;
  /** Whether the game chose the seed, and not the player. */
  readonly hasFreshSeed?: boolean;
}

/** For a profile with no run in progress. */
export function beginRun(
  content: Content,
  profile: Profile,
  setup: RunSetup,
  { id, rules, hasFreshSeed = false }: Beginning,
  now: string,
): ProfileTransition {
  const step = createRun(content, setup);
  const recording = blankRecording(rules, setup);
  const { career, ranking } = enterCareer(content, profile.career ?? EMPTY_CAREER, setup, step.state, hasFreshSeed);
  const { awaitsFirstRun: _, ...played } = profile;
  const cleared = { ...played, run: null, isNewcomer: false, lastSeed: step.state.seed, career };
  const run = { id, state: step.state, recording, attempt: null, ...(ranking && !profile.isThrowaway && { ranking }) };
  return commit(content, cleared, withStep(profile, run, step, []), step, now, content);
}

/** `content` is the run's own. `today` is the game's, if that has changed since the run began. */
export function takeAction(
  content: Content,
  profile: Profile,
  action: Action,
  now: string,
  today: Content = content,
): ProfileResult {
  const { run, achievements, compendium, grudges, beforePlay } = profile;
  if (!run) return { ok: false, rejection: NO_RUN };
  const result = reduce(content, run.state, action);
  if (!result.ok) return result;

  const { actions } = run.recording;
  const recorded = actions.length < MAX_RECORDED_ACTIONS ? withStep(profile, run, result, [...actions, action]) : run;
  const { profile: next, events } = commit(content, profile, recorded, result, now, today);
  const canUndo = canTakeBack(run.state, action, result) && !events.some(({ type }) => type === 'achievementUnlocked');
  const checkpoint = canUndo ? latest({ run, achievements, compendium, grudges, beforePlay }, MOST_UNDOS) : null;
  return { ok: true, profile: { ...next, beforePlay: checkpoint }, events };
}

/** Records the step to which `actions` have led. */
function withStep(profile: Profile, run: CurrentRun, step: Transition, actions: readonly Action[]): CurrentRun {
  const { recording, lastRecorded } = run;
  const isUnrecorded = profile.isThrowaway && !profile.isRecorded;
  const steps = isUnrecorded ? [] : [...recording.steps, recordedStep(lastRecorded, step, actions.length)];
  return { ...run, recording: { ...recording, actions, steps }, lastRecorded: step.state };
}

/** What only a profile can report: its compendium, as a run begins and as it grows, and the daily that counts. */
function profileFacts(
  content: Content,
  before: Profile,
  compendium: Compendium,
  ranking: Ranking | undefined,
  { state: { ending } }: Transition,
): AchievementContext[] {
  const shelves = SHELVES.filter((shelf) => !before.run || compendium[shelf] !== before.compendium[shelf]).map(
    (shelf) =>
      ({ type: 'shelfFilled', shelf, count: compendium[shelf].filter((id) => content[shelf].has(id)).length }) as const,
  );
  return ending && ranking === 'daily'
    ? [...shelves, { type: 'dailyEnded', won: ending.outcome === 'victory' }]
    : shelves;
}

/** Folds one step of the game into everything that follows from it. */
function commit(
  content: Content,
  profile: Profile,
  before: CurrentRun,
  step: Transition,
  now: string,
  today: Content,
): ProfileTransition {
  const compendium = recordSeen(profile.compendium, step);
  const deeds = followDeeds(profile, step.state);
  const { earnings, events } = followAchievements(
    content,
    { ledger: profile.achievements, attempt: before.attempt },
    profile.run?.state ?? null,
    step,
    profile.isThrowaway ? new Map() : achievementsFor(content, today),
    [
      ...profileFacts(content, profile, compendium, before.ranking, step),
      ...threadFacts(content, profile.deeds, deeds),
    ],
  );
  const { ledger, attempt } = earnings;
  const run = { ...before, state: step.state, attempt, notes: followNotes(content, before.notes ?? NO_NOTES, step) };
  return {
    profile: {
      ...profile,
      run,
      achievements: ledger,
      compendium,
      grudges: profile.settings.rivals
        ? followGrudges({ content, run: step.state }, profile.grudges, step.events, run.id, now)
        : profile.grudges,
      ...(deeds && { deeds }),
      ...(profile.career && { career: followCareer(content, profile.career, run) }),
      unfiled: step.state.ending ? [...profile.unfiled, pastRunOf(content, run, now)] : profile.unfiled,
      beforePlay: null,
    },
    events,
  };
}

function withTimer(run: CurrentRun, { dungeonMs, totalMs }: Pick<RunState, 'dungeonMs' | 'totalMs'>): CurrentRun {
  return { ...run, state: { ...run.state, dungeonMs, totalMs } };
}

/** Takes back the last card play and all that it earned, but not the time that it took. */
export function undoPlay(profile: Profile): Profile {
  const { run, beforePlay } = profile;
  return run && beforePlay ? { ...profile, ...beforePlay, run: withTimer(beforePlay.run, run.state) } : profile;
}

export function passTime(profile: Profile, ms: number): Profile {
  const { run } = profile;
  if (!run || run.state.ending || ms === 0) return profile;
  return { ...profile, run: withTimer(run, { dungeonMs: run.state.dungeonMs + ms, totalMs: run.state.totalMs + ms }) };
}

import type { Session, SessionState } from '../../components/session.ts';
import {
  type AchievementStanding,
  type Action,
  BLANK_PROFILE,
  beginRun,
  type Content,
  type Profile,
  type ProfileEvent,
  passTime,
  plainText,
  type Rejection,
  type RunRecord,
  type RunSetup,
  type Settings,
  STANDARD_MODE,
  standingsOf,
  takeAction,
  undoPlay,
} from '../../engine/index.ts';
import { checkRecording, type Playback } from '../saves/playback.ts';
import { dailySeedFor, freshSeed } from './seeds.ts';
import { Stopwatch } from './stopwatch.ts';

type Listener = (events: readonly ProfileEvent[]) => void;
export type Remarks = Pick<SessionState, 'message' | 'notice'>;

const PAST_RUNS_IN_MEMORY = 10;

function stateOf(profile: Profile, { message, notice }: Remarks): SessionState {
  const { run, beforePlay, settings, compendium, isNewcomer } = profile;
  return { run: run?.state ?? null, canUndo: beforePlay !== null, settings, compendium, isNewcomer, message, notice };
}

/** Gives the pure profile a clock, seeds and listeners. Its methods are bound, so that screens can pass them around. */
export class MemorySession implements Session {
  readonly content: Content;
  protected profile: Profile;
  readonly #listeners = new Set<Listener>();
  readonly #stopwatch = new Stopwatch();
  #state: SessionState;
  #lastStart = 0;

  constructor(content: Content, profile: Profile = BLANK_PROFILE) {
    this.content = content;
    this.profile = profile;
    this.#state = stateOf(profile, { message: null, notice: null });
  }

  readonly snapshot = (): SessionState => this.#state;

  readonly subscribe = (listener: Listener): (() => void) => {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  };

  readonly startRun = (setup: Partial<RunSetup>): void => {
    const mode = this.content.modes.get(setup.mode ?? STANDARD_MODE);
    const seed = plainText(setup.seed ?? mode?.seed ?? freshSeed(this.profile.lastSeed));
    // A run is named after the moment that it began, so names sort in the order of play.
    this.#lastStart = Math.max(Date.now(), this.#lastStart + 1);
    const now = new Date(this.#lastStart).toISOString();
    const step = beginRun(
      this.content,
      this.#timed(),
      { ...setup, seed, ...this.#grudgesFor(setup) },
      now.replace(/[:.]/g, '-'),
      now,
    );
    this.#commit(step.profile, step.events);
  };

  readonly dailySeed = (): string => dailySeedFor(new Date());

  readonly act = (action: Action): Rejection | null => {
    const result = takeAction(this.content, this.#timed(), action, new Date().toISOString());
    if (!result.ok) return result.rejection;
    this.#commit(result.profile, result.events);
    return null;
  };

  readonly undo = (): void => {
    if (this.profile.beforePlay) this.#commit(undoPlay(this.#timed()));
  };

  readonly setPlaying = (isPlaying: boolean): void => {
    this.#stopwatch.switchTo(isPlaying);
    const profile = this.#timed();
    if ((profile.run?.state ?? null) !== this.#state.run) this.#commit(profile);
  };

  readonly changeSettings = (change: Partial<Settings>): void =>
    this.#commit({ ...this.profile, settings: { ...this.profile.settings, ...change }, isNewcomer: false });

  readonly dismissMessage = (): void => this.remark({ message: null });

  readonly achievements = (): readonly AchievementStanding[] => standingsOf(this.content, this.profile.achievements);

  readonly history = (): Promise<readonly RunRecord[]> => this.listPastRuns();

  readonly openReplay = (recordId: string): Promise<Playback> => this.findReplay(recordId);

  readonly throwaway = (): Session =>
    new MemorySession(this.content, { ...BLANK_PROFILE, settings: this.profile.settings, isThrowaway: true });

  /** Called with every change to the profile. With no history on disk to move past runs to, the latest few stay. */
  protected keep(): void {
    const { unfiled } = this.profile;
    if (unfiled.length > PAST_RUNS_IN_MEMORY) this.profile = { ...this.profile, unfiled: unfiled.slice(1) };
  }

  protected async listPastRuns(): Promise<readonly RunRecord[]> {
    return this.profile.unfiled.map(({ record }) => record).reverse();
  }

  protected async findReplay(recordId: string): Promise<Playback> {
    const past = this.profile.unfiled.find(({ record }) => record.id === recordId);
    return past ? checkRecording(this.content, past.recording) : { problem: 'There is no replay of this run.' };
  }

  protected remark(change: Partial<Remarks>): void {
    const state = { ...this.#state, ...change };
    if (state.message !== this.#state.message || state.notice !== this.#state.notice) this.#publish(state, []);
  }

  /** Only a plain new run meets rivals and makes them: one with a seed, a mode or a deck of its own does not. */
  #grudgesFor(setup: Partial<RunSetup>): Pick<RunSetup, 'grudges'> {
    const { settings, grudges } = this.profile;
    const isPlain = Object.values(setup).every((value) => value === undefined);
    return isPlain && settings.rivals ? { grudges: { rivals: grudges.rivals, bosses: grudges.bosses } } : {};
  }

  /** Brings the run timer up to date. */
  #timed(): Profile {
    this.profile = passTime(this.profile, this.#stopwatch.lap());
    return this.profile;
  }

  #commit(profile: Profile, events: readonly ProfileEvent[] = []): void {
    this.profile = profile;
    this.keep();
    this.#publish(stateOf(profile, this.#state), events);
  }

  #publish(state: SessionState, events: readonly ProfileEvent[]): void {
    this.#state = state;
    for (const listener of [...this.#listeners]) listener(events);
  }
}

export const createMemorySession = (content: Content): Session => new MemorySession(content);

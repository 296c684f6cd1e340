import { setTimeout } from 'node:timers/promises';
import type { Session, SessionState } from '../../components/session.ts';
import {
  type AchievementStanding,
  type Action,
  abandonRun,
  achievementsFor,
  BLANK_PROFILE,
  beginRun,
  type Content,
  type HostNotes,
  type PastRun,
  type Profile,
  type ProfileEvent,
  passTime,
  type Rejection,
  type RunRecord,
  type RunSetup,
  type Settings,
  standingsOf,
  takeAction,
  undoPlay,
} from '../../engine/index.ts';
import { withStepsPacked } from '../saves/packed-steps.ts';
import type { Playback } from '../saves/playback.ts';
import { type Rules, rulesOf } from '../saves/rules.ts';
import { type Host, hasTriedDaily, planRun } from './new-run.ts';
import { listPastRuns, openPastRun, type PastRuns } from './past-runs.ts';
import { dailySeedFor } from './seeds.ts';
import { type Remarks, stateOf } from './session-state.ts';
import { REAL_WORLD, type RunTimer, type World } from './world.ts';

type Listener = (events: readonly ProfileEvent[]) => void;

const PAST_RUNS_IN_MEMORY = 10;
/** A disk that takes longer than this must not hold the terminal. Closing the session still waits for it. */
const FLUSH_MS = 2000;

/** Gives the pure profile a clock, seeds and listeners. Its methods are bound, so that screens can pass them around. */
export class MemorySession implements Session {
  content: Content;
  /** Without the packs of the shelf. */
  protected readonly givenContent: Content;
  readonly canExport: boolean = false;
  host: Host | null = null;
  protected profile: Profile;
  protected shelved: ReturnType<Session['shelf']> = null;
  /** The rules of every run that this session has had in hand, by id. */
  protected readonly rules = new Map<string, Rules>();
  readonly #listeners = new Set<Listener>();
  readonly #world: World;
  readonly #stopwatch: RunTimer;
  #state: SessionState;
  #lastStart = 0;

  /** `rules` are those of the profile's run, if it has one. */
  constructor(content: Content, profile: Profile = BLANK_PROFILE, rules: Rules | null = null, world = REAL_WORLD) {
    this.#world = world;
    this.#stopwatch = world.createRunTimer();
    this.content = content;
    this.givenContent = content;
    this.profile = profile;
    if (rules) this.rules.set(rules.id, rules);
    this.#state = stateOf(profile, this.#runContent(), { message: null, notice: null, quitting: null });
  }

  readonly snapshot = (): SessionState => this.#state;

  readonly subscribe = (listener: Listener): (() => void) => {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  };

  readonly startRun = (asked: Partial<RunSetup>): void => {
    // No two runs may begin at one moment, since that names them.
    this.#lastStart = Math.max(this.#world.now().getTime(), this.#lastStart + 1);
    const startedAt = new Date(this.#lastStart).toISOString();
    const run = planRun(this.content, this.profile, asked, { startedAt, world: this.#world, host: this.host });
    const rules = rulesOf(this.content);
    this.rules.set(rules.id, rules);
    const cleared = abandonRun(this.#runContent(), this.#timed(), startedAt, this.content);
    const step = beginRun(this.content, cleared, run.setup, { ...run, rules: rules.id }, startedAt);
    this.#commit(step.profile, step.events);
    this.host?.onStarted(run);
  };

  readonly dailySeed = (): string => dailySeedFor(this.#world.now());

  hasTriedDaily(seed: string): boolean {
    return hasTriedDaily(this.profile, seed);
  }

  /** Its id, which is also that of its record in the history. */
  runInProgress(): string | null {
    const { run } = this.profile;
    return run && !run.state.ending ? run.id : null;
  }

  /** Takes a place on disk for a profile that has yet to need one. Says whether it has one. */
  keepOnDisk(): boolean {
    return false;
  }

  /** Adds a run that was played on another profile to this one's history. It changes nothing else. */
  adopt(past: PastRun, rules: Rules): void {
    this.rules.set(rules.id, rules);
    this.profile = { ...this.profile, unfiled: [...this.profile.unfiled, past] };
    this.keepOnDisk();
    this.keep();
  }

  hostNotes(): HostNotes {
    return this.profile.hostNotes ?? { errands: [] };
  }

  /** A save waits for the next turn of the event loop, so a listener's change is written with the move that it heard. */
  changeHostNotes(change: Partial<HostNotes>): void {
    this.profile = { ...this.profile, hostNotes: { ...this.hostNotes(), ...change } };
    this.keep();
  }

  /** A server's pack is everyone's, so its board ranks a daily that the profile alone would call practice. */
  countAsDaily(): void {
    const { run } = this.profile;
    if (run?.ranking === 'practice') this.#commit({ ...this.profile, run: { ...run, ranking: 'daily' } });
  }

  readonly act = (action: Action): Rejection | null => {
    const now = this.#world.now().toISOString();
    const result = takeAction(this.#runContent(), this.#timed(), action, now, this.content);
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

  readonly flush = (): Promise<string | null> =>
    Promise.race([this.saveNow(), setTimeout(FLUSH_MS, null, { ref: false })]);

  readonly mayQuit = async (): Promise<boolean> => {
    if (this.#state.quitting?.cause) return true;
    this.#publish({ ...this.#state, quitting: { cause: null } }, []);
    const cause = await this.flush();
    if (cause) this.#publish({ ...this.#state, quitting: { cause } }, []);
    return !cause;
  };

  readonly cancelQuit = (): void => this.#publish({ ...this.#state, quitting: null }, []);

  readonly changeSettings = (change: Partial<Settings>): void => {
    if (change.packs) this.loadPacks(change.packs);
    this.#commit({ ...this.profile, settings: { ...this.profile.settings, ...change }, isNewcomer: false });
  };

  readonly shelf = (): ReturnType<Session['shelf']> => this.shelved;

  readonly reloadPacks = (): void => {
    this.loadPacks(this.profile.settings.packs ?? []);
    this.#publish(stateOf(this.profile, this.#runContent(), this.#state), []);
  };

  readonly markLessonShown = (id: string): void => {
    const { lessons } = this.profile;
    if (!lessons.includes(id)) this.#commit({ ...this.profile, lessons: [...lessons, id] });
  };

  readonly dismissMessage = (): void => this.remark({ message: null });

  readonly achievements = (): readonly AchievementStanding[] => {
    const achievements = new Map([...this.content.achievements, ...achievementsFor(this.#runContent(), this.content)]);
    return standingsOf({ achievements }, this.profile.achievements);
  };

  readonly history = (): Promise<readonly RunRecord[]> => listPastRuns(this.pastRuns());

  readonly openReplay = (recordId: string): Promise<Playback> => this.findReplay(recordId);

  readonly throwaway = (content: Content = this.givenContent): Session =>
    new MemorySession(
      content,
      { ...BLANK_PROFILE, settings: this.profile.settings, isThrowaway: true },
      null,
      this.#world,
    );

  /** Called with every change to the profile. With no history on disk to move past runs to, the latest few stay. */
  protected keep(): void {
    const { unfiled } = this.profile;
    if (unfiled.length > PAST_RUNS_IN_MEMORY) this.profile = { ...this.profile, unfiled: unfiled.slice(1) };
  }

  protected loadPacks(_switchedOn: readonly string[]): void {}

  protected async saveNow(): Promise<string | null> {
    return null;
  }

  protected pastRuns(): PastRuns {
    return { today: this.content, unfiled: this.profile.unfiled, knownRules: this.rules, archive: null };
  }

  protected findReplay(recordId: string): Promise<Playback> {
    return openPastRun(this.pastRuns(), recordId);
  }

  protected remark(change: Partial<Remarks>): void {
    const state = { ...this.#state, ...change };
    if (state.message !== this.#state.message || state.notice !== this.#state.notice) this.#publish(state, []);
  }

  #runContent(): Content {
    return this.rules.get(this.profile.run?.recording.rules ?? '')?.content ?? this.content;
  }

  /** Brings the run timer up to date. */
  #timed(): Profile {
    this.profile = passTime(this.profile, this.#stopwatch.lap());
    return this.profile;
  }

  #commit(profile: Profile, events: readonly ProfileEvent[] = []): void {
    this.profile = withStepsPacked(profile);
    this.keep();
    this.#publish(stateOf(profile, this.#runContent(), this.#state), events);
  }

  #publish(state: SessionState, events: readonly ProfileEvent[]): void {
    this.#state = state;
    for (const listener of [...this.#listeners]) listener(events);
  }
}

export const createMemorySession = (content: Content): Session => new MemorySession(content);

import { setTimeout } from 'node:timers/promises';
import type { Session, SessionState } from '../../components/session.ts';
import {
  type AchievementStanding,
  type Action,
  abandonRun,
  achievementsFor,
  aftermathOf,
  BLANK_PROFILE,
  beginRun,
  type Content,
  EMPTY_CAREER,
  isModded,
  isOrdinary,
  type Profile,
  type ProfileEvent,
  passTime,
  plainText,
  type Rejection,
  type Rival,
  type RunRecord,
  type RunSetup,
  type Settings,
  STANDARD_MODE,
  standingsOf,
  takeAction,
  undoPlay,
} from '../../engine/index.ts';
import { checkRecording, type Playback } from '../saves/playback.ts';
import { type Rules, rulesOf } from '../saves/rules.ts';
import { dailySeedFor, isDailySeed } from './seeds.ts';
import { REAL_WORLD, type RunTimer, type World } from './world.ts';

type Listener = (events: readonly ProfileEvent[]) => void;
export type Remarks = Pick<SessionState, 'message' | 'notice'>;

export interface StartedRun {
  readonly id: string;
  readonly seed: string;
  /** With a fresh seed, and nothing chosen but a character and a step. */
  readonly isPlain: boolean;
  /** The profile's first run of that daily, as the daily is dealt. */
  readonly isFirstDaily: boolean;
}

/** A server's part in one player's runs. */
export interface Host {
  /** Another player's rival, if the run that is starting is to meet one. */
  lendRival(own: readonly Rival[]): Rival | undefined;
  onStarted(run: StartedRun): void;
}

const PAST_RUNS_IN_MEMORY = 10;
/** A disk that takes longer than this must not hold the terminal. Closing the session still waits for it. */
const FLUSH_MS = 2000;

type Extras = Remarks & Pick<SessionState, 'quitting'>;

function stateOf(profile: Profile, content: Content, { message, notice, quitting }: Extras): SessionState {
  const { run, beforePlay, settings, compendium, grudges, lessons, isNewcomer } = profile;
  const canUndo = beforePlay !== null;
  return {
    run: run?.state ?? null,
    content,
    canUndo,
    settings,
    compendium,
    grudges,
    aftermath: run && aftermathOf(run, grudges),
    career: profile.career ?? EMPTY_CAREER,
    ranking: run?.ranking ?? null,
    lessons,
    isNewcomer,
    message,
    notice,
    quitting,
  };
}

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

  readonly startRun = (setup: Partial<RunSetup>): void => {
    const mode = this.content.modes.get(setup.mode ?? STANDARD_MODE);
    const seed = plainText(setup.seed ?? mode?.seed ?? this.#world.freshSeed(this.profile.lastSeed));
    // A run is named after the moment that it began, so names sort in the order of play.
    this.#lastStart = Math.max(this.#world.now().getTime(), this.#lastStart + 1);
    const now = new Date(this.#lastStart).toISOString();
    const rules = rulesOf(this.content);
    this.rules.set(rules.id, rules);
    const names = {
      id: now.replace(/[:.]/g, '-'),
      rules: rules.id,
      hasFreshSeed: (setup.seed ?? mode?.seed) === undefined,
    };
    const cleared = abandonRun(this.#runContent(), this.#timed(), now, this.content);
    const step = beginRun(this.content, cleared, { ...setup, seed, ...this.#grudgesFor(setup) }, names, now);
    const isFirstDaily =
      isDailySeed(seed) && !this.hasTriedDaily(seed) && isOrdinary({ ...setup, seed: undefined }) && !setup.notoriety;
    this.#commit(step.profile, step.events);
    this.host?.onStarted({ id: names.id, seed, isPlain: names.hasFreshSeed && isOrdinary(setup), isFirstDaily });
  };

  readonly dailySeed = (): string => dailySeedFor(this.#world.now());

  hasTriedDaily(seed: string): boolean {
    return this.#state.career.dailies.some((date) => seed.endsWith(date));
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

  readonly history = (): Promise<readonly RunRecord[]> => this.listPastRuns();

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

  protected async findRules(id: string): Promise<Rules | null> {
    return this.rules.get(id) ?? null;
  }

  protected async listPastRuns(): Promise<readonly RunRecord[]> {
    return this.profile.unfiled.map(({ record }) => record).reverse();
  }

  protected async findReplay(recordId: string): Promise<Playback> {
    const past = this.profile.unfiled.find(({ record }) => record.id === recordId);
    if (!past) return { problem: 'There is no replay of this run.' };
    return checkRecording(await this.findRules(past.recording.rules), past.recording);
  }

  protected remark(change: Partial<Remarks>): void {
    const state = { ...this.#state, ...change };
    if (state.message !== this.#state.message || state.notice !== this.#state.notice) this.#publish(state, []);
  }

  /** Only a plain new run meets rivals and makes them: one with a seed, a mode, a deck or a pack of its own does not. */
  #grudgesFor(setup: Partial<RunSetup>): Pick<RunSetup, 'grudges'> {
    const { settings, grudges } = this.profile;
    const isPlain = isOrdinary(setup) && !setup.grudges && !isModded(this.content);
    if (!isPlain || !settings.rivals) return {};
    const lent = this.host?.lendRival(grudges.rivals);
    return { grudges: { rivals: lent ? [...grudges.rivals, lent] : grudges.rivals, bosses: grudges.bosses } };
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
    this.profile = profile;
    this.keep();
    this.#publish(stateOf(profile, this.#runContent(), this.#state), events);
  }

  #publish(state: SessionState, events: readonly ProfileEvent[]): void {
    this.#state = state;
    for (const listener of [...this.#listeners]) listener(events);
  }
}

export const createMemorySession = (content: Content): Session => new MemorySession(content);

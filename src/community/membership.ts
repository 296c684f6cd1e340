import { randomUUID } from 'node:crypto';
import {
  type BoardEntry,
  type Community,
  type CommunityState,
  type Features,
  type OpenGame,
  type Sight,
  UNKNOWN_PLAYER,
} from '../../components/community.ts';
import type { Matches } from '../../components/matches.ts';
import type { Session } from '../../components/session.ts';
import { capitalise, type Errand, type ProfileEvent, type RunRecord } from '../../engine/index.ts';
import type { Playback } from '../saves/playback.ts';
import type { MemorySession } from '../session/memory-session.ts';
import type { StartedRun } from '../session/new-run.ts';
import { type Boards, recentDailies, scoreOf } from './boards.ts';
import type { Broadcasts } from './broadcasts.ts';
import { Contestant } from './contestant.ts';
import { Errands } from './errands.ts';
import { type Members, type News, tagOf } from './members.ts';
import { placeText, UNSAVED_TEXT, unrankedText, waitingText } from './placing.ts';
import type { Log } from './records.ts';
import type { SharedRivals } from './shared-rivals.ts';

export interface Shared {
  readonly features: Features;
  readonly members: Members;
  readonly broadcasts: Broadcasts;
  readonly boards: Boards;
  readonly rivals: SharedRivals;
}

export interface Visitor {
  /** Null for a guest. */
  readonly identity: string | null;
  readonly session: MemorySession;
  readonly log: Log;
  stayAwake(): void;
}

/** A daily on a board counted, whatever its record says. */
const asCounted = (record: RunRecord): RunRecord =>
  record.daily?.isPractice ? { ...record, daily: { ...record.daily, isPractice: false } } : record;

/** One visit's part in what the players share. Its methods are bound, so that screens can pass them around. */
export class Membership implements Community {
  readonly features: Features;
  readonly tag: string;
  matches: Matches | null = null;
  readonly #errands: Errands;
  readonly #contestant: Contestant | null;
  readonly #listeners = new Set<() => void>();
  readonly #stopFollowing: () => void;
  /** What was waiting at the start of the visit. Later news waits for the next. */
  #news: readonly News[];
  #watched: { readonly tag: string; leave(): void } | null = null;
  #isSaveFailing = false;
  #state: CommunityState;

  constructor(
    private readonly shared: Shared,
    private readonly visitor: Visitor,
  ) {
    const { features, members, broadcasts, boards, rivals } = shared;
    const { identity, session, log } = visitor;
    const tag = tagOf(identity ?? randomUUID());
    this.features = features;
    this.tag = tag;
    const runner = {
      onSaved: () => this.#contestant?.onSaved(),
      run: (errand: Errand) => this.#runErrand(errand),
      onFinished: () => this.#publish(),
    };
    this.#errands = new Errands(session, runner, log);
    this.#contestant =
      identity && features.boards ? new Contestant(tag, session, this.#errands, members, boards, log) : null;

    members.arrive(tag, () => this.#followMember());
    // One who has a run or an entry to come needs a record, even if its file was lost.
    if (session.runInProgress() || this.#errands.list().length > 0) this.#keep();
    broadcasts.arrive(tag, {
      name: () => members.nameOf(tag),
      isWatchingAnother: () => this.#watched !== null,
      onWatchersChanged: () => this.#publish(),
    });
    this.#news = members.get(tag)?.news ?? [];
    this.#state = this.#describe();
    this.#followMember();

    session.host = {
      lendRival: (own) => (features.sharedRivals ? rivals.draw(tag, own) : undefined),
      onStarted: (run) => this.#onStarted(run),
    };
    this.#stopFollowing = session.subscribe((events) => this.#followRun(events));
    this.#errands.runSoon();
  }

  /** Resolves once a run that has just ended is on its board. */
  async leave(): Promise<void> {
    this.#stopFollowing();
    this.#watched?.leave();
    this.shared.broadcasts.leave(this.tag);
    await this.#errands.finish();
    this.shared.members.leave(this.tag);
  }

  readonly snapshot = (): CommunityState => this.#state;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  };

  readonly dismissNews = (): void => {
    const read = this.#news;
    this.#news = [];
    this.shared.members.change(this.tag, ({ news }) => ({ news: news.filter((item) => !read.includes(item)) }));
  };

  readonly rename = (text: string): string | null => {
    if (!this.features.names) return 'The host has switched off choosing names.';
    const refusal = this.shared.members.rename(this.tag, text);
    if (refusal) return refusal;
    this.#keep();
    this.visitor.log(`Took the name "${this.#state.name}".`);
    return null;
  };

  readonly nameOf = (victim: string): string => this.shared.members.nameOf(victim);

  readonly setOpen = (isOpen: boolean): void => {
    this.shared.members.change(this.tag, () => ({ isOpen }));
    this.#keep();
  };

  readonly show = (session: Session): (() => void) => this.shared.broadcasts.show(this.tag, session);

  readonly openGames = (): OpenGame[] => this.shared.broadcasts.openGames().filter(({ id }) => id !== this.tag);

  readonly watch = (tag: string, see: (sight: Sight) => void): (() => void) => {
    const leave = this.shared.broadcasts.watch(tag, { see, wouldSpoil: this.wouldSpoil, stayAwake: this.stayAwake });
    this.#watched = { tag, leave };
    return () => {
      leave();
      if (this.#watched?.leave === leave) this.#watched = null;
    };
  };

  readonly stayAwake = (): void => this.visitor.stayAwake();

  readonly boards = (): (string | null)[] => {
    const [today = '', ...earlier] = recentDailies();
    return [today, null, ...earlier.filter((daily) => this.board(daily).length > 0)];
  };

  readonly board = (daily: string | null): BoardEntry[] =>
    (this.features.boards ? this.shared.boards.board(daily) : []).map(([id, entry]) => ({
      id,
      name: this.nameOf(entry.tag),
      isOwn: entry.tag === this.tag,
      score: scoreOf(entry),
      record: asCounted(entry.record),
    }));

  readonly openReplay = async (entryId: string): Promise<Playback> => {
    const daily = this.shared.boards.get(entryId)?.daily;
    if (daily && this.wouldSpoil(daily)) return { problem: 'This would spoil your own attempt at the daily.' };
    return this.shared.boards.openReplay(entryId);
  };

  readonly couldBeRankedIn = (daily: string): boolean => this.#contestant?.couldBeRankedIn(daily) ?? false;

  readonly wouldSpoil = (daily: string): boolean => {
    const { identity, session } = this.visitor;
    return identity ? this.couldBeRankedIn(daily) : this.features.boards && daily === session.dailySeed();
  };

  readonly forfeit = (daily: string): void => {
    this.#keep();
    this.#contestant?.forfeit(daily);
    this.#publish();
    if (this.#watched) this.shared.broadcasts.redraw(this.#watched.tag);
  };

  /** A record goes with a profile on disk, so that the limits on profiles bound both. Says whether there is one. */
  #keep(): boolean {
    const isKept = this.visitor.session.keepOnDisk();
    if (isKept) this.shared.members.keep(this.tag);
    return isKept;
  }

  #onStarted(run: StartedRun): void {
    if (this.#keep()) this.#contestant?.onStarted(run);
    this.#errands.runSoon();
    this.#publish();
  }

  #followRun(events: readonly ProfileEvent[]): void {
    const { run, aftermath, notice } = this.visitor.session.snapshot();
    if (this.#isSaveFailing && !notice) this.#errands.runSoon();
    this.#isSaveFailing = notice !== null;
    for (const event of events) {
      if (event.type === 'runEnded') {
        this.#errands.runSoon();
        this.#publish();
      }
      if (!this.features.sharedRivals) continue;
      const beaten = run?.rules.grudges?.rivals.find(({ id }) => event.type === 'rivalBeaten' && id === event.rival);
      if (beaten?.victim) this.#errands.add({ type: 'avenge', rival: beaten });
      const killer = event.type === 'runEnded' && (aftermath?.made ?? aftermath?.victor);
      if (killer && this.#keep()) this.#errands.add({ type: 'share', rival: killer });
    }
  }

  async #runErrand(errand: Errand): Promise<boolean> {
    if (errand.type === 'rank') return this.#contestant?.rank(errand) ?? false;
    const { rivals } = this.shared;
    if (errand.type === 'share') rivals.share(this.tag, errand.rival);
    else rivals.avenge(this.tag, errand.rival);
    return rivals.flush();
  }

  #followMember(): void {
    const { members, broadcasts } = this.shared;
    broadcasts.setOpen(this.tag, this.features.watching && members.get(this.tag)?.isOpen === true);
    this.#publish();
  }

  #publish(): void {
    this.#state = this.#describe();
    for (const listener of [...this.#listeners]) listener();
  }

  #describe(): CommunityState {
    const name = this.nameOf(this.tag);
    const worded = (item: News): string => {
      if (item.type === 'nameRemoved') return `The host has removed your name. You are now ${name}.`;
      const avenger = this.shared.members.get(item.by) ? this.nameOf(item.by) : capitalise(UNKNOWN_PLAYER);
      return `${avenger} has avenged you on ${item.rival}. Your own grudge is still yours to settle.`;
    };
    const watchers = this.shared.broadcasts.watchersOf(this.tag);
    const isRanked = Boolean(this.#contestant?.latest);
    return { name, watchers, news: this.#news.map(worded), isRanked, placing: this.#placing() };
  }

  #placing(): string | null {
    const state = this.visitor.session.snapshot();
    if (!this.features.boards || !state.run) return null;
    // A profile that has a run has already asked for its place on disk.
    if (!this.#contestant || !this.visitor.session.keepOnDisk()) return UNSAVED_TEXT;
    const { latest } = this.#contestant;
    if (!latest) return unrankedText(state);
    if (this.#errands.list().includes(latest)) return waitingText(latest, state.run.ending !== null);
    return placeText(this.shared.boards, this.tag, latest);
  }
}

import type { Errand } from '../../engine/index.ts';
import type { MemorySession } from '../session/memory-session.ts';
import type { StartedRun } from '../session/new-run.ts';
import { type Boards, recentDailies } from './boards.ts';
import type { Errands } from './errands.ts';
import type { Members } from './members.ts';
import type { Log } from './records.ts';

export type RankErrand = Extract<Errand, { type: 'rank' }>;

/** Takes one key's runs to the boards. Whether a run is ranked is an errand in the save that holds the run. */
export class Contestant {
  /** The errand of the run that the player has in hand, which they may have just ended. Null if it is not ranked. */
  latest: RankErrand | null;
  /** A page that offered this daily may still be open after midnight. */
  readonly #dailyOnArrival: string;

  constructor(
    private readonly tag: string,
    private readonly session: MemorySession,
    private readonly errands: Errands,
    private readonly members: Members,
    private readonly boards: Boards,
    private readonly log: Log,
  ) {
    this.#dailyOnArrival = session.dailySeed();
    for (const { run, daily } of members.get(tag)?.unranked ?? []) {
      if (!this.#entered().some((it) => it.run === run)) this.#enter(run, daily);
    }
    this.latest = this.#entered().find(({ run }) => run === session.runInProgress()) ?? null;
  }

  onStarted({ id, seed, isPlain, isFirstDaily }: StartedRun): void {
    const isDaily = isFirstDaily && this.#hasYetToTry(seed);
    const isScored = this.session.snapshot().run?.rules.tuning.score !== undefined;
    this.latest = isScored && (isPlain || isDaily) ? this.#enter(id, isDaily ? seed : null) : null;
    if (isDaily) this.session.changeHostNotes({ lastDaily: seed });
  }

  /** The member's record keeps a copy of `lastDaily`, so that losing the save gives no second attempt. */
  onSaved(): void {
    const member = this.members.get(this.tag);
    const { lastDaily = member?.lastDaily } = this.session.hostNotes();
    if (member?.unranked?.length || member?.lastDaily !== lastDaily) {
      this.members.change(this.tag, () => ({ lastDaily, unranked: undefined }));
    }
  }

  couldBeRankedIn(daily: string): boolean {
    const isPlaying = this.latest?.daily === daily && this.latest.run === this.session.runInProgress();
    return isPlaying || (this.#hasYetToTry(daily) && !this.session.hasTriedDaily(daily));
  }

  forfeit(daily: string): void {
    if (!this.couldBeRankedIn(daily)) return;
    if (this.#hasYetToTry(daily)) this.session.changeHostNotes({ lastDaily: daily });
    if (this.latest?.daily === daily) {
      this.errands.drop((it) => it === this.latest);
      this.latest = null;
    }
    this.errands.runSoon();
  }

  /** A daily counts however it ends. Any other run must be played to its end. */
  async rank({ run, daily }: RankErrand): Promise<boolean> {
    const record = (await this.session.history()).find(({ id }) => id === run);
    // A run that is set aside may come back.
    if (!record) return false;
    const entry = { tag: this.tag, daily, record };
    if ((daily || record.result !== 'abandoned') && this.boards.hasPlaceFor(entry)) {
      const playback = await this.session.openReplay(run);
      if ('problem' in playback) this.log(`A run was not ranked. ${playback.problem}`);
      else await this.boards.add(entry, playback);
    }
    return this.boards.flush();
  }

  #enter(run: string, daily: string | null): RankErrand {
    const errand = { type: 'rank', run, daily } as const;
    this.errands.add(errand);
    if (daily && run === this.session.runInProgress()) this.session.countAsDaily();
    return errand;
  }

  #entered(): RankErrand[] {
    return this.errands.list().filter((errand) => errand.type === 'rank');
  }

  #hasYetToTry(daily: string): boolean {
    const today = this.session.dailySeed();
    const isOffered = daily >= this.#dailyOnArrival && recentDailies().includes(daily);
    // A date in the future is left by a wrong clock, and must not close every daily until then.
    const isUsedUpBy = (last: string | undefined): boolean => last !== undefined && daily <= last && last <= today;
    return isOffered && ![this.session.hostNotes(), this.members.get(this.tag)].some((it) => isUsedUpBy(it?.lastDaily));
  }
}

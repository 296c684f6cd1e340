import { CoalescedTask } from '../saves/coalesced-task.ts';
import { causeOf } from '../saves/files.ts';
import type { MemorySession } from '../session/memory-session.ts';
import type { StartedRun } from '../session/new-run.ts';
import type { Boards } from './boards.ts';
import type { Member, Members } from './members.ts';
import type { Log } from './records.ts';

type Unranked = Member['unranked'][number];

/**
 * Takes one key's runs to the boards. A run is noted as it begins, and the note stays until the run is over and
 * ranked, so a server that is killed in between ranks it at the player's next visit.
 */
export class Contestant {
  readonly #ranking = new CoalescedTask(() => this.#rankEndedRuns());

  constructor(
    private readonly tag: string,
    private readonly session: MemorySession,
    private readonly members: Members,
    private readonly boards: Boards,
    private readonly log: Log,
  ) {}

  onStarted({ id, seed, isPlain, isFirstDaily }: StartedRun): void {
    const isDaily = isFirstDaily && this.#hasYetToTry(seed);
    if (!isPlain && !isDaily) return;
    this.members.change(this.tag, ({ unranked }) => ({
      unranked: [...unranked, { run: id, daily: isDaily ? seed : null }],
      ...(isDaily && { lastDaily: seed }),
    }));
  }

  rankSoon(): void {
    if (this.#ended().length > 0) this.#ranking.request();
  }

  async finish(): Promise<void> {
    await this.#ranking.pending;
  }

  couldBeRankedIn(daily: string): boolean {
    const current = this.session.runInProgress();
    const isPlaying = this.#unranked().some((it) => it.daily === daily && it.run === current);
    return isPlaying || (this.#hasYetToTry(daily) && !this.session.hasTriedDaily(daily));
  }

  forfeit(daily: string): void {
    const isUntried = this.#hasYetToTry(daily);
    this.members.change(this.tag, ({ unranked }) => ({
      unranked: unranked.filter((it) => it.daily !== daily),
      ...(isUntried && { lastDaily: daily }),
    }));
  }

  #hasYetToTry(daily: string): boolean {
    return daily === this.session.dailySeed() && this.members.get(this.tag)?.lastDaily !== daily;
  }

  #unranked(): readonly Unranked[] {
    return this.members.get(this.tag)?.unranked ?? [];
  }

  #ended(): Unranked[] {
    return this.#unranked().filter(({ run }) => run !== this.session.runInProgress());
  }

  async #rankEndedRuns(): Promise<void> {
    for (const ended of this.#ended()) {
      try {
        await this.#rank(ended);
        this.members.change(this.tag, ({ unranked }) => ({ unranked: unranked.filter((it) => it !== ended) }));
      } catch (error) {
        this.log(`A run cannot be put on the board yet: ${causeOf(error)}.`);
      }
    }
  }

  /** A daily counts however it ends. Any other run must be played to its end. */
  async #rank({ run, daily }: Unranked): Promise<void> {
    const record = (await this.session.history()).find(({ id }) => id === run);
    const entry = record && (daily || record.result !== 'abandoned') && { tag: this.tag, daily, record };
    if (!entry || !this.boards.hasPlaceFor(entry)) return;
    const playback = await this.session.openReplay(run);
    if ('problem' in playback) this.log(`A run was not ranked. ${playback.problem}`);
    else await this.boards.add(entry, playback);
  }
}

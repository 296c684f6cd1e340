import type { Errand } from '../../engine/index.ts';
import { CoalescedTask } from '../saves/coalesced-task.ts';
import { causeOf } from '../saves/files.ts';
import type { MemorySession } from '../session/memory-session.ts';
import type { Log } from './records.ts';

export interface ErrandRunner {
  /** Hears that all the session has done so far is in its save. */
  onSaved(): void;
  /** Resolves to whether the result is on disk. A kill can make it run again, which must change nothing. */
  run(errand: Errand): Promise<boolean>;
  onFinished(): void;
}

/**
 * What the server has yet to do about one player's runs. An errand is written with the move that causes it, is run
 * only once that is saved, and stays in the save until its result is on disk. So a kill or a full disk only delays it.
 */
export class Errands {
  readonly #running = new CoalescedTask(() => this.#runAll());

  constructor(
    private readonly session: MemorySession,
    private readonly runner: ErrandRunner,
    private readonly log: Log,
  ) {}

  list(): readonly Errand[] {
    return this.session.hostNotes().errands;
  }

  add(errand: Errand): void {
    this.session.changeHostNotes({ errands: [...this.list(), errand] });
    this.runSoon();
  }

  drop(isDropped: (errand: Errand) => boolean): void {
    if (this.list().some(isDropped))
      this.session.changeHostNotes({ errands: this.list().filter((it) => !isDropped(it)) });
  }

  runSoon(): void {
    this.#running.request();
  }

  /** Tries once more, and waits. */
  async finish(): Promise<void> {
    this.runSoon();
    await this.#running.pending;
  }

  async #runAll(): Promise<void> {
    const current = this.session.runInProgress();
    const due = this.list().filter((errand) => errand.type !== 'rank' || errand.run !== current);
    if (await this.session.flush()) return;
    this.runner.onSaved();
    for (const errand of due) {
      try {
        if (await this.runner.run(errand)) this.drop((it) => it === errand);
      } catch (error) {
        this.log(`A run cannot be put on the board yet: ${causeOf(error)}.`);
      }
    }
    if (due.length > 0) this.runner.onFinished();
  }
}

import type { PastRun, Profile } from '../../engine/index.ts';
import { CoalescedTask, takingTurns } from './coalesced-task.ts';
import { fileRun, pruneHistory } from './history.ts';
import type { Rules } from './rules.ts';
import { type Failure, failureOf, noticeFor, type Store } from './store.ts';

const RETRY_MS = 1000;
const BUSY_BACKUP_MS = 10_000;

/** Node has four threads for files. Flushing waits for the disk, so it gets one, and saves always find another free. */
const inTurn = takingTurns();

export interface Owner {
  /** Whether players are waiting for the processor. A backup costs as much as a save, and can then wait. */
  isBusy(): boolean;
  profile(): Profile;
  /** Those that the profile refers to. */
  rules(): readonly Rules[];
  /** These runs are in the history now, and can leave the profile. */
  onFiled(runs: readonly PastRun[]): void;
  onNotice(notice: string | null): void;
}

/**
 * Keeps a profile on disk. The save, which must outlive a killed process, never waits for the disk to flush. The
 * backup and the history, which must outlive a power cut, follow at the disk's own pace.
 */
export class Autosaver {
  readonly #store: Store;
  readonly #owner: Owner;
  readonly #maxPastRuns: number | undefined;
  readonly #saving = new CoalescedTask(() => this.#attempt('save', () => this.#save()));
  readonly #securing = new CoalescedTask(() => inTurn(() => this.#attempt('secure', () => this.#secure())));
  readonly #failures: Record<'save' | 'secure', Failure | null> = { save: null, secure: null };
  #committed: readonly PastRun[] = [];
  #retry: NodeJS.Timeout | undefined;
  #lateBackup: NodeJS.Timeout | undefined;
  #isClosed = false;

  constructor(store: Store, owner: Owner, maxPastRuns: number | undefined) {
    this.#store = store;
    this.#owner = owner;
    this.#maxPastRuns = maxPastRuns;
  }

  request(): void {
    if (!this.#isClosed) this.#saving.request();
  }

  /** Tries to save at once. Resolves to why the latest moves are not on disk, or to null if they are. */
  async flush(): Promise<string | null> {
    if (this.#failures.save) this.request();
    await this.#saving.pending;
    return this.#causeOfLoss();
  }

  /** Resolves once everything is on disk, or has failed one last time. */
  async close(): Promise<void> {
    if (this.#failures.save || this.#failures.secure) this.request();
    this.#isClosed = true;
    if (this.#lateBackup) this.#requestBackup();
    while (this.#saving.pending || this.#securing.pending) await (this.#saving.pending ?? this.#securing.pending);
    clearTimeout(this.#retry);
    await this.#store.close();
    const cause = this.#causeOfLoss();
    this.#owner.onNotice(cause && `Your latest moves were not saved: ${cause}.`);
  }

  #causeOfLoss(): string | null {
    const { save } = this.#failures;
    return save && !this.#store.holds(this.#owner.profile()) ? save.cause : null;
  }

  async #save(): Promise<void> {
    const profile = this.#owner.profile();
    const isBackupNext = profile.unfiled.length > 0 || !this.#owner.isBusy();
    await this.#store.save(profile, this.#owner.rules(), isBackupNext);
    this.#committed = profile.unfiled;
    if (isBackupNext || this.#isClosed) this.#requestBackup();
    else this.#lateBackup ??= setTimeout(() => this.#requestBackup(), BUSY_BACKUP_MS).unref();
  }

  #requestBackup(): void {
    clearTimeout(this.#lateBackup);
    this.#lateBackup = undefined;
    this.#securing.request();
  }

  /** A past run is committed with the save, then filed, and only then dropped from the save: no crash can lose it. */
  async #secure(): Promise<void> {
    const toFile = this.#committed.filter((run) => this.#owner.profile().unfiled.includes(run));
    await this.#store.backUp();
    if (toFile.length === 0) return;
    for (const run of toFile) await fileRun(this.#store, run);
    if (this.#maxPastRuns !== undefined) await pruneHistory(this.#store.directory, this.#maxPastRuns);
    this.#owner.onFiled(toFile);
    this.#saving.request();
  }

  async #attempt(step: 'save' | 'secure', work: () => Promise<void>): Promise<void> {
    this.#failures[step] = await work().then(() => null, failureOf);
    if (this.#failures[step]) {
      clearTimeout(this.#retry);
      this.#retry = setTimeout(() => this.request(), RETRY_MS).unref();
    }
    const failure = this.#failures.save ?? this.#failures.secure;
    this.#owner.onNotice(failure && noticeFor(failure));
  }
}

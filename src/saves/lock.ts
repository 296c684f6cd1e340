import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readdir, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import lockfile from 'proper-lockfile';
import { codeOf, nullIfAbsent } from './files.ts';

const HEARTBEAT_MS = 1000;
const STALE_MS = 3000;
const POLL_MS = 100;

/** The files that belong to one holder of the lock. The next holder sweeps them away. */
const HOLDER_FILE = /^\w+\.[\da-f-]{36}\.(owner|scratch)$/;

export class InUseError extends Error {}

const remove = (path: string): Promise<void> => rm(path, { recursive: true, force: true });
const touchedAt = async (path: string): Promise<number | undefined> => (await stat(path).catch(nullIfAbsent))?.mtimeMs;

/** Returns the way to release it. */
function lock(path: string, onCompromised: () => void): Promise<() => Promise<void>> {
  const options = { lockfilePath: path, realpath: false, stale: STALE_MS, update: HEARTBEAT_MS, onCompromised };
  // The library keeps its books by the first argument, so a unique one stops two holders in one process from mixing.
  return lockfile.lock(randomUUID(), options).catch((error: unknown) => {
    throw codeOf(error) === 'ELOCKED' ? new InUseError() : error;
  });
}

/**
 * One writer for a folder. The holder touches its lock every second, so a process that is killed or suspended loses
 * it. The next holder deletes the last one's token, so one that wakes up again knows at once.
 */
export class FolderLock {
  readonly #directory: string;
  readonly #name: string;
  readonly #lockPath: string;
  readonly #gatePath: string;
  #held: { readonly token: string; readonly release: () => Promise<void> } | null = null;

  /** The names of the lock's files begin with `name`. */
  constructor(directory: string, name = 'save') {
    this.#directory = directory;
    this.#name = name;
    this.#lockPath = join(directory, `${name}.lock`);
    this.#gatePath = join(directory, `${name}.gate`);
  }

  /** Every write asks. The system answers from memory, in far less time than it takes to hand the question to a thread. */
  isHeld(): boolean {
    return this.#held !== null && existsSync(this.#held.token);
  }

  scratchPath(): string {
    return join(this.#directory, `${this.#name}.${randomUUID()}.scratch`);
  }

  /** Throws `InUseError` at once if the lock is taken, unless it was last touched at `deadAt`. */
  async take(deadAt?: number): Promise<void> {
    await mkdir(this.#directory, { recursive: true, mode: 0o700 });
    // Two that both found the lock stale would each remove it, the second after the first had made it anew.
    const leaveGate = await lock(this.#gatePath, () => {});
    try {
      if (deadAt !== undefined && deadAt === (await touchedAt(this.#lockPath))) await remove(this.#lockPath);
      await this.#takeAlone();
    } finally {
      await leaveGate().catch(() => {});
    }
  }

  /** Waits until a dead holder's lock is stale, and throws `InUseError` as soon as a live one touches it. */
  async takeOnceFree(): Promise<void> {
    const firstTouch = await touchedAt(this.#lockPath);
    for (let waited = 0; ; waited += POLL_MS) {
      // What is dated in the future, as after the clock is put back, would never go stale.
      const isOverdue = waited > STALE_MS + HEARTBEAT_MS;
      if (isOverdue && ((await touchedAt(this.#gatePath)) ?? 0) > Date.now() + STALE_MS) await remove(this.#gatePath);
      try {
        return await this.take(isOverdue ? firstTouch : undefined);
      } catch (error) {
        if (!(error instanceof InUseError)) throw error;
        if (![firstTouch, undefined].includes(await touchedAt(this.#lockPath))) throw error;
      }
      await setTimeout(POLL_MS);
    }
  }

  async release(): Promise<void> {
    const held = this.#held;
    if (!held || !this.isHeld()) return;
    this.#held = null;
    await Promise.allSettled([rm(held.token), held.release()]);
  }

  async #takeAlone(): Promise<void> {
    const token = join(this.#directory, `${this.#name}.${randomUUID()}.owner`);
    const release = await lock(this.#lockPath, () => {
      if (this.#held?.token === token) this.#held = null;
    });
    try {
      for (const name of await readdir(this.#directory)) {
        if (name.startsWith(`${this.#name}.`) && HOLDER_FILE.test(name)) await remove(join(this.#directory, name));
      }
      await writeFile(token, '');
      this.#held = { token, release };
    } catch (error) {
      await release();
      throw error;
    }
  }
}

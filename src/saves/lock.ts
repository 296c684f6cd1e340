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
const HOLDER_FILE = /^save\.[\da-f-]{36}\.(owner|scratch)$/;

export class InUseError extends Error {}

/**
 * One writer for each profile. A heartbeat keeps the lock, so a process that is killed or suspended loses it. One
 * that wakes up again finds its token gone, and so knows before its next heartbeat would tell it.
 */
export class ProfileLock {
  readonly #directory: string;
  readonly #lockPath: string;
  #held: { readonly token: string; readonly release: () => Promise<void> } | null = null;

  constructor(directory: string) {
    this.#directory = directory;
    this.#lockPath = join(directory, 'save.lock');
  }

  /** Every write asks. The system answers from memory, in far less time than it takes to hand the question to a thread. */
  isHeld(): boolean {
    return this.#held !== null && existsSync(this.#held.token);
  }

  scratchPath(): string {
    return join(this.#directory, `save.${randomUUID()}.scratch`);
  }

  /** Throws `InUseError` at once if the lock is taken. */
  async take(): Promise<void> {
    await mkdir(this.#directory, { recursive: true, mode: 0o700 });
    const token = join(this.#directory, `save.${randomUUID()}.owner`);
    const onCompromised = (): void => {
      if (this.#held?.token === token) this.#held = null;
    };
    // The library keeps its books by the first argument, so the token stops two holders in one process from mixing.
    const options = { lockfilePath: this.#lockPath, realpath: false, stale: STALE_MS, update: HEARTBEAT_MS };
    const release = await lockfile.lock(token, { ...options, onCompromised }).catch((error: unknown) => {
      throw codeOf(error) === 'ELOCKED' ? new InUseError() : error;
    });
    try {
      for (const name of await readdir(this.#directory)) {
        if (HOLDER_FILE.test(name)) await rm(join(this.#directory, name), { force: true });
      }
      await writeFile(token, '');
      this.#held = { token, release };
    } catch (error) {
      await release();
      throw error;
    }
  }

  /** Waits out a dead holder, and throws `InUseError` as soon as a live one's heart is seen to beat. */
  async takeOnceFree(): Promise<void> {
    const firstBeat = await this.#lastBeat();
    for (let waited = 0; ; waited += POLL_MS) {
      try {
        return await this.take();
      } catch (error) {
        if (!(error instanceof InUseError) || ![firstBeat, undefined].includes(await this.#lastBeat())) throw error;
      }
      // A lock dated in the future, as after the clock is put back, would never go stale.
      if (waited > STALE_MS + HEARTBEAT_MS) await rm(this.#lockPath, { recursive: true, force: true });
      await setTimeout(POLL_MS);
    }
  }

  async release(): Promise<void> {
    const held = this.#held;
    if (!held || !this.isHeld()) return;
    this.#held = null;
    await Promise.allSettled([rm(held.token), held.release()]);
  }

  async #lastBeat(): Promise<number | undefined> {
    return (await stat(this.#lockPath).catch(nullIfAbsent))?.mtimeMs;
  }
}

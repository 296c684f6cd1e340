import { rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Profile } from '../../engine/index.ts';
import { causeOf, nullIfAbsent, readText } from './files.ts';
import { encodeSave } from './format/save.ts';
import { BACKUP, type Loaded, SAVE } from './load.ts';
import { InUseError, type ProfileLock } from './lock.ts';

class OvertakenError extends Error {}

/** One line for the player about a write that failed. */
export function noticeFor(error: unknown): string {
  if (error instanceof InUseError) return 'Not saving: another copy of the game has this profile open.';
  if (error instanceof OvertakenError) return 'Not saving: another copy has played since. Restart to pick up its save.';
  return `Not saving: ${causeOf(error)}. Saving resumes when it can.`;
}

/** Every write to a profile's folder goes through here. */
export class Store {
  readonly directory: string;
  readonly #lock: ProfileLock;
  /** What this copy last read from the save or wrote to it. */
  #text: string | null;
  #damaged: Loaded['damaged'];
  #mustCompare = false;
  #isOvertaken = false;

  constructor(directory: string, lock: ProfileLock, { text, damaged }: Loaded) {
    this.directory = directory;
    this.#lock = lock;
    this.#text = text;
    this.#damaged = damaged;
  }

  async save(profile: Profile): Promise<void> {
    await this.#claim();
    const text = encodeSave(profile);
    await this.write(SAVE, text, { flush: false });
    this.#text = text;
  }

  /** Follows a `save` that succeeded. */
  async backUp(): Promise<void> {
    if (this.#text !== null) await this.write(BACKUP, this.#text);
  }

  /** Replaces a file whole or not at all. */
  async write(name: string, text: string, { flush } = { flush: true }): Promise<void> {
    const scratch = this.#lock.scratchPath();
    try {
      await writeFile(scratch, text, { flush });
      // If the lock is lost even after this check, its next holder sweeps the scratch file away and the rename fails.
      if (!(await this.#lock.isHeld())) throw new InUseError();
      await rename(scratch, join(this.directory, name));
    } catch (error) {
      await rm(scratch, { force: true }).catch(() => {});
      throw error;
    }
  }

  close(): Promise<void> {
    return this.#lock.release().catch(() => {});
  }

  /** Makes sure that the save is this copy's to replace. */
  async #claim(): Promise<void> {
    if (this.#isOvertaken) throw new OvertakenError();
    if (!(await this.#lock.isHeld())) {
      this.#mustCompare = true;
      await this.#lock.take();
    }
    if (this.#mustCompare) {
      const found = await readText(join(this.directory, SAVE)).catch(nullIfAbsent);
      if (found !== null && found !== this.#text) {
        this.#isOvertaken = true;
        await this.#lock.release();
        throw new OvertakenError();
      }
      this.#mustCompare = false;
    }
    for (const [from, to] of this.#damaged) {
      await rename(join(this.directory, from), join(this.directory, to)).catch(nullIfAbsent);
    }
    this.#damaged = [];
  }
}

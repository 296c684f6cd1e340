import { rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Profile } from '../../engine/index.ts';
import { encodeSave } from './encode-save.ts';
import { causeOf, nullIfAbsent, readText } from './files.ts';
import { BACKUP, type Loaded, SAVE } from './load.ts';
import { type FolderLock, InUseError } from './lock.ts';
import { encodeBatches, recordingName } from './recording-file.ts';
import type { Rules } from './rules.ts';
import { storeRules } from './rules-folder.ts';

/** Moving batches out of the save rewrites their whole file, so a few wait for each other. */
const BATCHES_AT_ONCE = 3;

class OvertakenError extends Error {}

/** A write that failed, in the player's words. */
export interface Failure {
  readonly cause: string;
  readonly advice?: string;
}

export function failureOf(error: unknown): Failure {
  if (error instanceof InUseError) return { cause: 'another copy of the game has this profile open' };
  if (error instanceof OvertakenError) {
    return { cause: 'another copy has played since', advice: 'Restart to pick up its save.' };
  }
  return { cause: causeOf(error), advice: 'Retrying until you quit.' };
}

export const noticeFor = ({ cause, advice = '' }: Failure): string => `Not saving: ${cause}. ${advice}`.trim();

/** The run timer moves for a player who only looks, and a recording's batches move between files by themselves. */
const NOT_PLAY = ['dungeonMs', 'totalMs', 'batchesApart', 'packedSteps'];

function isSamePlay(one: string, other: string): boolean {
  const playIn = (text: string): unknown =>
    JSON.parse(text, (field, value) => (NOT_PLAY.includes(field) ? undefined : value));
  try {
    return isDeepStrictEqual(playIn(one), playIn(other));
  } catch {
    return false;
  }
}

/** Every write to a profile's folder goes through here. */
export class Store {
  readonly directory: string;
  readonly rulesDir: string;
  readonly #lock: FolderLock;
  /** What this copy last read from the save or wrote to it. Its own texts are not kept, as a server has many. */
  #last: { readonly profile: Profile; readonly text?: Loaded['text'] };
  /** The last save's bytes, kept only if they are about to be backed up. */
  #toBackUp: Buffer | undefined;
  /** The batches of a run's recording that are safely in their own file. */
  #apart: { readonly runId: string | undefined; readonly batches: number };
  #toKeep: Loaded['toKeep'];
  #toRemove: Loaded['toRemove'];
  #mustCompare = false;
  #isOvertaken = false;

  constructor(directory: string, rulesDir: string, lock: FolderLock, loaded: Loaded) {
    const { text, profile, batchesApart, toKeep, toRemove } = loaded;
    this.directory = directory;
    this.rulesDir = rulesDir;
    this.#lock = lock;
    this.#last = { text, profile };
    this.#apart = { runId: profile.run?.id, batches: batchesApart };
    this.#toKeep = toKeep;
    this.#toRemove = toRemove;
  }

  /** `rules` are those that the profile names, and reach the disk before it. */
  async save(profile: Profile, rules: readonly Rules[], isBackupNext: boolean): Promise<void> {
    await this.#claim();
    for (const [name, contents] of this.#toKeep) await this.write(name, contents);
    this.#toKeep = new Map();
    for (const it of rules) await storeRules(this.rulesDir, it);
    const bytes = Buffer.from(encodeSave(profile, this.#batchesApart(profile)));
    await this.write(SAVE, bytes, { flush: false });
    this.#last = { profile };
    this.#toBackUp = isBackupNext ? bytes : undefined;
  }

  /** Whether nothing has been played since the last save. */
  holds(profile: Profile): boolean {
    return isSamePlay(encodeSave(profile), encodeSave(this.#last.profile));
  }

  /** Follows a `save` that succeeded. A batch is committed with the save, then flushed, and only then left out of it. */
  async backUp(): Promise<void> {
    const { profile } = this.#last;
    const { run } = profile;
    const bytes = this.#toBackUp ?? encodeSave(profile, this.#batchesApart(profile));
    this.#toBackUp = undefined;
    if (run && !run.state.ending && run.recording.packedSteps.length >= this.#batchesApart(profile) + BATCHES_AT_ONCE) {
      await this.write(recordingName(run.id), encodeBatches(run));
      this.#apart = { runId: run.id, batches: run.recording.packedSteps.length };
    }
    await this.write(BACKUP, bytes);
    for (const name of this.#toRemove) await rm(join(this.directory, name), { force: true });
    this.#toRemove = [];
  }

  /** Replaces a file whole or not at all. */
  async write(name: string, text: string | Buffer, { flush } = { flush: true }): Promise<void> {
    const scratch = this.#lock.scratchPath();
    try {
      await writeFile(scratch, text, { flush });
      // If the lock is lost even after this check, its next holder sweeps the scratch file away and the rename fails.
      if (!this.#lock.isHeld()) throw new InUseError();
      await rename(scratch, join(this.directory, name));
    } catch (error) {
      await rm(scratch, { force: true }).catch(() => {});
      throw error;
    }
  }

  close(): Promise<void> {
    return this.#lock.release().catch(() => {});
  }

  #batchesApart({ run }: Profile): number {
    return run?.id === this.#apart.runId ? this.#apart.batches : 0;
  }

  /** Makes sure that the save is this copy's to replace. */
  async #claim(): Promise<void> {
    if (this.#isOvertaken) throw new OvertakenError();
    if (!this.#lock.isHeld()) {
      this.#mustCompare = true;
      await this.#lock.take();
    }
    if (this.#mustCompare) {
      const found = await readText(join(this.directory, SAVE)).catch(nullIfAbsent);
      if (found !== null && found !== this.#last.text && !isSamePlay(found, encodeSave(this.#last.profile))) {
        this.#isOvertaken = true;
        await this.#lock.release();
        throw new OvertakenError();
      }
      this.#mustCompare = false;
    }
  }
}

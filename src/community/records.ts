import { mkdir, rename, rm, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import type * as z from 'zod';
import { plainText } from '../../engine/index.ts';
import { CoalescedTask } from '../saves/coalesced-task.ts';
import { causeOf, namesIn, readTextWithin } from '../saves/files.ts';
import { type Part, parseFile, stringifyFile } from '../saves/format.ts';

export type Log = (line: string) => void;

const RETRY_MS = 5000;
const MAX_MEGABYTES = 1;

/** Replaces a file whole or not at all. One path takes one write at a time. */
export async function writeWhole(path: string, text: string): Promise<void> {
  await mkdir(dirname(path), { recursive: true, mode: 0o700 });
  await writeFile(`${path}.scratch`, text, { flush: true });
  await rename(`${path}.scratch`, path);
}

/**
 * A map that keeps each value in a small file of its own. So a change costs the same however many there are, and
 * damage to one spares the rest. A change holds at once, and reaches the disk in the background.
 */
export class Records<Value extends object> {
  /** The ids of the files that could not be read. They are left as they are, until the id is set again. */
  readonly unread = new Set<string>();
  /** False if the folder itself could not be read, so that any record may be missing. */
  wasListed = true;
  readonly #values = new Map<string, Value>();
  readonly #changed = new Set<string>();
  readonly #writing = new CoalescedTask(() => this.#writeChanged());
  #retry: NodeJS.Timeout | undefined;

  private constructor(
    private readonly folder: string,
    private readonly log: Log,
  ) {}

  /** Reads, and changes nothing. It never fails: what cannot be read is logged and left out. */
  static async open<Value extends object>(
    folder: string,
    part: Part,
    schema: z.ZodType<Value>,
    log: Log,
  ): Promise<Records<Value>> {
    const records = new Records<Value>(folder, log);
    const names = await namesIn(folder).catch((error: unknown) => {
      log(`${plainText(folder)} cannot be read: ${causeOf(error)}.`);
      records.wasListed = false;
      return [];
    });
    for (const name of names.filter((it) => it.endsWith('.json'))) {
      const text = await readTextWithin(join(folder, name), MAX_MEGABYTES).catch(() => null);
      const parsed = parseFile(part, schema, text ?? '');
      if ('value' in parsed) records.#values.set(basename(name, '.json'), parsed.value);
      else {
        records.unread.add(basename(name, '.json'));
        log(`${plainText(join(folder, name))} is damaged or from a newer version, and is passed over.`);
      }
    }
    return records;
  }

  get(id: string): Value | undefined {
    return this.#values.get(id);
  }

  entries(): [string, Value][] {
    return [...this.#values];
  }

  set(id: string, value: Value): void {
    this.#values.set(id, value);
    this.#change(id);
  }

  delete(id: string): void {
    if (this.#values.delete(id)) this.#change(id);
  }

  /** Tries what has yet to be written, and says whether all of it now is. */
  async flush(): Promise<boolean> {
    if (this.#changed.size > 0) this.#writing.request();
    await this.#writing.pending;
    return this.#changed.size === 0;
  }

  async close(): Promise<void> {
    await this.flush();
    clearTimeout(this.#retry);
  }

  #change(id: string): void {
    this.#changed.add(id);
    this.#writing.request();
  }

  async #writeChanged(): Promise<void> {
    let failure: unknown;
    for (const id of [...this.#changed]) {
      this.#changed.delete(id);
      const [path, value] = [join(this.folder, `${id}.json`), this.#values.get(id)];
      await (value ? writeWhole(path, stringifyFile(value)) : rm(path, { force: true })).catch((error: unknown) => {
        this.#changed.add(id);
        failure = error;
      });
    }
    if (failure && !this.#retry)
      this.log(`${plainText(this.folder)} cannot be written: ${causeOf(failure)}. Retrying.`);
    clearTimeout(this.#retry);
    this.#retry = failure ? setTimeout(() => this.#writing.request(), RETRY_MS).unref() : undefined;
  }
}

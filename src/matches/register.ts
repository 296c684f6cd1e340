import { join } from 'node:path';
import * as z from 'zod';
import { tagSchema } from '../community/members.ts';
import { type Log, Records } from '../community/records.ts';

/** How long the players of a match that a restart ended may come back to be told so. */
const REMEMBERED_MS = 86_400_000;

const entry = z.object({ openedAt: z.number(), keys: z.array(tagSchema) });
type Entry = z.infer<typeof entry>;

/** The codes of the open matches and the keys in them, on disk. Those found at start-up were ended by a restart. */
export class Register {
  readonly #ended: Set<string>;

  private constructor(private readonly records: Records<Entry>) {
    this.#ended = new Set(records.entries().map(([code]) => code));
  }

  static async open(directory: string, log: Log): Promise<Register> {
    return new Register(await Records.open(join(directory, 'matches'), 'match', entry, log));
  }

  wasEnded(code: string): boolean {
    return this.#ended.has(code);
  }

  /** The code of an ended match that this key was in. It is given once. */
  takeEnded(tag: string): string | undefined {
    const code = [...this.#ended].find((it) => this.records.get(it)?.keys.includes(tag));
    if (code) this.setKeys(code, this.records.get(code)?.keys.filter((key) => key !== tag) ?? []);
    return code;
  }

  setKeys(code: string, keys: readonly string[]): void {
    const before = this.records.get(code);
    if (before?.keys.join() === keys.join()) return;
    this.records.set(code, { openedAt: before?.openedAt ?? Date.now(), keys: [...keys] });
  }

  strike(code: string): void {
    this.#ended.delete(code);
    this.records.delete(code);
  }

  forgetOld(): void {
    for (const code of this.#ended) {
      if (Date.now() - (this.records.get(code)?.openedAt ?? 0) >= REMEMBERED_MS) this.strike(code);
    }
  }

  close(): Promise<void> {
    return this.records.close();
  }
}

import { createHash } from 'node:crypto';
import { rm } from 'node:fs/promises';
import { basename, join } from 'node:path';
import QuickLRU from 'quick-lru';
import * as z from 'zod';
import { type Content, type RunRecord, runRecord } from '../../engine/index.ts';
import { namesIn } from '../saves/files.ts';
import { stringifyFile } from '../saves/format.ts';
import { REPLAYS, replayPath } from '../saves/history.ts';
import { inOneBatch } from '../saves/packed-steps.ts';
import type { Playback, Played } from '../saves/playback.ts';
import { openReplayFile } from '../saves/replay-file.ts';
import { storeRules } from '../saves/rules-folder.ts';
import { dailySeedFor } from '../session/seeds.ts';
import { dailySchema, tagSchema } from './members.ts';
import { type Log, Records, writeWhole } from './records.ts';

export const PLACES_ON_A_BOARD = 100;
export const DAYS_OF_DAILIES = 7;
const DAY_MS = 86_400_000;

export interface Entry {
  readonly tag: string;
  /** The daily's seed, or null for the board of all time. */
  readonly daily: string | null;
  readonly record: RunRecord;
}

const entry = z.object({ tag: tagSchema, daily: dailySchema.nullable(), record: runRecord });

export const openEntries = (directory: string, log: Log): Promise<Records<Entry>> =>
  Records.open<Entry>(join(directory, 'entries'), 'entry', entry, log);

export const scoreOf = ({ record }: Entry): number => record.score?.total ?? 0;

/** Of two equal scores, the one that was made first. */
const byRank = (one: Entry, other: Entry): number =>
  scoreOf(other) - scoreOf(one) || Date.parse(one.record.endedAt) - Date.parse(other.record.endedAt);

/** Today's first. */
export const recentDailies = (): string[] =>
  Array.from({ length: DAYS_OF_DAILIES }, (_, daysAgo) => dailySeedFor(new Date(Date.now() - daysAgo * DAY_MS)));

/** One board, by id and best first. A player has one place on it at most. */
export function ranked(entries: readonly [string, Entry][], daily: string | null): [string, Entry][] {
  const placed = new Set<string>();
  return entries
    .filter(([, it]) => it.daily === daily)
    .sort(([, one], [, other]) => byRank(one, other))
    .filter(([, { tag }]) => !placed.has(tag) && placed.add(tag))
    .slice(0, PLACES_ON_A_BOARD);
}

/** The entries, each with a copy of its replay. */
export class Boards {
  /** A replay is unpacked and checked before it is shown, and many may ask for the same few. */
  readonly #opened = new QuickLRU<string, Promise<Playback>>({ maxSize: 8 });
  readonly #beingAdded = new Set<string>();

  constructor(
    private readonly entries: Records<Entry>,
    private readonly directory: string,
    private readonly content: Content,
    private readonly rulesDir: string,
  ) {}

  get(id: string): Entry | undefined {
    return this.entries.get(id);
  }

  board(daily: string | null): [string, Entry][] {
    return ranked(this.entries.entries(), daily);
  }

  tags(): string[] {
    return this.entries.entries().map(([, { tag }]) => tag);
  }

  hasPlaceFor(candidate: Entry): boolean {
    const { tag, daily, record } = candidate;
    const board = this.board(daily);
    const isTooLate = daily !== null && (!recentDailies().includes(daily) || board.some(([, it]) => it.tag === tag));
    if (isTooLate || !record.score) return false;
    return ranked([...board, ['', candidate]], daily).some(([, it]) => it === candidate);
  }

  /** The rules and the replay reach the disk before the entry does. If they cannot, it throws and adds nothing. */
  async add(added: Entry, { recording, rules }: Played): Promise<void> {
    const id = createHash('sha256').update(`${added.tag} ${added.record.id}`).digest('hex').slice(0, 10);
    this.#beingAdded.add(id);
    try {
      await storeRules(this.rulesDir, rules);
      await writeWhole(replayPath(this.directory, id), stringifyFile(await inOneBatch(recording)));
      this.entries.set(id, added);
    } finally {
      this.#beingAdded.delete(id);
    }
    await this.tidy();
  }

  /** Resolves to whether every entry is on disk. */
  flush(): Promise<boolean> {
    return this.entries.flush();
  }

  /** Resolves to whether the entry is gone from the disk. */
  async remove(id: string): Promise<boolean> {
    this.entries.delete(id);
    await this.tidy();
    return this.entries.flush();
  }

  /** Drops the entries that are on no board, and the replays that have no entry. */
  async tidy(): Promise<void> {
    const [oldest = ''] = recentDailies().slice(-1);
    const all = this.entries.entries();
    const boards = [...new Set(all.map(([, { daily }]) => daily))].filter((daily) => daily === null || daily >= oldest);
    const placed = new Set(boards.flatMap((daily) => ranked(all, daily).map(([id]) => id)));
    for (const [id] of all) if (!placed.has(id)) this.entries.delete(id);
    if (!(await this.entries.flush()) || !this.entries.wasListed) return;

    const folder = join(this.directory, REPLAYS);
    for (const name of await namesIn(folder)) {
      const id = basename(basename(name, '.scratch'), '.json');
      const isWanted = this.entries.get(id) || this.entries.unread.has(id) || this.#beingAdded.has(id);
      if (!isWanted) await rm(join(folder, name), { force: true });
    }
  }

  async openReplay(id: string): Promise<Playback> {
    if (!this.entries.get(id)) return { problem: 'That run is no longer on the board.' };
    const opening =
      this.#opened.get(id) ?? openReplayFile(this.content, replayPath(this.directory, id), [this.rulesDir]);
    this.#opened.set(id, opening);
    const playback = await opening;
    if ('problem' in playback) this.#opened.delete(id);
    return playback;
  }
}

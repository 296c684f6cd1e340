import { mkdir } from 'node:fs/promises';
import type { Features } from '../../components/community.ts';
import { type Content, plural } from '../../engine/index.ts';
import { CoalescedTask } from '../saves/coalesced-task.ts';
import { causeOf, namesIn } from '../saves/files.ts';
import { Boards, openEntries } from './boards.ts';
import { Broadcasts } from './broadcasts.ts';
import { Members, openMembers, tagOf } from './members.ts';
import { Membership, type Shared, type Visitor } from './membership.ts';
import type { Log } from './records.ts';
import { dropRemoval, readRemovals, removalsIn } from './removals.ts';
import { openKillers, SharedRivals } from './shared-rivals.ts';

/** The folder, beside the players' own. */
export const COMMUNITY = 'community';

/** Half the shortest idle time that a host can set. */
const TICK_MS = 500;
const HOUR_MS = 3_600_000;

export interface CommunityOptions {
  readonly content: Content;
  readonly features: Features;
  readonly communityDir: string;
  readonly playersDir: string;
  readonly rulesDir: string;
  readonly log: Log;
}

/** All that a server's players share. */
export interface ServerCommunity {
  /** Begins the upkeep. Until then nothing is written, so a server that fails to start disturbs no other. */
  start(): Promise<void>;
  join(visitor: Visitor): Membership;
  /** For when everyone has left. */
  close(): Promise<void>;
}

/** It never fails. Whatever cannot be read or written is logged, and play goes on without it. */
export async function openCommunity(options: CommunityOptions, secret: string): Promise<ServerCommunity> {
  const { content, features, communityDir: directory, playersDir, rulesDir, log } = options;
  const records = await Promise.all([
    openMembers(directory, log),
    openEntries(directory, log),
    openKillers(directory, log),
  ]);
  const members = new Members(records[0], secret, features.names);
  const boards = new Boards(records[1], directory, content, rulesDir);
  const broadcasts = new Broadcasts(log);
  const shared: Shared = { features, members, boards, broadcasts, rivals: new SharedRivals(records[2], members) };

  /** Work that comes round again, and so logs a failure only when it is new. */
  function chore(what: string, work: () => Promise<void>): CoalescedTask {
    let lastCause: string | null = null;
    return new CoalescedTask(async () => {
      const cause = await work().then(() => null, causeOf);
      if (cause && cause !== lastCause) log(`Cannot ${what}: ${cause}.`);
      lastCause = cause;
    });
  }

  const removing = chore("carry out the host's removals", async () => {
    const { name, entry } = await readRemovals(directory);
    const renamed = members.bar(name);
    if (renamed > 0) log(`Removed ${plural(renamed, 'name')}.`);
    for (const id of entry) {
      if (boards.get(id)) log(`Removed entry ${id}.`);
      if (await boards.remove(id)) await dropRemoval(directory, 'entry', id);
    }
  });

  const tidying = chore('tidy the boards and names', async () => {
    // Made by the server, so that it can clear away what a host leaves there as another user.
    await mkdir(removalsIn(directory), { recursive: true, mode: 0o700 });
    await boards.tidy();
    const known = members.tags();
    const wanted = new Set([...(await namesIn(playersDir)).map(tagOf), ...boards.tags()]);
    members.forget(known.filter((tag) => !wanted.has(tag)));
  });

  const timers: NodeJS.Timeout[] = [];
  const choresDone = async (): Promise<void> => void (await Promise.all([removing.pending, tidying.pending]));
  return {
    start(): Promise<void> {
      const tick = (): void => {
        broadcasts.keepWatchersAwake();
        removing.request();
      };
      timers.push(setInterval(tick, TICK_MS).unref(), setInterval(() => tidying.request(), HOUR_MS).unref());
      tick();
      tidying.request();
      return choresDone();
    },
    join: (visitor) => new Membership(shared, visitor),
    async close(): Promise<void> {
      for (const timer of timers) clearInterval(timer);
      await choresDone();
      await Promise.all(records.map((it) => it.close()));
    },
  };
}

import { execFile } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { constants, setPriority, tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { cliArguments } from '../system/start-worker.ts';
import { UserError } from '../system/user-error.ts';

const MOST_WAITING = 30;
const MAX_MINUTES = 10;
const MAX_HEAP_MEGABYTES = 512;

export interface Order {
  /** The folder of the key's profile. */
  readonly profile: string;
  readonly id: string;
  readonly ending: string;
  readonly room?: number | 'last' | undefined;
}

/** Runs `export` in a process of its own, which gets only the time that the players leave. */
async function make({ profile, id, ending, room }: Order, folder: string, signal: AbortSignal): Promise<string> {
  signal.throwIfAborted();
  const file = join(folder, `run${ending}`);
  const command = ['export', id, file, '--data-dir', profile, ...(room ? ['--room', String(room)] : [])];
  const flags = [`--max-old-space-size=${MAX_HEAP_MEGABYTES}`, ...cliArguments()];
  const making = promisify(execFile)(process.execPath, [...flags, ...command], {
    signal,
    timeout: MAX_MINUTES * 60_000,
  });
  if (making.child.pid) setPriority(making.child.pid, constants.priority.PRIORITY_LOW);
  await making.catch((error: { readonly killed?: boolean; readonly stderr?: string }) => {
    if (error.killed) throw new UserError(`That took over ${MAX_MINUTES} minutes. Ask for one room, with --room.`);
    // A refusal is one line. Anything else, or anything that names a folder of the server's, is for its log.
    const said = error.stderr?.trim() ?? '';
    throw /^[^\n/\\]+$/.test(said) ? new UserError(said) : error;
  });
  return file;
}

/** Makes a server's exports one at a time. */
export class ExportDesk {
  private readonly waiting = new Set<{ readonly profile: string; readonly signal: AbortSignal }>();
  private last: Promise<unknown> = Promise.resolve();

  /** The file lasts until `deliver` has finished with it. */
  async serve(order: Order, signal: AbortSignal, deliver: (file: string) => Promise<void>): Promise<void> {
    const wanted = [...this.waiting].filter((it) => !it.signal.aborted);
    if (wanted.some(({ profile }) => profile === order.profile))
      throw new UserError('Your key has an export under way. Wait for that one.');
    if (wanted.length >= MOST_WAITING) throw new UserError('Too many exports are waiting. Try again shortly.');
    const ticket = { profile: order.profile, signal };
    this.waiting.add(ticket);
    let folder: string | undefined;
    try {
      const made = this.last.then(async () => {
        folder = await mkdtemp(join(tmpdir(), 'grudgekeep-export-'));
        return make(order, folder, signal);
      });
      this.last = made.catch(() => {});
      await deliver(await made);
    } finally {
      if (folder) await rm(folder, { recursive: true, force: true });
      this.waiting.delete(ticket);
    }
  }
}

import { setTimeout as sleep } from 'node:timers/promises';
import { plainText } from '../../engine/index.ts';
import { FolderLock, InUseError } from '../saves/lock.ts';
import { UserError } from '../system/user-error.ts';

const CHECK_MS = 250;

export interface ServerLock {
  /** Resolves, to what to tell the host, if another server takes the folder, as one can while this one is suspended. */
  readonly lost: Promise<string>;
  release(): Promise<void>;
}

/** One server for a folder, since each keeps the boards in memory and deletes the replays that it does not know. */
export async function lockServerFolder(directory: string): Promise<ServerLock> {
  const lock = new FolderLock(directory, 'server');
  const folder = plainText(directory);
  let isReleased = false;

  /** A full or read-only disk does not stop a server, so it goes on without the lock and asks again. */
  const tryToTake = (): Promise<'held' | 'inUse' | 'unwritable'> =>
    lock.takeOnceFree().then(
      () => 'held',
      (error: unknown) => (error instanceof InUseError ? 'inUse' : 'unwritable'),
    );

  let status = await tryToTake();
  if (status === 'inUse') {
    throw new UserError(
      `Another server is already using ${folder}. Stop it first, or give this one its own --data-dir.`,
    );
  }

  const lost = new Promise<string>((resolve) => {
    const check = async (): Promise<void> => {
      while (status === 'unwritable' || lock.isHeld()) {
        await sleep(CHECK_MS, null, { ref: false });
        if (isReleased) return;
        if (status === 'unwritable') status = await tryToTake();
      }
      resolve(`Stopping, because another server has taken ${folder}, or its lock was deleted.`);
    };
    void check();
  });
  return {
    lost,
    release(): Promise<void> {
      isReleased = true;
      return lock.release();
    },
  };
}

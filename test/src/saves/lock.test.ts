import { mkdirSync, readdirSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { FolderLock, InUseError } from '../../../src/saves/lock.ts';
import { newFolder } from './folders.ts';

function leaveStale(folder, name) {
  mkdirSync(join(folder, name));
  utimesSync(join(folder, name), 0, 0);
}

test('of several copies that start together on a stale lock, exactly one opens', async () => {
  for (let round = 0; round < 30; round++) {
    const folder = newFolder();
    leaveStale(folder, 'save.lock');
    const locks = Array.from({ length: 6 }, () => new FolderLock(folder));
    const outcomes = await Promise.allSettled(
      locks.map(async (lock, place) => {
        // One must find the lock stale while another is replacing it.
        for (let turn = 0; turn < place * (round % 5); turn++) await nextTurn();
        await lock.take();
      }),
    );
    expect(outcomes.filter(({ reason }) => !(reason instanceof InUseError))).toEqual([{ status: 'fulfilled' }]);
    for (const lock of locks) await lock.release();
  }
});

test('a copy that was killed while it took the lock keeps nobody out', async () => {
  const folder = newFolder();
  for (const name of ['save.gate', 'save.lock']) leaveStale(folder, name);
  const lock = new FolderLock(folder);
  await lock.takeOnceFree();
  expect(lock.isHeld()).toBe(true);
  await lock.release();
  expect(readdirSync(folder)).toEqual([]);
});

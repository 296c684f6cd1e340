import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openSavedSession } from '../../../src/session/index.ts';
import { Scheduler } from '../../../src/terminal/scheduler.ts';
import { shipped } from '../../support/game.ts';
import { eventually, newFolder, open, read } from './folders.ts';

const disk = vi.hoisted(() => ({ stall: null, flushing: 0 }));

vi.mock('node:fs/promises', async (original) => {
  const fs = await original();
  const writeFile = async (path, text, options) => {
    if (options?.flush && disk.stall) {
      disk.flushing++;
      await disk.stall;
    }
    return fs.writeFile(path, text, options);
  };
  return { ...fs, writeFile };
});

const isBellOnIn = (folder, name) => JSON.parse(read(folder, name)).settings.bell;

test("a disk that is slow to flush takes one of Node's threads, and holds up nobody's save", async () => {
  const folders = Array.from({ length: 6 }, newFolder);
  const sessions = await Promise.all(folders.map((folder) => open(folder)));
  let resume: () => void;
  disk.stall = new Promise((resolve) => {
    resume = resolve;
  });
  for (const bell of [false, true]) {
    for (const session of sessions) session.changeSettings({ bell });
    await Promise.all(sessions.map((session) => session.flush()));
    await eventually(() => expect(folders.map((it) => isBellOnIn(it, 'save.json'))).toEqual(folders.map(() => bell)));
  }
  await eventually(() => expect(disk.flushing).toBeGreaterThan(0));
  expect(disk.flushing).toBe(1);
  disk.stall = null;
  resume();
  await eventually(() => expect(folders.every((it) => isBellOnIn(it, 'save.backup.json'))).toBe(true));
});

test('a save is written while keys never stop coming, and before any frame of animation', async () => {
  const folder = newFolder();
  const session = await open(folder);
  const scheduler = new Scheduler(() => 1);
  let isFlooded = true;
  onTestFinished(() => {
    isFlooded = false;
  });
  const key = () => isFlooded && scheduler.queueKey(key);
  const frame = vi.fn();
  key();
  scheduler.queueAnimation(frame);
  session.changeSettings({ bell: true });
  await eventually(() => expect(isBellOnIn(folder, 'save.json')).toBe(true));
  expect(frame).not.toHaveBeenCalled();
});

test('a busy server saves every move, and backs up after ten seconds or on leaving', async () => {
  const folder = newFolder();
  let isBusy = false;
  const session = await openSavedSession(shipped, folder, { isBusy: () => isBusy });
  session.changeSettings({ bell: false });
  await eventually(() => expect(isBellOnIn(folder, 'save.backup.json')).toBe(false));

  isBusy = true;
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  session.changeSettings({ bell: true });
  await session.flush();
  await sleep(100);
  expect(['save.json', 'save.backup.json'].map((name) => isBellOnIn(folder, name))).toEqual([true, false]);
  vi.advanceTimersByTime(10_000);
  vi.useRealTimers();
  await eventually(() => expect(isBellOnIn(folder, 'save.backup.json')).toBe(true));

  session.changeSettings({ bell: false });
  await session.flush();
  await session.close();
  expect(isBellOnIn(folder, 'save.backup.json')).toBe(false);
});

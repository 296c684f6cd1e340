import { expect, onTestFinished, test, vi } from 'vitest';
import { Scheduler } from '../../../src/terminal/scheduler.ts';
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
  const key = () => isFlooded && scheduler.soon(key);
  const frame = vi.fn();
  key();
  scheduler.whenFree(frame);
  session.changeSettings({ bell: true });
  await eventually(() => expect(isBellOnIn(folder, 'save.json')).toBe(true));
  expect(frame).not.toHaveBeenCalled();
});

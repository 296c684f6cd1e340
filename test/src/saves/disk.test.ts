import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, test, vi } from 'vitest';
import { eventually, newFolder, open, read, savedRun } from './folders.ts';
import { playSteps } from './play.ts';

const disk = vi.hoisted(() => ({ fault: null }));

// A failing disk takes part of a write first, as a full one does.
vi.mock('node:fs/promises', async (original) => {
  const fs = await original();
  const writeFile = async (path, text, options) => {
    const { fault } = disk;
    await fs.writeFile(path, fault ? text.slice(0, 10) : text, options);
    if (fault) throw Object.assign(new Error(`${fault}: ${path}`), { code: fault });
  };
  return { ...fs, writeFile };
});

beforeEach(() => {
  disk.fault = null;
});

test.each([
  ['ENOSPC', 'the disk is full'],
  ['EROFS', 'the disk is read-only'],
])('%s shows a lasting notice, play goes on, and saving resumes by itself', async (fault, cause) => {
  const { folder } = await savedRun();
  const before = read(folder, 'save.json');
  const session = await open(folder);
  disk.fault = fault;
  session.startRun({ seed: 'meanwhile' });
  await eventually(() => expect(session.snapshot().notice).toContain(cause));
  playSteps(session, 3);
  expect(session.snapshot().notice).not.toContain(folder);
  expect(read(folder, 'save.json')).toBe(before);
  expect(await session.history()).toMatchObject([{ result: 'abandoned' }]);

  disk.fault = null;
  await eventually(() => expect(session.snapshot().notice).toBeNull());
  expect(JSON.parse(read(folder, 'save.json')).run.state).toEqual(session.snapshot().run);
  await eventually(() => expect(readdirSync(join(folder, 'history'))).toHaveLength(1));
});

test('the notice is still up after closing if the last write failed', async () => {
  const { folder } = await savedRun();
  const session = await open(folder);
  disk.fault = 'ENOSPC';
  playSteps(session, 1);
  await session.close();
  expect(session.snapshot().notice).toBe('Your latest moves were not saved: the disk is full.');
  expect(readdirSync(folder).sort()).toEqual(['rules', 'save.backup.json', 'save.json']);
});

test('quitting asks first, but only while there are moves to lose', async () => {
  const { folder } = await savedRun();
  const session = await open(folder);
  disk.fault = 'ENOSPC';
  session.changeSettings({});
  expect(await session.flush()).toBeNull();

  playSteps(session, 1);
  expect(await session.mayQuit()).toBe(false);
  expect(session.snapshot().quitting).toEqual({ cause: 'the disk is full' });
  expect(await session.mayQuit()).toBe(true);
  session.cancelQuit();
  disk.fault = null;
  expect(await session.mayQuit()).toBe(true);
  await eventually(() => expect(JSON.parse(read(folder, 'save.json')).run.state).toEqual(session.snapshot().run));
});

test('a save opens on a disk that cannot even take the lock', async () => {
  const { folder, run } = await savedRun();
  disk.fault = 'EROFS';
  const session = await open(folder);
  expect(session.snapshot()).toMatchObject({ run, notice: expect.stringContaining('read-only') });
});

test('a folder that cannot be made at the start is made when it can be', async () => {
  const obstacle = join(newFolder(), 'obstacle');
  writeFileSync(obstacle, '');
  const session = await open(join(obstacle, 'data'));
  expect(session.snapshot().notice).toContain('a file is in the way');
  session.startRun({ seed: 'homeless' });
  rmSync(obstacle);
  await eventually(() => expect(session.snapshot().notice).toBeNull());
  expect(JSON.parse(read(obstacle, 'data', 'save.json')).lastSeed).toBe('homeless');
});

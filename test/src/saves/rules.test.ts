import { cpSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { sweepRules } from '../../../src/saves/rules-folder.ts';
import { contentWith, shipped } from '../../support/game.ts';
import { newFolder, open, read, readJson, restarted, savedRun } from './folders.ts';
import { playSteps } from './play.ts';

const older = contentWith({ cards: [{ ...shipped.cards.get('strike'), name: 'Old Strike' }] });
const stored = (folder) => readdirSync(join(folder, 'rules'));
const setAside = (folder) => readdirSync(folder).filter((name) => name.startsWith('set-aside-'));

test("a run keeps its content and earns today's achievements, and the next run takes today's content", async () => {
  const { folder, run } = await savedRun(older, { hp: 999 });
  const achievements = [{ type: 'enemyKillCount', target: 1, name: 'Newer', description: '', category: 'Combat' }];
  const today = contentWith({ achievements });
  const session = await open(folder, today);
  expect(session.snapshot()).toMatchObject({ run, message: null });
  playSteps(session, 60);
  expect(session.achievements().at(-1)).toMatchObject({ name: 'Newer', unlocked: true });

  session.startRun({});
  expect(session.snapshot().content).toBe(today);
  expect(await session.history()).toMatchObject([{ deck: expect.arrayContaining(['Old Strike']), packs: [] }]);
  session.startRun({});
  await session.close();
  expect(stored(folder)).toHaveLength(2);
});

test("a server's players share one copy", async () => {
  const server = newFolder();
  for (const player of ['one', 'other']) {
    const session = await open(join(server, player), shipped, { rulesDir: join(server, 'rules') });
    session.startRun({});
    await session.close();
    expect(readdirSync(join(server, player))).not.toContain('rules');
  }
  expect(stored(server)).toHaveLength(1);
});

describe.each([
  ['lost', (file) => rmSync(file)],
  ['altered', (file) => writeFileSync(file, read(file).replace('Old Strike', 'Odd Strike'))],
])('rules that are %s', (_, spoil) => {
  test('are written again by a game that has them', async () => {
    const { folder } = await savedRun(older);
    const session = await open(folder, restarted());
    const file = join(folder, 'rules', stored(folder)[0]);
    const text = read(file);
    spoil(file);
    playSteps(session, 1);
    await session.close();
    expect(read(file)).toBe(text);
  });

  test('set their run aside, until they are back and no run is in progress', async () => {
    const { folder, run } = await savedRun(older);
    spoil(join(folder, 'rules', stored(folder)[0]));
    const first = await open(folder, restarted());
    expect(first.snapshot().run).toBeNull();
    first.startRun({ seed: 'meanwhile', hp: 1 });
    await first.close();
    expect(first.snapshot().message).toContain(setAside(folder)[0]);

    const second = await open(folder, older);
    expect(second.snapshot()).toMatchObject({ run: { seed: 'meanwhile' }, message: null });
    playSteps(second);
    await second.close();

    const third = await open(folder, older);
    expect(third.snapshot()).toMatchObject({ run, message: expect.stringContaining('is back') });
    await third.close();
    expect(setAside(folder)).toEqual([]);
    expect((await open(folder, restarted())).snapshot()).toMatchObject({ run, message: null });
  });
});

test('a set-aside file that outlives its run does not bring it back', async () => {
  const { folder } = await savedRun(shipped, { hp: 1 });
  const { format, run } = readJson(folder, 'save.json');
  const session = await open(folder);
  playSteps(session);
  await session.close();
  writeFileSync(join(folder, `set-aside-${run.id}.json`), JSON.stringify({ format, run }));
  expect((await open(folder)).snapshot()).toMatchObject({ run: null, message: null });
});

test('rules are dropped only once no file of the profile names them, and never after a read error', async () => {
  const { folder } = await savedRun(older);
  const other = newFolder();
  const sweep = () => sweepRules(restarted(), join(folder, 'rules'), other);
  for (const name of ['save.json', 'damaged-save.json', 'set-aside-run.json', 'replays/run.json']) {
    cpSync(join(folder, 'save.json'), join(other, name));
    await sweep();
    expect(stored(folder), name).toHaveLength(1);
    rmSync(join(other, name));
  }
  mkdirSync(join(other, 'save.json'));
  await expect(sweep()).rejects.toThrow('EISDIR');
  expect(stored(folder)).toHaveLength(1);
  rmSync(join(other, 'save.json'), { recursive: true });
  await sweep();
  expect(stored(folder)).toEqual([]);
});

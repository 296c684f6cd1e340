import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { UserError } from '../../../src/system/user-error.ts';
import { shipped } from '../../support/game.ts';
import { editJson, eventually, newFolder, open, read, runOf, savedRun } from './folders.ts';
import { playSteps } from './play.ts';

test('an action is saved without being asked, and nothing but the save is left after closing', async () => {
  const folder = newFolder();
  const session = await open(folder);
  session.startRun({ seed: 'quiet' });
  playSteps(session, 2);
  await eventually(() => expect(JSON.parse(read(folder, 'save.json')).run.state).toEqual(session.snapshot().run));
  await session.close();
  expect(readdirSync(folder).sort()).toEqual(['rules', 'save.backup.json', 'save.json']);
});

test('the run, its timer, the progress and the settings come back as they were', async () => {
  const folder = newFolder();
  const first = await open(folder);
  first.changeSettings({ bell: false, glyphs: 'ascii' });
  first.startRun({ seed: 'again', hp: 999 });
  first.setPlaying(true);
  playSteps(first, 80);
  await first.close();
  expect(first.snapshot().run.totalMs).toBeGreaterThan(0);

  const second = await open(folder);
  expect(second.snapshot()).toEqual({ ...first.snapshot(), canUndo: false });
  expect(second.achievements()).toEqual(first.achievements());
});

describe('a damaged save', () => {
  const setAside = (folder) => readdirSync(folder).filter((name) => name.startsWith('damaged-'));

  test.each([
    ['empty', () => ''],
    ['cut short', (text) => text.slice(0, text.length / 2)],
    ['something else', () => '[1, 2]'],
    ['wrong in one field', (text) => text.replace('"phase":"PLAYER_TURN"', '"phase":"LUNCH"')],
    ['at odds with itself', (text) => text.replace('"dungeonIndex":0', '"dungeonIndex":9')],
  ])('that is %s is set aside, and the last good copy restored', async (_, damage) => {
    const { folder, run } = await savedRun();
    const damaged = damage(read(folder, 'save.json'));
    writeFileSync(join(folder, 'save.json'), damaged);
    const session = await open(folder);
    expect(session.snapshot()).toMatchObject({ run, message: expect.stringMatching(/damaged.*restored/) });
    await session.close();
    const [name] = setAside(folder);
    expect(session.snapshot().message).toContain(name);
    expect(read(folder, name)).toBe(damaged);
    expect((await open(folder)).snapshot()).toMatchObject({ run, message: null });
  });

  test('with no good copy gives a fresh start, and keeps both files', async () => {
    const { folder } = await savedRun();
    for (const name of ['save.json', 'save.backup.json']) writeFileSync(join(folder, name), name);
    const session = await open(folder, shipped, { hidePaths: true });
    expect(session.snapshot()).toMatchObject({ run: null, message: expect.stringContaining('fresh start') });
    expect(session.snapshot().message).not.toContain(folder);
    session.dismissMessage();
    expect(session.snapshot().message).toBeNull();
    await session.close();
    expect(setAside(folder).map((name) => read(folder, name))).toEqual(['save.backup.json', 'save.json']);
  });

  /** A profile whose backup is from before its last moves and its last change of settings. */
  async function withOldBackup(playOn) {
    const { folder, run: oldRun } = await savedRun(shipped, { hp: 20 });
    const backup = read(folder, 'save.json');
    const session = await open(folder);
    session.changeSettings({ bell: false });
    playOn(session);
    await session.close();
    writeFileSync(join(folder, 'save.backup.json'), backup);
    return { folder, oldRun, run: runOf(session), achievements: session.achievements() };
  }

  test('in its run alone keeps the newest of all else, with the run of the backup', async () => {
    const { folder, oldRun } = await withOldBackup((session) => playSteps(session, 1));
    editJson(join(folder, 'save.json'), (save) => Object.assign(save.run.state, { gold: 'lots' }));
    expect((await open(folder)).snapshot()).toMatchObject({ run: oldRun, settings: { bell: false } });
  });

  test('never brings back a run that is over', async () => {
    const { folder, achievements } = await withOldBackup(playSteps);
    editJson(join(folder, 'save.json'), (save) => Object.assign(save, { run: 7 }));
    const session = await open(folder);
    expect(session.snapshot()).toMatchObject({ run: null, message: expect.stringContaining('no good copy of it') });
    expect(session.achievements()).toEqual(achievements);
  });

  test.each([
    ['the backup', () => {}, /restored/],
    ['a fresh start', (folder) => rmSync(join(folder, 'save.backup.json')), /all but your run/],
  ])('in all but its run keeps the newest run, with %s', async (_, prepare, message) => {
    const { folder, run } = await withOldBackup((session) => playSteps(session, 1));
    prepare(folder);
    editJson(join(folder, 'save.json'), (save) => Object.assign(save, { achievements: 7 }));
    const session = await open(folder);
    expect(session.snapshot()).toMatchObject({
      run,
      settings: { bell: true },
      message: expect.stringMatching(message),
    });
    await session.close();
    expect(JSON.parse(read(folder, setAside(folder)[0])).achievements).toBe(7);
  });

  test('that is missing altogether is restored too', async () => {
    const { folder, run } = await savedRun();
    rmSync(join(folder, 'save.json'));
    expect((await open(folder)).snapshot()).toMatchObject({ run, message: expect.stringContaining('missing') });
  });
});

test('a save that has been through an editor is not damaged', async () => {
  const { folder, run } = await savedRun();
  const pretty = JSON.stringify(JSON.parse(read(folder, 'save.json')), null, 2).replaceAll('\n', '\r\n');
  writeFileSync(join(folder, 'save.json'), `\ufeff${pretty}`);
  expect((await open(folder)).snapshot()).toMatchObject({ run, message: null });
});

describe('a save is refused and left untouched', () => {
  async function expectRefusal(folder, cause) {
    const contents = () => readdirSync(folder).map((name) => [name, name === 'rules' || read(folder, name)]);
    const before = contents();
    await expect(open(folder)).rejects.toThrow(folder);
    const error = await open(folder, shipped, { hidePaths: true }).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(UserError);
    expect(error.message).toMatch(cause);
    expect(error.message).not.toContain(folder);
    expect(contents()).toEqual(before);
  }

  test('when it is from a newer version', async () => {
    const { folder } = await savedRun();
    editJson(join(folder, 'save.json'), (save) =>
      Object.assign(save, { format: save.format + 1, run: 'in a new shape' }),
    );
    await expectRefusal(folder, /newer version/);
  });

  test('when it cannot be read', async () => {
    const folder = newFolder();
    mkdirSync(join(folder, 'save.json'));
    await expect(open(folder)).rejects.toThrow(/cannot be read/);
    expect(readdirSync(folder)).toEqual(['save.json']);
  });
});

describe('history', () => {
  test('holds an ended run once, which is then no longer there to continue', async () => {
    const folder = newFolder();
    const first = await open(folder);
    first.startRun({ seed: 'doomed', hp: 5 });
    playSteps(first);
    const atOnce = await first.history();
    expect(atOnce).toMatchObject([{ seed: 'doomed', result: 'defeat', cause: first.snapshot().run.ending.cause }]);
    await first.close();

    const second = await open(folder);
    expect(second.snapshot().run).toBeNull();
    expect(await second.history()).toEqual(atOnce);
  });

  async function abandon(runs, options) {
    const folder = newFolder();
    const session = await open(folder, shipped, options);
    for (let run = 0; run < runs; run++) session.startRun({ seed: `run ${run}` });
    session.startRun({ seed: 'last' });
    await session.close();
    return { folder, seeds: (await session.history()).map(({ seed }) => seed) };
  }

  test('is newest first, and adds nothing to the size of the save', async () => {
    const [few, many] = [await abandon(1), await abandon(12)];
    expect(many.seeds).toEqual(Array.from({ length: 12 }, (_, age) => `run ${11 - age}`));
    expect(read(many.folder, 'save.json').length).toBe(read(few.folder, 'save.json').length);
  });

  test('can be limited to the latest runs', async () => {
    const { folder, seeds } = await abandon(5, { maxPastRuns: 2 });
    expect(seeds).toEqual(['run 4', 'run 3']);
    expect(['history', 'replays'].map((name) => readdirSync(join(folder, name)).length)).toEqual([2, 2]);
  });

  test('passes over a damaged record', async () => {
    const { folder } = await abandon(2);
    writeFileSync(join(folder, 'history', readdirSync(join(folder, 'history')).sort()[0]), '{');
    expect(await (await open(folder)).history()).toMatchObject([{ seed: 'run 1' }]);
  });
});

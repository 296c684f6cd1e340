import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { createMemorySession } from '../../../src/session/index.ts';
import { UserError } from '../../../src/system/user-error.ts';
import { shipped } from '../../support/game.ts';
import { bundled } from '../../support/program.ts';
import { eventually, newFolder, open, read } from './folders.ts';
import { playSeries } from './play.ts';

const PLAYER = await bundled('test/src/saves/endless-player.ts');
const DOOMED_PLAYER = await bundled('test/src/saves/doomed-player.ts');
const STEP_MS = 5;
/** Played after the last save that is known to be finished. The benchmark measures how soon a save follows its move. */
const STEPS_AT_RISK = 50;

async function startGame(folder) {
  const child = spawn(process.execPath, [PLAYER, folder], { stdio: ['pipe', 'pipe', 'inherit'] });
  const exited = once(child, 'exit');
  const kill = () => child.kill('SIGKILL') && exited;
  onTestFinished(kill);
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const nextLine = async () => (await lines.next()).value;
  expect(await nextLine()).toBe('ready');
  const play = (step) => child.stdin.write(`${step}\n`) && nextLine();
  return { child, exited, kill, play, nextLine };
}

/** Saves a test the wait for a dead game's lock to go stale. */
const ageLock = (folder) => utimesSync(join(folder, 'save.lock'), 0, 0);

async function momentOf(session) {
  const { run, compendium } = session.snapshot();
  const history = (await session.history()).slice(0, 5).map(({ seed, result }) => ({ seed, result }));
  return JSON.parse(JSON.stringify([run?.ending ? null : run, compendium, session.achievements(), history]));
}

test('kill -9 at random moments loses no finished save, and counts nothing twice', async () => {
  const folder = newFolder();
  const reference = createMemorySession(shipped);
  const seeds = [];
  let saved = 0;
  for (let round = 0; round < 6; round++) {
    const game = await startGame(folder);
    const played = saved + STEPS_AT_RISK + 1 + Math.floor(Math.random() * 60);
    for (let step = saved; step < played; step++) {
      await setTimeout(STEP_MS);
      await game.play(step);
      if (step === played - STEPS_AT_RISK - 1) await game.play('wait');
    }
    await setTimeout(Math.random() * 4);
    await game.kill();
    ageLock(folder);

    const session = await open(folder);
    expect(session.snapshot().message).toBeNull();
    const found = await momentOf(session);
    // The save must be exactly some moment of the game that was played, and a late one.
    while (saved < played - STEPS_AT_RISK || !isDeepStrictEqual(await momentOf(reference), found)) {
      expect(saved, 'no recent moment matches the save').toBeLessThan(played);
      playSeries(reference, saved++);
      if (reference.snapshot().run.ending) seeds.unshift(reference.snapshot().run.seed);
    }
    await session.close();
    expect((await session.history()).map(({ seed }) => seed)).toEqual(seeds);
    for (const { id, result } of await session.history()) {
      const { replay, end } = await session.openReplay(id);
      expect([replay.moments.length, end.result]).toEqual([replay.actions.length + 1, result]);
    }
    expect(readdirSync(folder).filter((name) => /scratch|owner|lock/.test(name))).toEqual([]);
  }
  expect(seeds.length).toBeGreaterThan(0);
});

test('a second copy is turned away while the first lives, and let in once it is killed', async () => {
  const folder = newFolder();
  const game = await startGame(folder);
  const error = await open(folder, shipped, { hidePaths: true }).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(UserError);
  expect(error.message).toBe('Another copy of Grudgekeep is already using the save. Quit that one first.');

  await game.play(0);
  await eventually(() => read(folder, 'save.json'));
  await game.kill();
  expect((await open(folder)).snapshot()).toMatchObject({ run: { seed: 'from 0' }, notice: null });
});

test('a lock dated in the future does not keep the player out', async () => {
  const folder = newFolder();
  const tomorrow = new Date(Date.now() + 86_400_000);
  mkdirSync(join(folder, 'save.lock'));
  utimesSync(join(folder, 'save.lock'), tomorrow, tomorrow);
  expect((await open(folder)).snapshot().notice).toBeNull();
});

async function suspendedGame(folder) {
  const game = await startGame(folder);
  await game.play(0);
  await eventually(() => read(folder, 'save.backup.json'));
  game.child.kill('SIGSTOP');
  return game;
}

test('a suspended copy that wakes cannot overwrite what another has played since', async () => {
  const folder = newFolder();
  const game = await suspendedGame(folder);
  const second = await open(folder);
  second.startRun({ seed: 'newer' });
  await eventually(() => expect(read(folder, 'save.backup.json')).toContain('"newer"'));

  game.child.kill('SIGCONT');
  expect([await game.play(1), await game.nextLine()]).toContainEqual(expect.stringContaining('another copy'));
  second.changeSettings({ bell: false });
  await second.close();
  game.child.stdin.end('2\n');
  expect(await game.exited).toEqual([0, null]);
  expect((await open(folder)).snapshot()).toMatchObject({ run: { seed: 'newer' }, settings: { bell: false } });
});

test('a suspended copy goes on saving if the other only opened Continue', async () => {
  const folder = newFolder();
  const game = await suspendedGame(folder);
  const second = await open(folder);
  second.setPlaying(true);
  await setTimeout(20);
  await second.close();
  expect(JSON.parse(read(folder, 'save.json')).run.state.totalMs).toBeGreaterThan(0);
  game.child.kill('SIGCONT');
  game.child.stdin.end('1\n');
  await game.exited;
  const reference = createMemorySession(shipped);
  for (const step of [0, 1]) playSeries(reference, step);
  const { encounter } = reference.snapshot().run;
  expect(encounter).not.toEqual(second.snapshot().run.encounter);
  expect((await open(folder)).snapshot().run.encounter).toEqual(encounter);
});

test('kill -9 around a death makes exactly one rival for it', async () => {
  const folder = newFolder();
  for (const delay of [0, 3, 12]) {
    const child = spawn(process.execPath, [DOOMED_PLAYER, folder], { stdio: ['ignore', 'pipe', 'inherit'] });
    onTestFinished(() => child.kill('SIGKILL'));
    const deaths = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
    for (let count = 0; count < 4; count++) await deaths.next();
    await setTimeout(delay);
    child.kill('SIGKILL');
    await once(child, 'exit');
    ageLock(folder);
  }
  const session = await open(folder);
  const { rivals, settled } = session.snapshot().grudges;
  const defeats = (await session.history()).map(({ id }) => id);
  expect(defeats.length).toBeGreaterThan(3);
  expect([...rivals, ...settled].map(({ id }) => id).sort()).toEqual(defeats.sort());
});

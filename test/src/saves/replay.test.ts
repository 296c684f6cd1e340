import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createMemorySession, readReplayFile } from '../../../src/session/index.ts';
import { UserError } from '../../../src/user-error.ts';
import { contentWith, shipped } from '../../support/game.ts';
import { editJson, newFolder, open, read, savedRun } from './folders.ts';
import { playSteps } from './play.ts';

const rebalanced = contentWith({ tuning: [{ ...shipped.tuning, energy: shipped.tuning.energy + 1 }] });

/** A run that was saved and continued, had a play undone, and ended. */
async function finishedRun(continuedWith = shipped) {
  const { folder } = await savedRun(shipped, { hp: 20 });
  const session = await open(folder, continuedWith);
  while (!session.snapshot().canUndo) playSteps(session, 1);
  session.undo();
  playSteps(session);
  await session.close();
  const [name] = readdirSync(join(folder, 'replays'));
  return { session, file: join(folder, 'replays', name) };
}

test('a replay, from its file or from the history, is the run that was played', async () => {
  const { session, file } = await finishedRun();
  const replay = await readReplayFile(shipped, file);
  const [{ id }] = await session.history();
  expect(await session.openReplay(id)).toEqual({ replay });

  const viewer = createMemorySession(shipped);
  viewer.startRun(replay.setup);
  for (const action of replay.actions) expect(viewer.act(action)).toBeNull();
  expect(viewer.snapshot().run).toEqual(session.snapshot().run);
});

test('other content is named as the cause, but other achievements do not matter', async () => {
  const { file } = await finishedRun();
  await expect(readReplayFile(rebalanced, file)).rejects.toThrow(/other content/);
  const achievements = [{ type: 'gold', target: 1, name: 'Extra', description: '', category: 'Combat' }];
  expect((await readReplayFile(contentWith({ achievements }), file)).setup.seed).toBe('saved');
});

test('a run continued across a rebalance plays back under neither version', async () => {
  const { file } = await finishedRun(rebalanced);
  await expect(readReplayFile(rebalanced, file)).rejects.toThrow(/other content/);
  await expect(readReplayFile(shipped, file)).rejects.toThrow(/changed part-way/);
});

test.each([
  ['whose actions are all legal but give another game', (file) => file.setup.hp++, /other rules/],
  ['with an illegal action', (file) => file.actions.reverse(), /other rules/],
  ['with an unknown enemy', (file) => Object.assign(file.setup, { fight: ['nobody'] }), /other content/],
  ['from a newer version', (file) => file.format++, /newer version/],
  ['with a malformed action', (file) => file.actions.push({ type: 'win' }), /not a replay/],
  ['with an endless seed', (file) => Object.assign(file.setup, { seed: 'x'.repeat(1001) }), /at most 1000/],
  ['that is too large', (file) => Object.assign(file, { padding: 'x'.repeat(5e6) }), /at most 4 MB/],
])('a replay %s is refused', async (_, edit, message) => {
  const { file } = await finishedRun();
  editJson(file, edit);
  await expect(readReplayFile(shipped, file)).rejects.toThrow(message);
});

test('a byte-order mark is harmless, and control characters never get through', async () => {
  const { file } = await finishedRun();
  writeFileSync(file, `\ufeff${read(file).replace('"saved"', '"sa\\u001b\\u0007ved"')}\r\n`);
  expect((await readReplayFile(shipped, file)).setup.seed).toBe('saved');
});

test('a path that is no file is a plain mistake', async () => {
  const folder = newFolder();
  await expect(readReplayFile(shipped, folder)).rejects.toThrow(UserError);
  await expect(readReplayFile(shipped, join(folder, 'absent.json'))).rejects.toThrow(/absent\.json.*does not exist/);
  expect(await (await open(folder)).openReplay('../save')).toEqual({ problem: 'There is no replay of this run.' });
});

import { cpSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createMemorySession } from '../../../src/session/index.ts';
import { shipped } from '../../support/game.ts';
import { eventually, newFolder, open, readJson } from './folders.ts';
import { someAction } from './play.ts';

const SETUP = { seed: 'recorded', hp: 9000 };

const asSaved = (value) => JSON.parse(JSON.stringify(value));

/** Plays on, takes some plays back, and adds to `seen` each moment that stood. */
function play(session, seen, steps) {
  const stop = session.subscribe((events) => {
    const happened = events.filter(({ type }) => type !== 'achievementUnlocked');
    if (events.length > 0 || !isUndoing)
      seen.push({ at: seen.length, state: session.snapshot().run, events: happened });
  });
  let isUndoing = false;
  if (seen.length === 0) session.startRun(SETUP);
  for (let step = 0; step < steps; step++) {
    const { content, run, canUndo } = session.snapshot();
    isUndoing = canUndo && step % 7 === 0;
    if (isUndoing) {
      session.undo();
      seen.pop();
    } else session.act(someAction(content, run, step));
  }
  stop();
}

async function momentsOfAbandoned(session) {
  session.startRun({ seed: 'next' });
  const [{ id }] = await session.history();
  return asSaved((await session.openReplay(id)).replay.moments);
}

/** Batches move out as a save is backed up, and the next save is the first to leave them out. */
async function closeWithBatchesApart(session, folder) {
  await eventually(() => readJson(folder, 'save.backup.json'));
  session.changeSettings({});
  await session.close();
}

const recordingIn = (folder) => readdirSync(folder).find((name) => name.startsWith('recording-'));

test('a replay holds every state and event that stood, over many sittings, and nothing that was undone', async () => {
  const folder = newFolder();
  const seen = [];
  for (const steps of [150, 3, 0, 200]) {
    const session = await open(folder);
    play(session, seen, steps);
    await session.close();
  }
  expect(new Set(seen.map(({ state }) => state.encounter?.kind)).size).toBeGreaterThan(3);
  const last = await open(folder);
  expect(await momentsOfAbandoned(last)).toEqual(asSaved(seen));
  await last.close();

  const [name] = readdirSync(join(folder, 'replays'));
  expect(readJson(folder, 'replays', name)).toMatchObject({ packedSteps: [expect.any(String)], steps: [] });
  expect(recordingIn(folder)).toBeUndefined();
  const filed = await (await open(folder)).openReplay(name.replace('.json', ''));
  expect(asSaved(filed.replay.moments)).toEqual(asSaved(seen));
});

test("a guest's run is recorded too", async () => {
  const [session, seen] = [createMemorySession(shipped), []];
  play(session, seen, 60);
  expect(await momentsOfAbandoned(session)).toEqual(asSaved(seen));
});

test('the save does not grow with the recording', async () => {
  const folder = newFolder();
  const session = await open(folder);
  play(session, [], 300);
  await closeWithBatchesApart(session, folder);
  expect(readJson(folder, 'save.json').run.recording).toMatchObject({ packedSteps: [] });
  expect(readJson(folder, 'save.json').run.recording.batchesApart).toBeGreaterThan(5);
  expect(readJson(folder, 'save.json').run.recording.steps.length).toBeLessThan(30);
});

test('a save that is older than its recording goes on from its own moment', async () => {
  const [folder, seen] = [newFolder(), []];
  const first = await open(folder);
  play(first, seen, 100);
  await first.close();
  cpSync(join(folder, 'save.json'), join(folder, 'older'));
  const forgotten = await open(folder);
  play(forgotten, [...seen], 100);
  await forgotten.close();

  cpSync(join(folder, 'older'), join(folder, 'save.json'));
  const second = await open(folder);
  play(second, seen, 81);
  await second.close();
  expect(await momentsOfAbandoned(await open(folder))).toEqual(asSaved(seen));
});

test('a run whose recording is lost goes on, and its replay starts from there', async () => {
  const [folder, seen] = [newFolder(), []];
  const first = await open(folder);
  play(first, seen, 100);
  await closeWithBatchesApart(first, folder);
  rmSync(join(folder, recordingIn(folder)));

  const [second, lost] = [await open(folder), seen.length];
  expect(second.snapshot().message).toBeNull();
  play(second, seen, 6);
  expect(await momentsOfAbandoned(second)).toEqual(asSaved(seen.slice(lost)));
});

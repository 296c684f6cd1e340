import { expect, test } from 'vitest';
import { recording, runSetup, savedProfile } from '../../../engine/index.ts';
import { encodeSave } from '../../../src/saves/encode-save.ts';
import { FORMAT } from '../../../src/saves/format.ts';
import { withStepsPacked } from '../../../src/saves/packed-steps.ts';
import { Player } from '../../profile/player.ts';
import { shipped } from '../../support/game.ts';
import { copyOf, eventually, open, readJson, savedRun } from './folders.ts';
import { playSteps, someAction } from './play.ts';

/** A run that is continued records its next state whole, and not as a change. */
const besidesSteps = ({ run: { lastRecorded, recording: recorded, ...run }, ...profile }) => ({
  ...profile,
  run: { ...run, recording: { ...recorded, packedSteps: recorded.packedSteps.length, steps: recorded.steps.length } },
});

test('every kind of moment survives a save, and plays on as if it had never been saved', () => {
  const moments = new Set();
  const cards = [...shipped.cards.keys()];
  for (const seed of [0, 1, 2]) {
    const setup = { seed: `moments ${seed}`, hp: 9000, deck: cards.filter((_, index) => index % 3 === seed) };
    const [straight, reloaded] = [new Player(shipped, setup), new Player(shipped, setup)];
    for (let step = 0; step < 1200 && !straight.run.ending; step++) {
      const { encounter } = straight.run;
      const moment = encounter?.choice ? 'choice' : (encounter?.kind ?? 'map');
      if (moment !== 'battle' || step % 10 === 0) {
        moments.add(moment);
        reloaded.reload();
        expect(besidesSteps(reloaded.profile)).toEqual(besidesSteps({ ...straight.profile, beforePlay: null }));
      }
      for (const player of [straight, reloaded])
        player.profile = withStepsPacked({ ...player.profile, beforePlay: null });
      const action = someAction(shipped, straight.run, step);
      straight.act(action);
      reloaded.act(action);
    }
  }
  expect([...moments].sort()).toEqual(['battle', 'chance', 'choice', 'map', 'rest', 'reward', 'shop', 'treasure']);
});

test('no field of the profile, the setup or the recording is dropped on the way to the disk and back', async () => {
  const setup = {
    seed: 'whole',
    mode: 'standard',
    fight: ['warden'],
    deck: ['strike+', 'guard'],
    character: 'wanderer',
    notoriety: 1,
    twists: ['overtime'],
    relics: [[...shipped.relics.keys()][0]],
    hp: 900,
    enemiesRemember: false,
    informing: true,
    eased: true,
    deeds: ['fern-watered'],
    via: ['laundry'],
    grudges: { rivals: [], bosses: ['keeper'] },
  };
  const fieldsOf = (value) => Object.keys(value).sort();
  // A new field of the setup needs a value above.
  expect(fieldsOf(setup)).toEqual(fieldsOf(runSetup.shape));
  const { folder, run } = await savedRun(shipped, setup);
  const saved = readJson(folder, 'save.json');
  // Only a server writes notes, and its own tests read them back.
  // A first run, once begun, is awaited no more. Deeds are done in events, and the threads' tests read them back.
  expect(fieldsOf({ ...saved, hostNotes: {}, awaitsFirstRun: true, deeds: [] })).toEqual(
    fieldsOf({ ...savedProfile.shape, format: 0 }),
  );

  const session = await open(folder);
  expect(session.snapshot().run).toEqual(run);
  session.startRun({});
  await session.close();
  const { format, ...filed } = readJson(folder, 'replays', `${saved.run.id}.json`);
  expect(fieldsOf(filed)).toEqual(fieldsOf(recording.shape));
  expect(filed).toMatchObject({ rules: saved.run.recording.rules, setup, actions: saved.run.recording.actions });
  expect((await session.openReplay(saved.run.id)).replay.setup).toEqual(setup);
});

// A change that fails here needs a new format and a migration. `npx tsx test/src/saves/make-fixture.ts` then makes the
// new format's profile.
test("a profile of today's format opens whole, saves again unchanged, replays and plays on", async () => {
  const folder = copyOf(`format-${FORMAT}`);
  const saved = readJson(folder, 'save.json');
  const session = await open(folder);
  expect(session.snapshot()).toMatchObject({ message: null, run: { encounter: { kind: 'battle' } } });
  session.changeSettings({});
  await eventually(() => readJson(folder, 'save.backup.json'));
  expect(readJson(folder, 'save.json')).toEqual(saved);

  playSteps(session);
  const records = await session.history();
  expect(records).toHaveLength(2);
  for (const { id, result, floor } of records) expect((await session.openReplay(id)).end).toEqual({ result, floor });
});

test('a profile of format 3 loses nothing, and its run goes on to its end under its own rules', async () => {
  const folder = copyOf('format-3');
  const saved = readJson(folder, 'save.json');
  const session = await open(folder);
  expect(session.snapshot()).toMatchObject({ message: null, run: { encounter: { kind: 'battle' } } });
  session.changeSettings({});
  await eventually(() => readJson(folder, 'save.backup.json'));
  expect(readJson(folder, 'save.json')).toEqual({ ...saved, format: FORMAT });

  playSteps(session);
  const records = await session.history();
  expect(records).toHaveLength(2);
  for (const { id, result, floor } of records) {
    const { end, rules } = await session.openReplay(id);
    expect(end).toEqual({ result, floor });
    expect(rules.content.dungeons.has('laundry')).toBe(false);
  }
});

test('text in a save cannot drive the terminal', () => {
  const json = encodeSave(new Player(shipped, { seed: 'a\u001b[2Jb' }).profile);
  expect(savedProfile.parse(JSON.parse(json)).run.state.seed).toBe('a[2jb');
});

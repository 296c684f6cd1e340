import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { entriesOf, memoryFrom, tallyOf, tellsOf } from '../../../engine/index.ts';
import { exportReplay, readReplay } from '../../../src/commands/replay.ts';
import { loadContent } from '../../../src/content/load.ts';
import { format1RulesId } from '../../../src/saves/migrations/format-1-rules.ts';
import { findRules } from '../../../src/saves/rules.ts';
import { shipped } from '../../support/game.ts';
import { grudgekeep } from '../cli/command.ts';
import { copyOf, editJson, FIXTURES, newFolder, open, readJson, restarted } from './folders.ts';
import { playSteps } from './play.ts';

// Every profile here was saved by the first release, "with-pack" under mighty-pack.
const withMighty = loadContent(join(FIXTURES, 'mighty-pack'));
const withSmallPack = loadContent(join(FIXTURES, 'pack'));

async function expectEveryReplay(session, count) {
  const records = await session.history();
  expect(records).toHaveLength(count);
  for (const { id, result, floor } of records) expect((await session.openReplay(id)).end).toEqual({ result, floor });
}

// Its content is found by the fingerprint that its saves hold.
const firstRelease = (await findRules(shipped, format1RulesId(122801178), [])).content;

/** A battle's tallies for the turn are now a list, from which every one that format 1 named can be read back. */
function withTallyListed(room) {
  if (!room.memory) return room;
  const tells = tellsOf(firstRelease);
  const memory = memoryFrom(tells, room.memory.snapshot, room.memory.turn);
  expect(tallyOf(tells, memory)).toMatchObject(room.memory.turn);
  return { ...room, memory };
}

describe.each([
  ['mid-battle', 2],
  ['in-shop', 1],
])('the profile %s', (name, pastRuns) => {
  test.each([
    ['no pack', shipped],
    ['a pack that it never had', withMighty],
  ])('opens whole, and its run plays on under its own rules, with %s', async (_, content) => {
    const folder = copyOf(`format-1/${name}`);
    const { format, run, ...progress } = readJson(folder, 'save.json');
    const { dungeons, enemiesRemember, ...state } = run.state;
    state.encounter = withTallyListed(state.encounter);
    const records = readdirSync(join(folder, 'history')).map((file) => readJson(folder, 'history', file));

    const session = await open(folder, content);
    expect(session.snapshot().message).toBeNull();
    expect(session.snapshot().run).toEqual({ ...state, rules: expect.objectContaining({ dungeons, enemiesRemember }) });
    expect(session.snapshot().run.rules.tuning).toEqual(firstRelease.tuning);
    expect(await session.history()).toEqual(records.reverse().map(({ format, ...it }) => ({ ...it, packs: [] })));
    session.changeSettings({});
    await session.close();
    expect(readJson(folder, 'save.json')).toMatchObject({
      ...progress,
      run: { id: run.id, attempt: run.attempt, state },
    });

    const resumed = await open(folder, content);
    playSteps(resumed);
    await resumed.close();
    await expectEveryReplay(await open(folder, restarted()), pastRuns + 1);
  });
});

test('a past run that was not yet in the history gets there', async () => {
  const folder = copyOf('format-1/in-shop');
  const source = join(FIXTURES, 'format-1/mid-battle');
  const [name] = readdirSync(join(source, 'history'));
  const past = { record: readJson(source, 'history', name), recording: readJson(source, 'replays', name) };
  editJson(join(folder, 'save.json'), (save) => save.unfiled.push(past));
  await (await open(folder)).close();
  expect(readdirSync(join(folder, 'history'))).toContain(name);
  await expectEveryReplay(await open(folder), 2);
});

test('the built game plays a replay to its end, wherever it is copied', async () => {
  const source = join(FIXTURES, 'format-1/mid-battle');
  const [name] = readdirSync(join(source, 'replays'));
  const file = join(newFolder(), 'copy.json');
  cpSync(join(source, 'replays', name), file);
  const { result, floor } = readJson(source, 'history', name);
  const { stdout } = await grudgekeep(['replay', file, '--json', '--data-dir', newFolder()]);
  expect(JSON.parse(stdout)).toEqual({ result, floor, actions: readJson(file).actions.length });
});

test.each([
  ['in-shop', shipped],
  ['with-pack', withMighty],
])('a replay of %s can be exported', async (name, content) => {
  const folder = join(FIXTURES, 'format-1', name, 'replays');
  const dataDir = newFolder();
  const played = await readReplay(content, join(folder, readdirSync(folder)[0]), { dataDir });
  await exportReplay(content, played, join(dataDir, 'out.json'));
  expect((await readReplay(restarted(), join(dataDir, 'out.json'), { dataDir })).end).toEqual(played.end);
});

describe('a profile made with a pack', () => {
  test('opens with that pack, and from then on does without it', async () => {
    const folder = copyOf('format-1/with-pack');
    const first = await open(folder, withMighty);
    expect(first.snapshot().message).toBeNull();
    expect(first.snapshot().run.rules.tuning).toEqual({ ...firstRelease.tuning, energy: 4 });
    await expectEveryReplay(first, 1);
    await first.close();

    const second = await open(folder, restarted());
    // Pictures are lent by the content of the day, which differs between the two.
    const rulesIn = (session) =>
      JSON.stringify(entriesOf(session.snapshot().content), (field, value) =>
        /^(art|paint|largeArt|largePaint|poses)$/.test(field) ? undefined : value,
      );
    expect(rulesIn(second)).toBe(rulesIn(first));
    const before = second.achievements();
    playSteps(second);
    const changed = second.achievements().filter((it, index) => it.tally !== before[index].tally);
    expect(changed).toMatchObject([{ name: 'Six Down', unlocked: true }]);
    expect((await second.history()).map(({ packs }) => packs)).toEqual([['mighty-pack'], ['mighty-pack']]);
    await expectEveryReplay(second, 2);
  });

  test('opens without it, and has its run back once the pack is', async () => {
    const folder = copyOf('format-1/with-pack');
    const { run, compendium } = readJson(folder, 'save.json');
    const first = await open(folder, restarted());
    expect(first.snapshot()).toMatchObject({ run: null, compendium, message: expect.stringContaining('--content') });
    expect((await first.openReplay((await first.history())[0].id)).problem).toContain('--content');
    await first.close();
    const { encounter, deck } = run.state;
    expect((await open(folder, withMighty)).snapshot().run).toMatchObject({
      encounter: withTallyListed(encounter),
      deck,
    });
  });

  test('goes on under another pack that has all it needs, and says so', async () => {
    const { message, run, content } = (await open(copyOf('format-1/with-pack'), withSmallPack)).snapshot();
    expect(message).toContain('It goes on under pack.');
    expect(run.rules.tuning.energy).toBe(3);
    expect(content.packs.changingRules).toEqual(['pack']);
  });

  test('is recorded from there on, since its past moves cannot be played under that pack', async () => {
    const folder = copyOf('format-1/with-pack');
    const { id, recording } = readJson(folder, 'save.json').run;
    const session = await open(folder, withSmallPack);
    playSteps(session);
    const { replay, end } = await session.openReplay(id);
    expect([replay.moments[0].at, end.result]).toEqual([
      recording.actions.length + 1,
      (await session.history())[0].result,
    ]);
  });

  test('is set aside under one that lacks a card of its draw pile', async () => {
    const folder = copyOf('format-1/with-pack');
    editJson(join(folder, 'save.json'), ({ run }) => Object.assign(run.state.encounter.draw[0], { id: 'gone' }));
    expect((await open(folder, withSmallPack)).snapshot()).toMatchObject({
      run: null,
      message: expect.stringContaining('set aside'),
    });
  });
});

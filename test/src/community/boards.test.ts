import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { createBot, legalActions, viewOf } from '../../../engine/index.ts';
import { moderate } from '../../../src/commands/moderate.ts';
import {
  Boards,
  DAYS_OF_DAILIES,
  openEntries,
  PLACES_ON_A_BOARD,
  recentDailies,
} from '../../../src/community/boards.ts';
import { tagOf } from '../../../src/community/members.ts';
import { rulesOf } from '../../../src/saves/rules.ts';
import { communityForTest, die, drift, identityOf, PATIENTLY, setClock } from '../../support/community.ts';
import { contentWith, shipped } from '../../support/game.ts';
import { CLI, temporaryFolder } from '../../support/terminal-process.ts';
import { playSteps } from '../saves/play.ts';

beforeEach(() => setClock('2030-05-06T12:00:00Z'));
const TODAY = 'daily-2030-05-06';

/** One visit, in which each of these runs is played to a death. */
async function playRuns(server, key, ...setups) {
  const player = await server.visit(key);
  for (const setup of setups) {
    player.session.startRun(setup);
    die(player.session);
  }
  const records = (await player.session.history()).toReversed();
  await player.leave();
  return records;
}

const boardOf = async (server, daily) => (await server.visit()).community.board(daily);
const runsOn = async (server, daily) => (await boardOf(server, daily)).map(({ record }) => record);

describe('the board of all time', () => {
  it("holds a key's best run, with a replay that is that run", async () => {
    const server = await communityForTest();
    await playRuns(server, 'ada', {});
    const { session, leave } = await server.visit('ada');
    const bot = createBot(shipped, 'greedy', 'best');
    session.startRun({});
    for (
      let { run } = session.snapshot();
      !run.ending && viewOf(shipped, run).floor < 3;
      { run } = session.snapshot()
    ) {
      session.act(bot(viewOf(shipped, run), legalActions(shipped, run)));
    }
    die(session);
    await leave();
    const records = await playRuns(server, 'ada', {});
    const [best] = records.toSorted((one, other) => other.score.total - one.score.total);
    expect(best.score.total).toBeGreaterThan(0);
    const { community } = await server.visit('ada');
    const [entry, ...others] = community.board(null);
    expect([entry, others]).toMatchObject([
      { name: community.snapshot().name, isOwn: true, score: best.score.total, record: best },
      [],
    ]);
    expect(await community.openReplay(entry.id)).toMatchObject({
      replay: { setup: { seed: best.seed } },
      end: { result: 'defeat', floor: best.floor },
    });
    expect(readdirSync(join(server.communityDir, 'replays'))).toEqual([`${entry.id}.json`]);
  });

  it("leaves out guests, abandoned, seeded, practice and demo runs, and another day's daily", async () => {
    const server = await communityForTest();
    await playRuns(server, undefined, {}, { seed: TODAY });
    await playRuns(server, 'ada', { seed: 'mine' }, { fight: ['warden'] }, { seed: 'daily-2030-05-05' });
    const { session, leave } = await server.visit('bo');
    session.startRun({ mode: 'demo' });
    playSteps(session, 2000);
    expect(session.snapshot().run.ending.outcome).toBe('victory');
    session.startRun({});
    session.startRun({ seed: TODAY, hp: 1 });
    die(session);
    await leave();
    expect(await moderate(server)).not.toMatch(/daily|All time \([^0]/);
  });

  it('leaves out a run that began elsewhere, or while the boards were off', async () => {
    const before = await communityForTest({ boards: false });
    await playRuns(before, 'ada', {}, { seed: TODAY });
    (await before.visit('bo')).session.startRun({});
    const server = await before.restart({ boards: true });
    const { session, leave } = await server.visit('bo');
    die(session);
    await leave();
    await playRuns(server, 'ada', { seed: TODAY });
    expect([await runsOn(server, null), await runsOn(server, TODAY)]).toEqual([[], []]);
  });
});

describe('the daily board', () => {
  it('holds the first attempt alone, though it spans a restart', async () => {
    const before = await communityForTest();
    (await before.visit('ada')).session.startRun({ seed: TODAY });
    const server = await before.restart();
    const { session, leave } = await server.visit('ada');
    die(session);
    await leave();
    const [first] = await playRuns(server, 'ada', { seed: TODAY });
    expect([await runsOn(server, TODAY), await runsOn(server, null)]).toEqual([[first], []]);
  });

  it('counts an attempt that is abandoned', async () => {
    const server = await communityForTest();
    (await server.visit('ada')).session.startRun({ seed: TODAY });
    const after = await server.restart();
    await playRuns(after, 'ada', { seed: TODAY });
    expect(await runsOn(after, TODAY)).toMatchObject([{ result: 'abandoned' }]);
  });

  it.each([
    ['its save', ({ playersDir }) => join(playersDir, identityOf('ada')), []],
    ["the server's record of it", ({ communityDir }) => join(communityDir, 'members'), [{ result: 'abandoned' }]],
  ])('gives no second attempt to a key that loses %s', async (_what, pathOf, ranked) => {
    const before = await communityForTest();
    (await before.visit('ada')).session.startRun({ seed: TODAY });
    await before.close();
    for (const name of readdirSync(pathOf(before))) rmSync(join(pathOf(before), name));
    const server = await before.restart();
    await playRuns(server, 'ada', { seed: TODAY });
    expect(await runsOn(server, TODAY)).toMatchObject(ranked);
  });

  it('ranks an attempt begun after midnight by one who came before it', async () => {
    const server = await communityForTest();
    setClock('2030-05-06T23:59:00Z');
    const early = await server.visit('ada');
    setClock('2030-05-07T00:01:00Z');
    for (const { session, leave } of [early, await server.visit('bo')]) {
      for (const seed of [TODAY, 'daily-2030-05-07']) {
        session.startRun({ seed });
        die(session);
      }
      await leave();
    }
    expect(await boardOf(server, TODAY)).toMatchObject([{ name: early.community.snapshot().name }]);
    expect(await boardOf(server, 'daily-2030-05-07')).toHaveLength(2);
  });

  it('keeps its replays from a guest until the day is over', async () => {
    const server = await communityForTest();
    await playRuns(server, 'ada', { seed: TODAY });
    const { community } = await server.visit();
    const [{ id }] = community.board(TODAY);
    community.forfeit(TODAY);
    expect(await community.openReplay(id)).toHaveProperty('problem');
    setClock('2030-05-07T00:00:00Z');
    expect(await community.openReplay(id)).toHaveProperty('replay');
  });

  it.each(['before', 'during'])('shows a replay %s an attempt only at the price of that attempt', async (when) => {
    const before = await communityForTest();
    const played = await playRuns(before, 'ada', { seed: TODAY });
    const { community, session } = await before.visit('bo');
    if (when === 'during') session.startRun({ seed: TODAY });
    const [{ id }] = community.board(TODAY);
    expect(await community.openReplay(id)).toEqual({ problem: expect.stringContaining('your own attempt') });
    community.forfeit(TODAY);
    expect(await community.openReplay(id)).toHaveProperty('replay');

    const server = await before.restart();
    await playRuns(server, 'bo', { seed: TODAY });
    expect(await runsOn(server, TODAY)).toEqual(played);
  });
});

describe('an entry', () => {
  it("outlives the player's folder and a change of content", async () => {
    const before = await communityForTest();
    await playRuns(before, 'ada', {});
    const [{ id, name }] = await boardOf(before, null);
    await before.close();
    rmSync(before.playersDir, { recursive: true });

    const content = contentWith({ cards: [{ id: 'novelty', name: 'Novelty', type: 'SKILL', cost: 0, effects: [] }] });
    const { community } = await (await before.restart({ content })).visit();
    expect(community.board(null)).toMatchObject([{ name }]);
    expect((await community.openReplay(id)).rules.id).toBe(rulesOf(shipped).id);
  });

  it('is removed by the host while the server runs, with its replay, and gives no second attempt', async () => {
    const server = await communityForTest();
    await playRuns(server, 'ada', { seed: TODAY });
    const [{ id, name, score }] = await boardOf(server, TODAY);
    expect(await moderate(server)).toMatch(new RegExp(`${TODAY} \\(1\\)\\n  ${id} +${score}  ${name}`));
    await moderate({ ...server, removeEntry: [id] });
    await expect.poll(() => readdirSync(join(server.communityDir, 'removals')), PATIENTLY).toEqual([]);
    await playRuns(server, 'ada', { seed: TODAY });
    expect(['entries', 'replays'].flatMap((folder) => readdirSync(join(server.communityDir, folder)))).toEqual([]);
    expect(await runsOn(server, TODAY)).toEqual([]);
  });
});

it('removes every entry and name that one command gives', async () => {
  const before = await communityForTest();
  for (const key of ['ada', 'bo', 'cy']) await playRuns(before, key, {});
  const [first, second, third] = await boardOf(before, null);
  await before.close();
  const flags = [
    '--remove-entry',
    first.id,
    '--remove-name',
    'Rude',
    '--remove-entry',
    second.id,
    '--remove-name',
    'Ruder',
  ];
  execFileSync(process.execPath, [CLI, 'moderate', '--data-dir', before.dataDir, ...flags]);
  const { community } = await (await before.restart()).visit();
  expect(community.board(null)).toEqual([third]);
  for (const name of ['Rude', 'Ruder']) expect(community.rename(name)).toContain('does not allow');
});

it('keeps the best hundred of each board, the earlier of equals first, and a week of dailies', async () => {
  const folder = temporaryFolder();
  const entries = await openEntries(folder, () => {});
  // Only what is left after tidying need reach the disk.
  vi.spyOn(entries, 'flush').mockResolvedValue(true);
  onTestFinished(() => entries.close());
  const boards = new Boards(entries, folder, shipped, folder);
  const entryOf = (tag, total, daily = null, endedAt = '2030-05-06T01:00:00.000Z') => ({
    tag,
    daily,
    record: { score: { total }, endedAt },
  });
  for (let place = 0; place <= PLACES_ON_A_BOARD; place++) entries.set(`${place}`, entryOf(`${place}`, place));
  entries.set('earlier', entryOf('earlier', 50, null, '2030-05-05T01:00:00.000Z'));
  entries.set('week', entryOf('1', 1, recentDailies()[DAYS_OF_DAILIES - 1]));
  entries.set('stale', entryOf('1', 1, 'daily-2030-04-29'));
  await boards.tidy();

  const ids = boards.board(null).map(([id]) => id);
  expect([ids.length, ids[0], ids.at(-1), ids.indexOf('50') - ids.indexOf('earlier')]).toEqual([100, '100', '2', 1]);
  expect(
    entries
      .entries()
      .map(([id]) => id)
      .filter((id) => !ids.includes(id)),
  ).toEqual(['week']);
  const candidates = [entryOf('new', 2), entryOf('new', 3), entryOf('60', 59), entryOf('60', 61)];
  expect(candidates.map((it) => boards.hasPlaceFor(it))).toEqual([false, true, false, true]);
});

describe('damage', () => {
  const everyFile = (folder) =>
    readdirSync(folder, { recursive: true })
      .filter((name) => name.endsWith('.json'))
      .map((name) => join(folder, name));

  it.each([
    [
      'every file is cut short',
      ({ communityDir }) => everyFile(communityDir).map((path) => writeFileSync(path, '{"format":2,"ta')),
    ],
    [
      'every file is of the wrong shape',
      ({ communityDir }) => everyFile(communityDir).map((path) => writeFileSync(path, '{"format":2}')),
    ],
    [
      'a file is where the folder should be',
      ({ communityDir }) => {
        rmSync(communityDir, { recursive: true });
        writeFileSync(communityDir, '');
      },
    ],
  ])('costs no save and stops no play, when %s', async (_fault, spoil) => {
    const before = await communityForTest();
    await playRuns(before, 'ada', {});
    const player = await before.visit('ada');
    player.session.startRun({});
    drift(player.session);
    await before.close();
    spoil(before);

    const server = await before.restart();
    const { session, community, leave } = await server.visit('ada');
    expect(session.snapshot()).toMatchObject({
      message: null,
      run: JSON.parse(JSON.stringify(player.session.snapshot().run)),
    });
    expect([community.board(null), community.rename('Ada')]).toEqual([[], null]);
    await leave();
    expect(await playRuns(server, 'ada', {})).toHaveLength(3);
    expect(server.log.join('\n')).toMatch(/is damaged|a file is in the way/);
  });

  it('to one entry or one replay spares the others', async () => {
    const before = await communityForTest();
    for (const key of ['ada', 'bo', 'cy']) await playRuns(before, key, {});
    const [lost, unplayable, whole] = await boardOf(before, null);
    await before.close();
    writeFileSync(join(before.communityDir, 'entries', `${lost.id}.json`), '');
    writeFileSync(join(before.communityDir, 'replays', `${unplayable.id}.json`), '');

    const { community } = await (await before.restart()).visit();
    expect(community.board(null)).toEqual([unplayable, whole]);
    expect(await community.openReplay(unplayable.id)).toEqual({ problem: expect.stringContaining('damaged') });
    expect(await community.openReplay(whole.id)).toHaveProperty('replay');
  });

  it('that keeps a record from being written is outlasted', async () => {
    const server = await communityForTest();
    const obstacle = join(server.communityDir, 'members', `${tagOf(identityOf('ada'))}.json`);
    mkdirSync(obstacle, { recursive: true });
    (await server.visit('ada')).community.rename('Ada');
    await expect.poll(() => server.log.join(), PATIENTLY).toContain('cannot be written');
    rmSync(obstacle, { recursive: true });
    expect((await (await server.restart()).visit('ada')).community.snapshot().name).toBe('Ada');
  });
});

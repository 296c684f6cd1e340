import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, describe, expect, it } from 'vitest';
import { tagOf } from '../../../src/community/members.ts';
import { communityForTest, die, identityOf, PATIENTLY, setClock } from '../../support/community.ts';
import { contentWith, shipped } from '../../support/game.ts';
import { temporaryFolder } from '../../support/terminal-process.ts';

beforeEach(() => setClock('2030-05-06T12:00:00Z'));
const TODAY = 'daily-2030-05-06';

const placingOf = ({ community }) => community.snapshot().placing;
const saveOf = ({ playersDir }, key) => join(playersDir, identityOf(key), 'save.json');
const filesIn = ({ communityDir }, folder) => readdirSync(join(communityDir, folder));

/** A server that has the first save to be written from now on, and nothing else, as if the last was killed then. */
async function killedAtNextSave(server, { session }) {
  const dataDir = temporaryFolder();
  await session.flush();
  const copy = { playersDir: join(dataDir, 'server/players') };
  cpSync(saveOf(server, 'ada'), saveOf(copy, 'ada'));
  return communityForTest({ dataDir });
}

describe('a save alone', () => {
  it.each([
    [{}, null],
    [{ seed: TODAY }, TODAY],
  ])('says that a run begun as %j is ranked', async (setup, daily) => {
    const before = await communityForTest();
    const player = await before.visit('ada');
    player.session.startRun(setup);
    const again = await (await killedAtNextSave(before, player)).visit('ada');
    expect(again.community.snapshot().isRanked).toBe(true);
    die(again.session);
    await again.leave();
    expect(again.community.board(daily)).toMatchObject([{ isOwn: true, name: again.community.snapshot().name }]);
  });

  it('gives a run that has just ended its entry, and its killer to the other players', async () => {
    const before = await communityForTest();
    const player = await before.visit('ada');
    player.session.startRun({});
    die(player.session);
    const server = await killedAtNextSave(before, player);
    await (await server.visit('ada')).leave();
    expect(['entries', 'rivals', 'members'].map((folder) => filesIn(server, folder).length)).toEqual([1, 1, 1]);
    expect(JSON.parse(readFileSync(saveOf(server, 'ada'), 'utf8')).hostNotes.errands).toEqual([]);
  });

  it('says that a daily was given up', async () => {
    const before = await communityForTest();
    const player = await before.visit('ada');
    player.community.forfeit(TODAY);
    const again = await (await killedAtNextSave(before, player)).visit('ada');
    again.session.startRun({ seed: TODAY });
    expect(placingOf(again)).toContain('given up');
  });
});

describe('a disk that fails', () => {
  it.each(['entries', 'rivals'])('to write %s only delays them, across a restart', async (folder) => {
    const before = await communityForTest();
    writeFileSync(join(before.communityDir, folder), '');
    const { session } = await before.visit('ada');
    session.startRun({});
    die(session);
    await before.close();
    rmSync(join(before.communityDir, folder));
    const server = await before.restart();
    await (await server.visit('ada')).leave();
    expect(filesIn(server, folder)).toHaveLength(1);
  });

  it('to save a run keeps it off the board until it is saved', async () => {
    const server = await communityForTest();
    const player = await server.visit('ada');
    mkdirSync(saveOf(server, 'ada'));
    player.session.startRun({});
    die(player.session);
    await expect.poll(() => player.session.snapshot().notice, PATIENTLY).toContain('Not saving');
    expect(placingOf(player)).toBe('On its way to the board of all time.');
    rmSync(saveOf(server, 'ada'), { recursive: true });
    await expect.poll(() => placingOf(player), PATIENTLY).toBe('Number 1 of 1 on the board of all time.');
  });
});

describe('a player is told', () => {
  const standard = shipped.modes.get('standard');

  it.each([
    ['ada', {}, {}, 'Ranked, for the board of all time.'],
    ['ada', {}, { seed: TODAY }, "Ranked, for the daily's board."],
    [undefined, {}, {}, 'Not ranked: only saved runs go on the boards.'],
    ['ada', { boards: false }, {}, null],
    [
      'ada',
      { content: contentWith({ modes: [{ ...standard, seed: 'fixed' }] }) },
      {},
      "Not ranked: this server's pack fixes the seed.",
    ],
  ])('whether a run is ranked, and why not (%#)', async (key, options, setup, placing) => {
    const player = await (await communityForTest(options)).visit(key);
    player.session.startRun(setup);
    expect(placingOf(player)).toBe(placing);
  });

  it('that an earlier run still leads', async () => {
    const server = await communityForTest();
    const player = await server.visit('ada');
    const told = [];
    while (!told.at(-1)?.startsWith('Still')) {
      player.session.startRun({});
      die(player.session);
      await expect.poll(() => placingOf(player), PATIENTLY).not.toContain('On its way');
      told.push(placingOf(player));
    }
    expect(new Set(told)).toEqual(
      new Set(['Number 1 of 1 on the board of all time.', 'Still number 1 of 1 on the board of all time.']),
    );
  });

  it("that a first daily under the server's pack counts, and that a second is practice", async () => {
    const content = { ...shipped, packs: { ...shipped.packs, changingRules: ['house-rules'] } };
    const player = await (await communityForTest({ content })).visit('ada');
    const rankings = [1, 2].map(() => {
      player.session.startRun({ seed: TODAY });
      die(player.session);
      return player.session.snapshot().ranking;
    });
    expect(rankings).toEqual(['daily', 'practice']);
    expect(placingOf(player)).toContain('only a first attempt');
    expect((await player.session.history()).map(({ daily }) => daily.isPractice)).toEqual([true, false]);
  });
});

describe("a format 2 server's folder", () => {
  function copyOfSample() {
    setClock('2026-12-31T20:00:00Z');
    const dataDir = temporaryFolder();
    cpSync('test/src/saves/fixtures/format-2/host', dataDir, { recursive: true });
    return dataDir;
  }
  const identities = readdirSync('test/src/saves/fixtures/format-2/host/server/players');

  it('opens with its names, boards, replays, shared rival and players', async () => {
    const server = await communityForTest({ dataDir: copyOfSample() });
    const players = [];
    for (const identity of identities) players.push(await server.visit({ identity }));
    expect(players.map(({ community }) => community.snapshot().name).sort()).toEqual([
      'Curt Stoat',
      'Hasty Vole',
      'Keen Shrike',
    ]);
    expect(players.map(({ session }) => session.snapshot().message)).toEqual([null, null, null]);
    const { community } = players.find((it) => !it.community.couldBeRankedIn('daily-2026-12-31'));
    const entries = community.boards().flatMap(community.board);
    expect(entries).toHaveLength(3);
    for (const { id } of entries) expect(await community.openReplay(id)).toHaveProperty('replay');
    expect([filesIn(server, 'rivals').length, server.log]).toEqual([1, []]);
  });

  it('ranks the runs that its members still note, once', async () => {
    const dataDir = copyOfSample();
    const folder = join(dataDir, 'server/community');
    const read = (...path) => JSON.parse(readFileSync(join(folder, ...path), 'utf8'));
    const lost = readdirSync(join(folder, 'entries')).map((name) => read('entries', name));
    for (const { tag, daily, record } of lost) {
      const member = read('members', `${tag}.json`);
      member.unranked.push({ run: record.id, daily });
      writeFileSync(join(folder, 'members', `${tag}.json`), JSON.stringify(member));
    }
    for (const name of ['entries', 'replays']) rmSync(join(folder, name), { recursive: true });

    const server = await communityForTest({ dataDir });
    for (const identity of identities) await (await server.visit({ identity })).leave();
    const { community } = await server.visit();
    const found = community.boards().flatMap(community.board);
    expect(found.map(({ record }) => record.id).sort()).toEqual(lost.map(({ record }) => record.id).sort());
    await server.close();
    expect(identities.flatMap((it) => read('members', `${tagOf(it)}.json`).unranked ?? [])).toEqual([]);
  });
});

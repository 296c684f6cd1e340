import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { exportReplay, readReplay } from '../../../src/commands/replay.ts';
import { FORMAT } from '../../../src/saves/format.ts';
import { communityForTest, setClock } from '../../support/community.ts';
import { shipped } from '../../support/game.ts';
import { copyOf, editJson, FIXTURES, newFolder, open, readJson, restarted, runOf } from './folders.ts';
import { playSteps } from './play.ts';

// Everything here was saved by release 0.2.0.
const FORMAT_2 = join(FIXTURES, 'format-2');

const withoutFormat = ({ format, ...fields }) => fields;
const filesIn = (...path) => readdirSync(join(...path)).map((name) => withoutFormat(readJson(...path, name)));

async function expectWhole({ replay, end }, { result, floor, deck }) {
  expect(end).toEqual({ result, floor });
  expect(replay.moments).toHaveLength(replay.actions.length + 1);
  expect(replay.moments.at(-1).state.deck).toHaveLength(deck.length);
}

test.each(['mid-battle', 'veteran'])(
  'the profile %s opens whole, plays on, and replays from the start',
  async (name) => {
    const folder = copyOf(`format-2/${name}`);
    const { run, ...progress } = withoutFormat(readJson(folder, 'save.json'));
    const { rulings, ...tuning } = run.state.rules.tuning;
    const state = { ...run.state, rules: { ...run.state.rules, tuning } };
    const session = await open(folder);
    expect(session.snapshot().message).toBeNull();
    expect(runOf(session)).toMatchObject(state);
    expect(await session.history()).toEqual(filesIn(folder, 'history').reverse());
    session.changeSettings({});
    await session.close();
    const { trail, ...recording } = run.recording;
    expect(readJson(folder, 'save.json')).toMatchObject({
      format: FORMAT,
      ...progress,
      run: { ...run, state, recording },
    });

    const resumed = await open(folder, restarted());
    playSteps(resumed);
    await resumed.close();
    const reopened = await open(folder, restarted());
    const records = await reopened.history();
    expect(records).toHaveLength(readdirSync(join(FORMAT_2, name, 'history')).length + 1);
    for (const record of records) await expectWhole(await reopened.openReplay(record.id), record);
    const { moments } = (await reopened.openReplay(run.id)).replay;
    expect(moments[run.recording.actions.length].state).toMatchObject({ ...state, dungeonMs: 0, totalMs: 0 });
  },
);

test("an old run is drawn with today's pictures, and played with its own numbers", async () => {
  const folder = copyOf('format-2/veteran');
  const [stored] = filesIn(folder, 'rules');
  const strike = { ...shipped.cards.get('strike'), cost: 9 };
  const guard = { ...shipped.cards.get('guard'), name: 'Not Guard' };
  const today = { ...shipped, cards: new Map([...shipped.cards, ['strike', strike], ['guard', guard]]) };
  const { cards, enemies } = (await open(folder, today)).snapshot().content;
  const storedCard = (id) => stored.content.cards.find((card) => card.id === id);
  expect(cards.get('strike')).toEqual({ ...storedCard('strike'), art: strike.art, paint: strike.paint });
  expect(cards.get('guard')).toEqual(storedCard('guard'));
  expect(enemies.get('rattlejack').paint).toEqual(shipped.enemies.get('rattlejack').paint);
});

test("a server's names, boards, replays and shared rivals open whole", async () => {
  setClock('2026-12-31T20:00:00Z');
  const dataDir = copyOf('format-2/host');
  const folder = join(dataDir, 'server/community');
  const [entries, members] = [filesIn(folder, 'entries'), filesIn(folder, 'members')];
  const [{ rival }] = filesIn(folder, 'rivals');
  const server = await communityForTest({ dataDir });
  const { community, session } = await server.visit('a newcomer');
  community.forfeit('daily-2026-12-31');
  const placed = [null, 'daily-2026-12-31'].flatMap((daily) => community.board(daily));
  expect(placed.map(({ name }) => name).sort()).toEqual(members.map(({ generated }) => generated).sort());
  for (const { record } of entries) {
    const entry = placed.find((it) => it.record.id === record.id);
    expect(entry.record).toEqual(record);
    await expectWhole(await community.openReplay(entry.id), record);
  }
  const lent = Array.from({ length: 100 }, () => session.host.lendRival([])).find(Boolean);
  expect(lent).toMatchObject({ name: rival.name, epithet: rival.epithet, death: rival.death });
  expect(server.log.filter((line) => /damaged|cannot/i.test(line))).toEqual([]);
});

test.each(['with-content', 'first-release'])('the export %s opens, and exports again as a recording', async (name) => {
  const dataDir = newFolder();
  const played = await readReplay(restarted(), join(FORMAT_2, 'exports', `${name}.json`), { dataDir });
  await exportReplay(shipped, played, join(dataDir, 'again.json'));
  expect(readJson(dataDir, 'again.json')).toMatchObject({ format: FORMAT, steps: [] });
  const again = await readReplay(restarted(), join(dataDir, 'again.json'), { dataDir });
  expect(again.replay.moments).toHaveLength(played.replay.actions.length + 1);
  expect(JSON.stringify(again.replay.moments)).toBe(JSON.stringify(played.replay.moments));
});

test.each([
  ['whose actions give another game', (file) => Object.assign(file.setup, { hp: 900 })],
  ['with an illegal action', (file) => file.actions.unshift({ type: 'rest' })],
  ['with an unknown enemy', (file) => Object.assign(file.setup, { fight: ['nobody'] })],
])('a replay %s is refused', async (_, edit) => {
  const folder = join(copyOf('format-2/mid-battle'), 'replays');
  const file = join(folder, readdirSync(folder)[0]);
  editJson(file, edit);
  await expect(readReplay(shipped, file, { dataDir: newFolder() })).rejects.toThrow(/nothing to show/);
});

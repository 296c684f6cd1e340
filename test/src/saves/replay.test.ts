import { cpSync, readdirSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { brotliCompressSync, constants } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { exportReplay, readReplay } from '../../../src/commands/replay.ts';
import { loadContent } from '../../../src/content/load.ts';
import { linesOf, packSteps } from '../../../src/saves/packed-steps.ts';
import { UserError } from '../../../src/system/user-error.ts';
import { shipped } from '../../support/game.ts';
import { grudgekeep } from '../cli/command.ts';
import { editJson, FIXTURES, newFolder, open, read, readJson, restarted, savedRun } from './folders.ts';
import { playSteps } from './play.ts';

const modded = loadContent(join(FIXTURES, 'mighty-pack'));

const readReplayFile = async (content, file, dataDir = newFolder()) =>
  (await readReplay(content, file, { dataDir })).replay;

/** A run that was saved, continued with no pack, had a play undone, and ended. */
async function finishedRun(begunWith = shipped) {
  const { folder } = await savedRun(begunWith, { hp: 20, fight: ['warden'], deck: ['guard', 'guard', 'crack'] });
  const session = await open(folder);
  while (!session.snapshot().canUndo) playSteps(session, 1);
  session.undo();
  playSteps(session);
  await session.close();
  const [name] = readdirSync(join(folder, 'replays'));
  return { session, folder, file: join(folder, 'replays', name) };
}

test('a replay, from its file or from the history, is the run that was played, under its own rules', async () => {
  const { session, file } = await finishedRun(modded);
  const replay = await readReplayFile(restarted(), file);
  const [{ id }] = await session.history();
  expect((await session.openReplay(id)).replay).toEqual(replay);

  expect(replay.moments.at(-1).state).toEqual(session.snapshot().run);
});

test("a replay finds its rules in a server's folder or by --data-dir, and says when it cannot", async () => {
  const { folder, file } = await finishedRun(modded);
  const server = newFolder();
  const copy = join(server, 'players/someone/replays/run.json');
  cpSync(file, copy);
  await expect(readReplayFile(restarted(), copy)).rejects.toThrow(/rules .* are not here/);
  expect((await readReplayFile(restarted(), copy, folder)).content.tuning.energy).toBe(4);
  cpSync(join(folder, 'rules'), join(server, 'rules'), { recursive: true });
  expect((await readReplayFile(restarted(), copy)).content.tuning.energy).toBe(4);
});

describe('an exported replay', () => {
  test('opens with no pack and no terminal, and is never written over', async () => {
    const { session, folder, file } = await finishedRun(modded);
    const [{ result, floor }] = await session.history();
    const elsewhere = newFolder();
    const out = join(elsewhere, 'run.json');
    const exporting = ['export', basename(file, '.json'), out, '--data-dir', folder];
    expect(await grudgekeep(exporting)).toMatchObject({ status: 0, stderr: '' });
    expect(await grudgekeep(exporting)).toMatchObject({ status: 1, stderr: expect.stringContaining('already exists') });

    const { stdout } = await grudgekeep(['replay', out, '--json', '--data-dir', elsewhere]);
    expect(JSON.parse(stdout)).toEqual({ result, floor, actions: readJson(file).actions.length });
    expect(readdirSync(elsewhere)).toEqual(['run.json']);
  });

  async function exported() {
    const { file } = await finishedRun(modded);
    const out = join(newFolder(), 'run.json');
    await exportReplay(shipped, await readReplay(shipped, file, { dataDir: newFolder() }), out);
    return { file, out };
  }

  test('has its content checked like a pack', async () => {
    const { out } = await exported();
    const sound = read(out);
    const without = (kind, id) => (content) =>
      Object.assign(content, { [kind]: content[kind].filter((it) => it.id !== id) });
    for (const [edit, message] of [
      [({ cards }) => Object.assign(cards[0], { name: 'a\u001b[2J' }), /control characters/],
      [without('cards', 'strike'), /no card "strike"/],
      [without('tuning', 'tuning'), /needs its tuning/],
      [(content) => Object.assign(content, { cards: Array(5001).fill({}) }), /limit of 5000 entries/],
      [(content) => Object.assign(content, { cards: 7 }), /list of entries/],
    ]) {
      writeFileSync(out, sound);
      editJson(out, ({ content }) => edit(content));
      await expect(readReplayFile(shipped, out)).rejects.toThrow(message);
    }
    writeFileSync(out, sound.replace('"cards":[{', `"cards":[${'['.repeat(1e5)}${']'.repeat(1e5)},{`));
    await expect(readReplayFile(shipped, out)).rejects.toThrow(/nested past the limit/);
  });

  test('cannot pass its content off as the rules that it names', async () => {
    const { file, out } = await exported();
    editJson(out, ({ content }) => Object.assign(content.dungeons[0], { motto: 'Forged' }));
    const game = restarted();
    const mottoIn = async (path) => [...(await readReplayFile(game, path)).content.dungeons.values()][0].motto;
    expect(await mottoIn(out)).toBe('Forged');
    expect(await mottoIn(file)).toBe([...shipped.dungeons.values()][0].motto);
  });
});

const packed = (text) =>
  brotliCompressSync(text, { params: { [constants.BROTLI_PARAM_QUALITY]: 1 } }).toString('base64');

const editingSteps = (edit) => (file) => {
  const steps = linesOf(file).map((line) => JSON.parse(line));
  edit(steps);
  Object.assign(file, { packedSteps: [packSteps(steps)], steps: [] });
};

test("a recording's text stays text", async () => {
  const { file } = await finishedRun();
  const forge = ([first]) => {
    first.state.encounter.enemies[0].title = { name: 'a\u001b[2Jb', epithet: '\u202ec' };
    first.events.push({ type: 'enemyActed', enemy: 1, move: 'x', name: 'd\u0007e' });
  };
  editJson(file, editingSteps(forge));
  const [{ state, events }] = (await readReplayFile(shipped, file)).moments;
  expect([state.encounter.enemies[0].title, events.at(-1).name]).toEqual([{ name: 'a[2Jb', epithet: 'c' }, 'de']);
});

test.each(['win.gif', 'WIN.MP4', 'win.png'])('export writes no %s, and says what to do instead', async (name) => {
  const [{ file }, folder] = [await finishedRun(), newFolder()];
  const played = await readReplay(shipped, file, { dataDir: folder });
  await expect(exportReplay(shipped, played, join(folder, name))).rejects.toThrow(/Nothing was written.*agg run.cast/);
  expect(readdirSync(folder)).toEqual([]);
});

test("a board's entry, given as a replay, says where its replay is", async () => {
  const community = join(FIXTURES, 'format-2/host/server/community');
  const [name] = readdirSync(join(community, 'entries'));
  await expect(readReplayFile(shipped, join(community, 'entries', name))).rejects.toThrow(
    /same name, in the "replays"/,
  );
  expect((await readReplayFile(shipped, join(community, 'replays', name))).actions.length).toBeGreaterThan(0);
});

test.each([
  ['whose recording is not Brotli', (file) => Object.assign(file, { packedSteps: ['AAAA'] }), /damaged/],
  ['with no recording', (file) => Object.assign(file, { packedSteps: [] }), /nothing to show/],
  ['with an impossible state', editingSteps(([first]) => Object.assign(first.state, { hp: 'all' })), /damaged/],
  [
    'with an unknown card',
    editingSteps(([{ state }]) => Object.assign(state.encounter.hand[0], { id: 'x' })),
    /damaged/,
  ],
  ['with an unknown event', editingSteps(([first]) => first.events.push({ type: 'won' })), /damaged/],
  ['with more steps than actions', editingSteps((steps) => steps.push({ events: [] })), /damaged/],
  ['with steps from a newer version', editingSteps(([first]) => first.format++), /newer version/],
  [
    'that unpacks past the limit',
    (file) => Object.assign(file, { packedSteps: [packed(' '.repeat(65 * 2 ** 20))] }),
    /at most 64 MB/,
  ],
  [
    'whose batches together do',
    (file) => Object.assign(file, { packedSteps: Array(999).fill(packed(' '.repeat(2 ** 20))) }),
    /at most 64 MB/,
  ],
  ['of endless empty lines', (file) => Object.assign(file, { packedSteps: [packed('\n'.repeat(2 ** 24))] }), /damaged/],
  ['from a newer version', (file) => file.format++, /newer version/],
  ['with a malformed action', (file) => file.actions.push({ type: 'win' }), /not a replay/],
  ['with an endless seed', (file) => Object.assign(file.setup, { seed: 'x'.repeat(1001) }), /at most 1000/],
  ['that is too large', (file) => Object.assign(file, { padding: 'x'.repeat(9e6) }), /at most 8 MB/],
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

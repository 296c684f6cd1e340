import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { readReplay } from '../../../src/commands/replay.ts';
import { openEntries } from '../../../src/community/boards.ts';
import { openMembers } from '../../../src/community/members.ts';
import { openKillers } from '../../../src/community/shared-rivals.ts';
import { shipped } from '../../support/game.ts';
import { copyOf, FIXTURES, newFolder, open } from './folders.ts';

// A migration that marks all that passes through it, as the next format's would change it.
vi.mock('../../../src/saves/migrations/format-2.ts', async (original) => {
  const real = await original();
  const marking = {
    state: (old) => ({ ...old, gold: 777 }),
    event: (old) => (old.type === 'turnStarted' ? { ...old, energy: 777 } : old),
    record: (old) => ({ ...old, floor: 777 }),
    member: (old) => ({ ...old, generated: 'Marked Moth' }),
    sharedRival: (old) => ({ ...old, rival: { ...old.rival, name: 'Marked' } }),
  };
  return { ...real, FROM_FORMAT_2: { ...real.FROM_FORMAT_2, ...marking } };
});

test('recorded states and events pass through the migrations that a save does', async () => {
  const folder = copyOf('format-2/mid-battle');
  expect((await open(folder)).snapshot().run.gold).toBe(777);
  const file = join(folder, 'replays', readdirSync(join(folder, 'replays'))[0]);
  const { moments } = (await readReplay(shipped, file, { dataDir: newFolder() })).replay;
  const turns = moments.flatMap(({ events }) => events.filter(({ type }) => type === 'turnStarted'));
  expect(new Set([...moments.map(({ state }) => state.gold), ...turns.map(({ energy }) => energy)])).toEqual(
    new Set([777]),
  );
});

test.each([
  ['entries', openEntries, { record: { floor: 777 } }],
  ['members', openMembers, { generated: 'Marked Moth' }],
  ['rivals', openKillers, { rival: { name: 'Marked' } }],
])("a server's %s pass through the migrations", async (_, openRecords, marked) => {
  const records = await openRecords(join(FIXTURES, 'format-2/host/server/community'), () => {});
  expect(records.entries()[0][1]).toMatchObject(marked);
});

import { once } from 'node:events';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { openSavedSession } from '../../../src/session/index.ts';
import { generateKey, identityOf, readKey } from '../../../src/ssh/keys.ts';
import { die } from '../../support/community.ts';
import { shipped } from '../../support/game.ts';
import { serveForTest } from '../../support/ssh.tsx';
import { logIn } from '../../support/ssh-client.ts';

const [owner, stranger] = [generateKey(), generateKey()];

async function serverWithRun() {
  const server = await serveForTest();
  const folder = join(server.playersDir, identityOf(readKey(owner)));
  const session = await openSavedSession(shipped, folder, { rulesDir: join(server.playersDir, '../rules') });
  session.startRun({ seed: 'homeward', eased: true, hp: 1 });
  die(session);
  const [{ id }] = await session.history();
  await session.close();

  async function run(command, privateKey) {
    const client = await logIn(server.port, { privateKey });
    const channel = await new Promise((resolve) => client.exec(command, (_, it) => resolve(it)));
    const heard = { out: '', error: '' };
    channel.setEncoding('utf8').on('data', (text) => (heard.out += text));
    channel.stderr.on('data', (text) => (heard.error += text));
    const [status] = await once(channel, 'close');
    return { status, ...heard };
  }
  return { id, run };
}

describe('export over SSH', () => {
  it("sends a key's own run, one at a time", { timeout: 300_000 }, async () => {
    const { id, run } = await serverWithRun();
    const both = await Promise.all([run('export last.cast --room 1', owner), run(`export ${id}.cast`, owner)]);
    const [sent, refused] = both.toSorted((a, b) => a.status - b.status);
    expect(sent).toMatchObject({ status: 0, error: '' });
    const [header, ...events] = sent.out.trimEnd().split('\n').map(JSON.parse);
    expect(header).toMatchObject({ version: 2, title: expect.stringContaining('homeward') });
    expect(events.at(-1)[2]).toContain('\x1b[?25h');
    expect(refused).toMatchObject({ status: 1, out: '', error: expect.stringContaining('under way') });
  });

  it('refuses anything else on standard error, and sends nothing', async () => {
    const { id, run } = await serverWithRun();
    for (const [command, key, why] of [
      [`export ${id}.cast`, stranger, 'no finished run'],
      ['export last.cast', undefined, 'with an SSH key'],
      ['export yesterday.cast', owner, `Its latest are ${id}.`],
      ['export last.gif', owner, 'agg run.cast run.gif'],
      ['export last.cast --room 0', owner, "a room's number"],
      ['export ../last.cast', owner, 'The only command'],
      ['echo hello', owner, 'The only command'],
    ]) {
      expect(await run(command, key)).toEqual({ status: 1, out: '', error: expect.stringContaining(why) });
    }
  });
});

import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join as joinPath } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { App } from '../../../components/app.tsx';
import { viewOf } from '../../../engine/index.ts';
import { openSavedSession } from '../../../src/session/index.ts';
import { fingerprintOf, generateKey, identityOf, readKey } from '../../../src/ssh/keys.ts';
import { driftUntil } from '../../support/community.ts';
import { shipped } from '../../support/game.ts';
import { serveForTest } from '../../support/ssh.tsx';
import { join } from '../../support/ssh-client.ts';
import { KEYS, openTerminal } from '../../support/terminal.ts';
import { UNTOUCHED } from '../../support/terminal-emulator.ts';
import { CLI, temporaryFolder } from '../../support/terminal-process.ts';

const privateKey = generateKey();
/** With these off, even the title screen is as in local play. */
const ALONE = { watching: false, boards: false, sharedRivals: false, names: false };
const PATIENTLY = { timeout: 60_000 };

async function savedRunIn(directory) {
  const session = await openSavedSession(shipped, directory);
  session.changeSettings({ animation: false });
  session.startRun({ seed: 'both-ways' });
  driftUntil(session, ({ encounter }) => encounter?.kind === 'battle');
  return session;
}

it('shows the same screen as local play for the same seed, whatever another player does', async () => {
  const { play, playersDir } = await serveForTest({}, { App, features: ALONE });
  await (await savedRunIn(joinPath(playersDir, identityOf(readKey(privateKey))))).close();
  const session = await savedRunIn(temporaryFolder());
  const local = await openTerminal({ session, display: { colourLevel: 2 } });
  const [remote, other] = [await play({ privateKey }), await play({ columns: 100, rows: 30, term: 'vt100' })];

  await other.screen.waitFor('nothing will be kept');
  other.channel.write(`${KEYS.enter}2${KEYS.enter}`);
  for (const keys of ['', KEYS.enter, `e${KEYS.right}`]) {
    await local.send(keys);
    remote.channel.write(keys);
    await expect.poll(() => remote.screen.cells(), PATIENTLY).toEqual(local.screen.cells());
  }
  expect(remote.screen.text()).toContain('Turn 2');
  await other.screen.waitFor('Turn 1');
  expect(other.screen.raw).not.toMatch(/\[[34]8;/);
  await local.close();
  await session.close();
});

it('serves from the command line, and saves everyone on SIGTERM', async () => {
  const dataDir = temporaryFolder();
  const args = [CLI, 'serve', '--data-dir', dataDir, '--port'];
  const server = spawn(process.execPath, [...args, '0'], { env: { CI: 'true', NO_COLOR: '1' } });
  onTestFinished(() => void server.kill('SIGKILL'));
  let output = '';
  server.stdout.on('data', (chunk) => {
    output += chunk;
  });
  await expect.poll(() => output, PATIENTLY).toContain('Host key');
  const port = /Connect with: ssh -p (\d+) 127\.0\.0\.1\n/.exec(output)[1];
  expect(output).toContain(fingerprintOf(identityOf(readKey(readFileSync(joinPath(dataDir, 'server/host-key'))))));

  const second = spawnSync(process.execPath, [CLI, 'serve', '--data-dir', temporaryFolder(), '--port', port], {
    encoding: 'utf8',
  });
  expect(second.status).toBe(1);
  expect(second.stderr).toMatch(/^Cannot listen on .*already in use.*\n$/);

  const { screen, channel, closed } = await join(Number(port), { privateKey });
  channel.write(`1${KEYS.enter}`);
  // The prologue is drawn once the run has begun.
  await screen.waitFor('Enter continue');
  expect(screen.raw).toContain('[38;5;');
  server.kill('SIGTERM');
  expect(await once(server, 'exit')).toEqual([0, null]);
  await closed;
  expect(screen.modes()).toEqual(UNTOUCHED);

  const players = joinPath(dataDir, 'server/players');
  const session = await openSavedSession(shipped, joinPath(players, readdirSync(players)[0]));
  await session.close();
  expect(viewOf(shipped, session.snapshot().run).floor).toBe(0);
});

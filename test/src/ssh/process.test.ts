import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, existsSync, openSync } from 'node:fs';
import { createServer } from 'node:net';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { join, logIn } from '../../support/ssh-client.ts';
import { CLI, HAS_PTY, runInTerminal, temporaryFolder } from '../../support/terminal-process.ts';

const CTRL_S = '\x13';
/** As for a user with no HOME and no entry in the password file. */
const HOMELESS = ['--import', 'data:text/javascript,import os from "os"; os.homedir = () => { throw new Error() }'];

const serveArguments = (port) => [CLI, 'serve', '--data-dir', temporaryFolder(), '--port', String(port)];

/** Chooses the port itself, since the server's output may be unreadable. */
async function serveTo(output, nodeOptions = []) {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  const server = spawn(process.execPath, [...nodeOptions, ...serveArguments(port)], {
    stdio: ['ignore', output, output],
  });
  onTestFinished(() => void server.kill('SIGKILL'));
  await vi.waitFor(async () => (await logIn(port)).end(), 60_000);
  return { server, port };
}

async function serveInTerminal() {
  const terminal = runInTerminal(...serveArguments(0));
  await terminal.screen.waitFor('Host key');
  return { terminal, port: Number(/ssh -p (\d+)/.exec(terminal.screen.text())[1]) };
}

async function visit(port) {
  const guest = await join(port);
  await guest.screen.waitFor('nothing will be kept');
  return guest;
}

async function expectToServeAndStop({ server, port }) {
  await visit(port);
  const { screen } = await visit(port);
  expect(screen.text()).not.toContain('shutting down');
  server.kill('SIGTERM');
  expect(await once(server, 'exit')).toEqual([0, null]);
  await screen.waitFor('The server is shutting down.');
}

describe('the server plays on, and stops when told to', () => {
  it('after a hang-up off a terminal, as under nohup, and with nobody reading its log', async () => {
    const running = await serveTo('pipe');
    running.server.stdout.destroy();
    running.server.stderr.destroy();
    running.server.kill('SIGHUP');
    await expectToServeAndStop(running);
  });

  it.runIf(existsSync('/dev/full'))('with its log on a full disk', async () => {
    const full = openSync('/dev/full', 'w');
    onTestFinished(() => closeSync(full));
    await expectToServeAndStop(await serveTo(full));
  });

  it.runIf(HAS_PTY)('after Ctrl+S in its terminal', async () => {
    const { terminal, port } = await serveInTerminal();
    terminal.type(CTRL_S);
    await visit(port);
    const { screen } = await visit(port);
    terminal.signal('SIGTERM');
    await screen.waitFor('The server is shutting down.');
    await vi.waitFor(() => expect(terminal.status()).toBe('0'), 60_000);
    expect(terminal.screen.text()).not.toContain('shutting down');
  });

  it('with no home folder, given --data-dir', async () => {
    await expectToServeAndStop(await serveTo('ignore', HOMELESS));
  });
});

it.runIf(HAS_PTY)('stops in good order when its terminal hangs up', async () => {
  const { terminal, port } = await serveInTerminal();
  const { screen } = await visit(port);
  terminal.hangUp();
  await terminal.closed;
  terminal.signal('SIGHUP');
  await screen.waitFor('The server is shutting down.');
  await vi.waitFor(() => expect(terminal.status()).toBe('0'), 60_000);
});

describe('with no home folder and no --data-dir', () => {
  const LINE = 'There is no home folder to keep saves in. Name a folder with --data-dir.';

  it.each([
    ['missing', HOMELESS, {}],
    ['empty', [], { HOME: '' }],
  ])('the server says so in one line (%s)', (_name, options, env) => {
    const result = spawnSync(process.execPath, [...options, CLI, 'serve', '--port', '0'], { env, encoding: 'utf8' });
    expect(result).toMatchObject({ status: 1, stdout: '', stderr: `${LINE}\n` });
  });

  it.runIf(HAS_PTY)('so does the game', async () => {
    const { screen, closed } = runInTerminal(...HOMELESS, CLI);
    await closed;
    expect(screen.text()).toBe(`${LINE}\nstatus 1, mode restored`);
  });
});

import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  closeSync,
  constants,
  existsSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { join } from '../../support/ssh-client.ts';
import { CLI, HAS_PTY, runInTerminal, temporaryFolder } from '../../support/terminal-process.ts';

const CTRL_S = '\x13';
/** As for a user with no HOME and no entry in the password file. */
const HOMELESS = ['--import', 'data:text/javascript,import os from "os"; os.homedir = () => { throw new Error() }'];

/** As when the terminal is another user's: Node cannot open it afresh, and so shares the shell's. */
const BORROWED_TERMINAL = [
  '--import',
  `data:text/javascript,import fs from "fs"; const user = process.geteuid(); fs.fchmodSync(1, 0);
  process.seteuid(user || 65534); process.stdin; process.stdout; process.stderr; process.seteuid(user);`,
];
/** Makes a wait of some seconds end at once. */
const HURRIED = [
  '--import',
  `data:text/javascript,const wait = setTimeout;
  globalThis.setTimeout = (run, ms, ...rest) => wait(run, ms * (ms < 5000 || ms > 10000), ...rest);`,
];

const serveArguments = (port, dataDir = temporaryFolder()) => [
  CLI,
  'serve',
  '--data-dir',
  dataDir,
  '--port',
  String(port),
];

/** Writes the port to a pipe of its own, since the server's output may be unreadable. */
const TELLING_PORT = [
  '--import',
  `data:text/javascript,import fs from "fs"; import { Server } from "net"; const { listen } = Server.prototype;
  Server.prototype.listen = function (...args) {
    return listen.apply(this, args).once("listening", () => fs.writeSync(3, String(this.address().port)));
  };`,
];

async function serveTo(output, nodeOptions = []) {
  const server = spawn(process.execPath, [...nodeOptions, ...TELLING_PORT, ...serveArguments(0)], {
    stdio: ['ignore', output, output, 'pipe'],
  });
  onTestFinished(() => void server.kill('SIGKILL'));
  return { server, port: Number(String(await once(server.stdio[3], 'data'))) };
}

async function serveFrom(dataDir, nodeOptions = []) {
  const server = spawn(process.execPath, [...nodeOptions, ...serveArguments(0, dataDir)]);
  onTestFinished(() => void server.kill('SIGKILL'));
  let output = '';
  for (const stream of [server.stdout, server.stderr]) stream.on('data', (chunk) => (output += chunk));
  const closed = once(server, 'close').then(([status]) => status);
  await vi.waitFor(() => expect(output).toMatch(/Host key|Another server/), 60_000);
  return { server, closed, output: () => output, port: Number(/ssh -p (\d+)/.exec(output)?.[1]) };
}

async function serveInTerminal(...nodeOptions) {
  const terminal = runInTerminal(...nodeOptions, ...serveArguments(0));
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

it.runIf(HAS_PTY)("leaves another user's terminal blocking for the shell that shares it", async () => {
  const { terminal } = await serveInTerminal(...BORROWED_TERMINAL);
  const flags = () => /flags:\s+(\d+)/.exec(readFileSync(`/proc/${terminal.pid()}/fdinfo/0`, 'utf8'))[1];
  await vi.waitFor(() => expect(Number.parseInt(flags(), 8) & constants.O_NONBLOCK).toBe(0), 60_000);
  terminal.signal('SIGTERM');
  await terminal.closed;
});

describe("a server's folder", () => {
  it('is refused to a second server, and is free once the first has stopped', async () => {
    const dataDir = temporaryFolder();
    const first = await serveFrom(dataDir);
    const second = await serveFrom(dataDir);
    expect(second.output()).toMatch(/^Another server is already using .*--data-dir\.\n$/);
    expect(await second.closed).toBe(1);
    await expectToServeAndStop(first);
    expect(readdirSync(`${dataDir}/server`).filter((name) => name.startsWith('server.'))).toEqual([]);
  });

  it('passes from a suspended server to a new one, and the first stops when it wakes', async () => {
    const dataDir = temporaryFolder();
    const first = await serveFrom(dataDir);
    first.server.kill('SIGSTOP');
    utimesSync(`${dataDir}/server/server.lock`, 0, 0);
    const second = await serveFrom(dataDir);
    first.server.kill('SIGCONT');
    expect(await first.closed).toBe(1);
    expect(first.output()).toContain('another server has taken');
    await expectToServeAndStop(second);
  });

  it('keeps the rules that no player here needs, for one who was moved out', async () => {
    const dataDir = temporaryFolder();
    const rules = `${dataDir}/server/rules/${'0'.repeat(64)}.json`;
    mkdirSync(dirname(rules), { recursive: true });
    writeFileSync(rules, '{}');
    await expectToServeAndStop(await serveFrom(dataDir, HURRIED));
    expect(existsSync(rules)).toBe(true);
  });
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

import { readFileSync } from 'node:fs';
import { join as joinPath } from 'node:path';
import { promisify } from 'node:util';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { generateKey } from '../../../src/ssh/keys.ts';
import { serveForTest } from '../../support/ssh.tsx';
import { join, logIn, openShell, socketOf, watch } from '../../support/ssh-client.ts';
import { PLAYING, UNTOUCHED } from '../../support/terminal-emulator.ts';
import { temporaryFolder } from '../../support/terminal-process.ts';

const privateKey = generateKey();
const ask = (client, method, ...args) => promisify(client[method]).call(client, ...args);

function Broken() {
  throw new Error('one\x1b[2J\ntwo');
}

describe('players', () => {
  it('each have their own size, colours and glyphs', async () => {
    const { play } = await serveForTest();
    const rich = await play({ columns: 100, rows: 30, env: { COLORTERM: 'truecolor' } });
    const poor = await play({ term: 'vt100', env: { LANG: 'de_DE.ISO-8859-1' } });
    rich.channel.setWindow(25, 90, 0, 0);
    await rich.screen.waitFor('size 90x25 colour 3 ascii no');
    poor.channel.write('x');
    await poor.screen.waitFor('keys [x]');
    expect(poor.screen.text()).toContain('size 80x24 colour 0 ascii preferred');
    expect(rich.screen.text()).toContain('keys []');
  });

  it('are asked how wide a box line is under an East Asian locale, and lose no key to it', async () => {
    const { port } = await serveForTest();
    const { screen, channel } = await join(port, { env: { LANG: 'ja_JP.UTF-8' } });
    channel.write('x\x1b[1;3Ry');
    await screen.waitFor('keys [xy]');
    expect(screen.raw).toMatch(/^\r─.\[6n/);
  });

  it('can ask for the screen reader version', async () => {
    const { play } = await serveForTest();
    const { screen } = await play({ env: { GRUDGEKEEP_SCREEN_READER: '1' } });
    await screen.waitFor('\nkeys []');
    expect(screen.modes()).toEqual({ ...UNTOUCHED, paste: true });
  });

  it('resume after a reset connection', async () => {
    const { play } = await serveForTest();
    const dropped = await play({ privateKey });
    dropped.channel.write('as');
    await dropped.screen.waitFor('run after-a.');
    socketOf(dropped.client).resetAndDestroy();
    expect((await play({ privateKey })).screen.text()).toContain('run after-a.');
  });

  it('take over from their own connection, even a dead one on a full server', async () => {
    const { play } = await serveForTest({ maxConnections: 1 });
    const old = await play({ privateKey });
    old.channel.write('as');
    await old.screen.waitFor('run after-a.');
    socketOf(old.client).pause();
    expect((await play({ privateKey })).screen.text()).toContain('run after-a.');

    socketOf(old.client).resume();
    await old.closed;
    expect(old.screen.text()).toContain('connected from somewhere else');
    expect(old.screen.modes()).toEqual(UNTOUCHED);
  });

  it('end up with one game when several connections race', async () => {
    const { port, log } = await serveForTest();
    const racers = await Promise.all([1, 2, 3, 4].map(() => join(port, { privateKey })));
    const count = (text) => racers.filter(({ screen }) => screen.text().includes(text)).length;
    await vi.waitFor(() => expect([count('keys []'), count('somewhere else')]).toEqual([1, 3]), 60_000);
    expect(log.join()).not.toContain('already using');
  });

  it.each(['!', '#'])('see no source after an error (%s), which spares the others', async (key) => {
    const { play, log } = await serveForTest();
    const [unlucky, other] = [await play({ privateKey }), await play()];
    unlucky.channel.write(`s${key}`);
    expect(await unlucky.closed).toBe(1);
    expect(unlucky.screen.text()).toBe('The game stopped on an error. Please connect again.');
    expect(unlucky.screen.raw).not.toContain('secret');
    expect(log.join()).toContain('/secret/source.ts');

    other.channel.write('x');
    await other.screen.waitFor('keys [x]');
    expect((await play({ privateKey })).screen.text()).toContain('run after-.');
  });

  it('are saved and given their terminals back when the server stops', async () => {
    const { play, close, playersDir } = await serveForTest();
    const player = await play({ privateKey });
    player.channel.write('as');
    await player.screen.waitFor('run after-a.');
    expect(player.screen.modes()).toEqual(PLAYING);
    await close();
    await player.closed;
    expect(player.screen.modes()).toEqual(UNTOUCHED);
    expect(player.screen.text()).toBe('The server is shutting down.');

    const restarted = await serveForTest({}, { playersDir });
    expect((await restarted.play({ privateKey })).screen.text()).toContain('run after-a.');
  });
});

describe('keys that have arrived', () => {
  const KEYS = 'x'.repeat(40);

  it.each([
    ['the server stops', ({ close }) => close()],
    ['the client hangs up', (_server, { client }) => client.end()],
    ['the client closes its session', (_server, { channel }) => channel.close()],
  ])('are played and saved when %s', async (_name, interrupt) => {
    const server = await serveForTest();
    const player = await server.play({ privateKey });
    player.channel.write(`${KEYS}s`);
    await interrupt(server, player);
    await vi.waitFor(() => expect(server.log.join()).toContain('Left.'), 60_000);
    expect(server.log.join()).not.toContain('Error');

    const restarted = await serveForTest({}, { playersDir: server.playersDir });
    expect((await restarted.play({ privateKey })).screen.text()).toContain(`run after-${KEYS}.`);
  });

  it('are played before another connection takes over', async () => {
    const { play, port } = await serveForTest();
    const [old, client] = [await play({ privateKey }), await logIn(port, { privateKey })];
    old.channel.write(`${KEYS}s`);
    const { screen } = watch(await openShell(client));
    await screen.waitFor('keys []');
    expect(screen.text()).toContain(`run after-${KEYS}.`);
  });
});

it('waits for a guest whose laptop sleeps for ten minutes', async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => void vi.useRealTimers());
  const { play, log } = await serveForTest();
  const { client, channel, screen } = await play();
  socketOf(client).pause();
  vi.advanceTimersByTime(600_000);
  socketOf(client).resume();
  expect(log).toHaveLength(1);
  channel.write('a');
  await screen.waitFor('keys [a]');
});

it('replies once to each request on the channel that wants a reply', async () => {
  const { client, channel, screen } = await (await serveForTest()).play();
  const { _protocol: protocol } = client;
  const replies = [];
  protocol._handlers.CHANNEL_SUCCESS = () => replies.push('success');
  protocol._handlers.CHANNEL_FAILURE = () => replies.push('failure');
  protocol.env(channel.outgoing.id, 'TZ', 'UTC', true);
  protocol.env(channel.outgoing.id, 'TZ', 'UTC', false);
  protocol.shell(channel.outgoing.id, true);
  channel.setWindow(25, 90, 0, 0);
  await screen.waitFor('size 90x25');
  expect(replies).toEqual(['failure', 'failure']);
});

it('is built on one exact version of ssh2, whose private fields it uses', () => {
  expect(JSON.parse(readFileSync('package.json', 'utf8')).dependencies.ssh2).toMatch(/^[\d.]+$/);
});

describe('algorithms', () => {
  it("include ssh2's first choice of key exchange, which is post-quantum where Node has that", async () => {
    const { port } = await serveForTest();
    const said = [];
    await logIn(port, { debug: (line) => said.push(line) });
    const [, firstChoice] = said.join('\n').match(/\(local\) KEX method: ([^,]+)/);
    expect(said).toContain(`Handshake: KEX algorithm: ${firstChoice}`);
  });

  it.each([
    { kex: ['diffie-hellman-group18-sha512'] },
    { cipher: ['aes128-ctr'], hmac: ['hmac-sha1', 'hmac-sha1-etm@openssh.com'] },
    { compress: ['zlib@openssh.com', 'zlib'] },
  ])('leave out %j', async (algorithms) => {
    const { port, log } = await serveForTest();
    await expect(logIn(port, { algorithms })).rejects.toThrow('no matching');
    await vi.waitFor(() => expect(log).toHaveLength(1), 60_000);
  });
});

describe('nothing but the game', () => {
  it('gives one line to a client with no terminal', async () => {
    const client = await logIn((await serveForTest()).port);
    const { screen, closed } = await new Promise((resolve) => client.shell(false, (_, it) => resolve(watch(it))));
    expect(await closed).toBe(1);
    expect(screen.raw).toBe('Grudgekeep needs a terminal. Connect with: ssh -t\r\n');
  });

  it('refuses SFTP and every kind of forwarding', async () => {
    const { port, log } = await serveForTest();
    const path = joinPath(temporaryFolder(), 'socket');
    const refuses = async (method, ...args) =>
      expect(
        ask(
          await logIn(port, { strictVendor: false, agent: path, authHandler: ['keyboard-interactive'] }),
          method,
          ...args,
        ),
      ).rejects.toThrow(/Unable to|open failure/);
    await refuses('sftp');
    await refuses('forwardOut', '127.0.0.1', 0, '127.0.0.1', port);
    await refuses('forwardIn', '127.0.0.1', 0);
    await refuses('openssh_forwardOutStreamLocal', path);
    await refuses('openssh_forwardInStreamLocal', path);
    await refuses('shell', {}, { x11: true });
    await refuses('shell', {}, { agentForward: true });
    expect(log.filter((line) => line.includes('Refused'))).toHaveLength(7);
  });

  it('gives a connection one game', async () => {
    const { client } = await (await serveForTest()).play();
    await expect(openShell(client)).rejects.toThrow('open failure');
  });

  it('logs errors without control characters', async () => {
    const { port, log } = await serveForTest({}, { App: Broken });
    await (await join(port)).closed;
    expect(log.join()).toContain('one[2Jtwo');
    expect(log.join()).not.toMatch(/\p{Cc}/u);
  });
});

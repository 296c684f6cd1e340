import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { connect } from 'node:net';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { Allowance } from '../../../src/ssh/allowance.ts';
import { Headcount } from '../../../src/ssh/headcount.ts';
import { generateKey } from '../../../src/ssh/keys.ts';
import { LIMIT_FLAGS } from '../../../src/ssh/limits.ts';
import { SPARE_SOCKETS } from '../../../src/ssh/server.ts';
import { serveForTest } from '../../support/ssh.tsx';
import { join, logIn, openShell } from '../../support/ssh-client.ts';
import { hover, paste, UNTOUCHED, wheel } from '../../support/terminal-emulator.ts';

const eventually = (check) => vi.waitFor(check, 60_000);

async function expectDismissal({ closed, screen }, words) {
  expect(await closed).toBe(1);
  expect(screen.text()).toContain(words);
  expect(screen.modes()).toEqual(UNTOUCHED);
}

describe('connections', () => {
  it('lets a room of 100 behind one address play and keep a run by default', async () => {
    const { play, close, playersDir } = await serveForTest();
    const warnings = vi.spyOn(process, 'emitWarning');
    const room = await Promise.all(Array.from({ length: 100 }, () => play({ privateKey: generateKey() })));
    for (const [seat, { channel }] of room.entries()) channel.write(`${seat}s`);
    for (const [seat, { screen }] of room.entries()) await screen.waitFor(`run after-${seat}.`);
    await close();
    expect(readdirSync(playersDir).filter((key) => existsSync(`${playersDir}/${key}/save.json`))).toHaveLength(100);
    expect(warnings).not.toHaveBeenCalled();
  });

  it.each([
    ['maxConnections', 'The server is full.'],
    ['maxPerAddress', 'Too many players share your address.'],
  ])('refuses politely past %s, until someone leaves', async (limit, words) => {
    const { play, port } = await serveForTest({ [limit]: 1 });
    const seated = await play();
    await expectDismissal(await join(port), words);
    seated.channel.write('q');
    await seated.closed;
    expect((await play()).screen.text()).toContain('keys []');
  });

  it('counts sockets that never log in', async () => {
    const { port, log } = await serveForTest({ maxConnections: 1 });
    const greetings = [];
    for (let count = 0; count < SPARE_SOCKETS + 2; count++) {
      greetings.push(String(await once(connect(port, '127.0.0.1'), 'data')));
    }
    expect(greetings.at(-2)).toMatch(/^SSH-2.0/);
    expect(greetings.at(-1)).toBe('The server is full. Please try again later.\r\n');
    expect(log).toEqual([expect.stringMatching(/^127.0.0.1:\d+ The server is full/)]);
  });

  it('counts an IPv6 /64 as one address', () => {
    const headcount = new Headcount(10, 1);
    headcount.add('one', '2001:db8::1');
    headcount.add('two', '::ffff:192.0.2.1');
    expect(headcount.refusal('2001:db8::a:b:c:d')).toContain('share your address');
    expect(headcount.refusal('2001:db8:0:1::1')).toBeNull();
    expect(headcount.refusal('::ffff:192.0.2.2')).toBeNull();
  });
});

describe('time', () => {
  it('closes a socket that does not log in', async () => {
    const { port, log } = await serveForTest({ loginSeconds: 0.05 });
    await once(connect(port, '127.0.0.1').resume(), 'close');
    expect(log.join()).toContain('too long to log in');
  });

  it('counts idle time from the last key, and the login time only until the game starts', async () => {
    const { play, port, log } = await serveForTest({ loginSeconds: 100, idleSeconds: 600 });
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'], shouldAdvanceTime: true });
    onTestFinished(() => void vi.useRealTimers());
    const [player, loiterer] = [await play(), await logIn(port)];

    vi.advanceTimersByTime(400_000);
    await once(loiterer, 'close');
    player.channel.write('a');
    await player.screen.waitFor('keys [a]');
    vi.advanceTimersByTime(400_000);
    expect(log.join()).not.toContain('No key');
    vi.advanceTimersByTime(200_000);
    await expectDismissal(player, 'No key was pressed for 10 minutes.');
  });
});

describe('traffic', () => {
  it('clamps the window', async () => {
    const { play } = await serveForTest({ maxColumns: 100, maxRows: 30 });
    const { screen, channel } = await play({ columns: 120, rows: 40 });
    expect(screen.text()).toContain('size 100x30');
    channel.setWindow(0, 0, 0, 0);
    await screen.waitFor('size 80x24');
    channel.setWindow(2 ** 31, 2 ** 31, 0, 0);
    await screen.waitFor('size 100x30');
  });

  it.each([
    ['keys', (channel) => channel.write('x'.repeat(5000))],
    ['pasted text', (channel) => channel.write(paste('x'.repeat(1_000_000)))],
    ['resizes', (channel) => Array.from({ length: 500 }, (_, step) => channel.setWindow(24, 80 + step, 0, 0))],
  ])('dismisses a flood of %s, and the next player plays on', async (_name, flood) => {
    const { play } = await serveForTest({ maxInputRate: 2 });
    const [flooder, other] = [await play(), await play()];
    flood(flooder.channel);
    other.channel.write('abc');
    await other.screen.waitFor('keys [abc]');
    await flooder.screen.waitFor('Input came faster than this server allows.');
    expect(flooder.screen.modes()).toEqual(UNTOUCHED);
  });

  it.each([
    ['wheel spins', wheel('down', 1, 1)],
    ['pointer moves', hover(1, 1)],
  ])('keeps a player whose %s faster than the limit', async (_name, report) => {
    const { play, log } = await serveForTest();
    const { channel, screen } = await play();
    channel.write(`${report.repeat(5000)}a`);
    await screen.waitFor(/keys \[a\]|faster/);
    expect(log.join()).not.toContain('faster');
  });

  it('earns allowance back with time, up to a burst', () => {
    const now = vi.spyOn(performance, 'now').mockReturnValue(0);
    onTestFinished(() => now.mockRestore());
    const allowance = new Allowance(5);
    expect(allowance.spend(50)).toBe(true);
    now.mockReturnValue(1000);
    expect(allowance.spend(5)).toBe(true);
    now.mockReturnValue(1_000_000);
    expect(allowance.spend(51)).toBe(false);
  });

  it('dismisses a client that stops taking output', async () => {
    const { port, log } = await serveForTest({ maxBacklogKb: 16 });
    const client = await logIn(port);
    // ssh2's client always grants 2 MB at first, which would take a long time to fill.
    const protocol = client._protocol;
    const openSession = protocol.session.bind(protocol);
    protocol.session = (id, _window, packetSize) => openSession(id, 1024, packetSize);
    // Frames are dropped for a client that is behind, but a screen reader's lines must all be sent.
    const channel = await openShell(client, { env: { GRUDGEKEEP_SCREEN_READER: '1' } });
    await eventually(() => {
      if (channel.writable) channel.write('b');
      expect(log.join()).toContain('too slow to keep up');
    });
    client.end();
  });
});

it('states every limit and its default in the manual', () => {
  const manual = readFileSync('docs/hosting.md', 'utf8');
  for (const limit of Object.values(LIMIT_FLAGS)) expect(manual).toContain(`| \`${limit.flag}\` | ${limit.default} |`);
});

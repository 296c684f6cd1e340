import { describe, expect, test } from 'vitest';
import { App } from '../../../components/app.tsx';
import { hostAndPort } from '../../../src/options/values.ts';
import { directions, reachableHost } from '../../../src/ssh/address.ts';
import { doorOf } from '../../../src/ssh/doors.ts';
import { generateKey } from '../../../src/ssh/keys.ts';
import { ALL_FEATURES } from '../../support/community.ts';
import { serveForTest } from '../../support/ssh.tsx';
import { KEYS } from '../../support/terminal-emulator.ts';

test.each([
  ['Demo', { to: 'demo' }],
  ['bcDF', { to: 'lobby', code: 'bcdf' }],
  ['screen-BCDF', { to: 'projector', code: 'bcdf' }],
  ...['root', 'lynn', 'bcd', 'bcdfg', 'screen-', 'screen-demo', 'scream-bcdf', ''].map((name) => [name, null]),
])('the user name "%s" leads to %o', (name, door) => {
  expect(doorOf(name)).toEqual(door);
});

describe('the address that players are told', () => {
  const at = (address, internal = false) => ({ address, internal, family: address.includes(':') ? 'IPv6' : 'IPv4' });

  test('is one of the network that the machine is on', () => {
    const interfaces = {
      lo: [at('127.0.0.1', true)],
      docker0: [at('172.17.0.1')],
      wlan0: [at('fe80::1'), at('192.0.2.7')],
    };
    expect(reachableHost('0.0.0.0', interfaces)).toBe('192.0.2.7');
    expect(reachableHost('::', { eth0: [at('fe80::1'), at('2001:db8::7')] })).toBe('2001:db8::7');
    expect(reachableHost('192.0.2.9', interfaces)).toBe('192.0.2.9');
  });

  test('can be given', () => {
    const read = (text) => hostAndPort(text, '--public-address');
    expect(['example.org', ' example.org:22', '[2001:db8::1]:2200'].map(read)).toEqual([
      { host: 'example.org' },
      { host: 'example.org', port: 22 },
      { host: '2001:db8::1', port: 2200 },
    ]);
    for (const text of ['', 'ssh://example.org', 'example.org:0', 'a b'])
      expect(() => read(text)).toThrow(/--public-address/);
  });

  test('comes with the doors that are open, and on loopback with the way to let a room in', () => {
    const local = directions({ host: '127.0.0.1', port: 2222 }, ALL_FEATURES).join('\n');
    expect(local).toContain('ssh -p 2222 screen-CODE@127.0.0.1');
    expect(local).toContain('--host 0.0.0.0');
    const open = directions({ host: 'example.org', port: 22 }, { ...ALL_FEATURES, matches: false }).join('\n');
    expect(open).toContain('ssh demo@example.org');
    expect(open).not.toMatch(/match|--host/);
  });
});

test('the demo and the only open game are a door away, with no notice for a guest', async () => {
  const { play } = await serveForTest({}, { App });
  const early = await play({ username: 'watch' });
  await early.screen.waitFor('0 open games');
  const player = await play({ username: 'demo' });
  await player.screen.waitFor('Proving Ground');
  expect(player.screen.text()).not.toContain('guest');
  player.channel.write(KEYS.escape);
  await player.screen.waitFor('Let others watch');
  player.channel.write('5');
  await player.screen.waitFor('0 watching');
  await (await play({ username: 'watch' })).screen.waitFor('(live)');
});

test("a projector shares its host's key, a host who drops comes back by the same line, and a stop ends the match", async () => {
  const server = await serveForTest({}, { App, publicAddress: { host: 'example.org', port: 22 } });
  const privateKey = generateKey();
  const host = await server.play({ username: 'match', privateKey });
  await host.screen.waitFor('being shown to the room');
  const [line, code] = /ssh ([A-Z]{4})@example\.org/.exec(host.screen.text());
  const projector = await server.play({ username: `screen-${code}`, privateKey });
  await projector.screen.waitFor(line);
  await server.play({ username: code.toLowerCase() });
  await host.screen.waitFor('2 players');

  host.client.destroy();
  await projector.screen.waitFor('1 player');
  const again = await server.play({ username: 'match', privateKey });
  await again.screen.waitFor(`Match ${code}`);
  await again.screen.waitFor('Waiting for');
  await server.close();
  await again.closed;
  expect(again.screen.text()).toContain(`Match ${code} has ended.`);
});

test('a server without matches says so at their doors', async () => {
  const { play } = await serveForTest({}, { App, features: { ...ALL_FEATURES, matches: false } });
  for (const username of ['match', 'BCDF', 'screen-BCDF']) {
    await (await play({ username })).screen.waitFor('The host has switched off matches.');
  }
});

import { existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { App } from '../../../components/app.tsx';
import { openSavedSession } from '../../../src/session/index.ts';
import { generateKey } from '../../../src/ssh/keys.ts';
import { DEFAULT_LIMITS } from '../../../src/ssh/limits.ts';
import { openClaims, Places } from '../../../src/ssh/places.ts';
import { shipped } from '../../support/game.ts';
import { serveForTest } from '../../support/ssh.tsx';
import { KEYS } from '../../support/terminal.ts';
import { temporaryFolder } from '../../support/terminal-process.ts';

async function leaveAfter(keys, { channel, closed, screen }) {
  channel.write(`${keys}q`);
  await closed;
  return screen.text();
}

describe('a new key', () => {
  it('writes nothing for the title screen or the demo', async () => {
    const { play, playersDir } = await serveForTest({}, { App });
    const visitor = await play({ privateKey: generateKey() });
    await visitor.screen.waitFor('Quick demo');
    visitor.channel.write(KEYS.enter);
    await visitor.screen.waitFor(/HP \d+/);
    expect(existsSync(playersDir)).toBe(false);
    await leaveAfter('\x03', visitor);
    expect(existsSync(playersDir)).toBe(false);
  });

  it('keeps a setting, even with no run', async () => {
    const { play, playersDir } = await serveForTest();
    await leaveAfter('m', await play({ privateKey: generateKey() }));
    const session = await openSavedSession(shipped, `${playersDir}/${readdirSync(playersDir)[0]}`);
    expect(session.snapshot().settings.bell).toBe(false);
    await session.close();
  });

  it.each([
    ['maxProfiles', 'this server has no room for more saves'],
    ['maxNewProfiles', 'too many new players have come from your address'],
  ])('past %s plays unsaved and is told so, while known keys keep their saves', async (limit, reason) => {
    const { play, playersDir, log } = await serveForTest({ [limit]: 1 });
    const privateKey = generateKey();
    const ditherer = await play({ privateKey: generateKey() });
    expect(await leaveAfter('s', await play({ privateKey }))).toContain('Your run is saved');

    expect(ditherer.screen.text()).not.toContain('nothing will be kept');
    ditherer.channel.write('s');
    for (const unlucky of [ditherer, await play({ privateKey: generateKey() })]) {
      await unlucky.screen.waitFor('You can play, but nothing will be kept');
      expect(await leaveAfter('s', unlucky)).toContain(`Not saving: ${reason}.`);
    }
    expect(log.filter((line) => line.endsWith(`Refused a profile: ${reason}.`))).toHaveLength(2);
    expect((await play({ privateKey })).screen.text()).toContain('run after-.');
    expect(readdirSync(playersDir)).toHaveLength(1);
  });
});

describe('places', () => {
  async function placesWith(limits, folder = temporaryFolder()) {
    const claims = await openClaims(folder, () => {});
    onTestFinished(() => claims.close());
    return new Places(folder, { ...DEFAULT_LIMITS, ...limits }, claims, 'secret');
  }

  it('are counted by IPv4 address, and by IPv6 /64 and /48', async () => {
    const places = await placesWith({ maxNewProfiles: 1 });
    const outcomes = {
      '::ffff:192.0.2.1': true,
      '::ffff:192.0.2.2': true,
      '::ffff:192.0.2.3': true,
      '2001:db8::1': true,
      '2001:db8::a:b:c:d': false,
      '2001:db8:0:1::1': true,
      '2001:db8:0:2::1': false,
      '2001:db8:1::1': true,
    };
    const claims = Object.keys(outcomes).map((address, key) => [address, places.claim(`${key}`, address) === null]);
    expect(Object.fromEntries(claims)).toEqual(outcomes);
  });

  it('open to an address again after 30 days', async () => {
    const now = vi.spyOn(Date, 'now').mockReturnValue(0);
    onTestFinished(() => now.mockRestore());
    const places = await placesWith({ maxNewProfiles: 1 });
    places.claim('first', '192.0.2.1');
    now.mockReturnValue(29 * 86_400_000);
    expect(places.refusal('192.0.2.1')).toContain('your address');
    now.mockReturnValue(30 * 86_400_000);
    expect(places.refusal('192.0.2.1')).toBeNull();
  });

  it('are still counted after a restart, with no address on the disk', async () => {
    const folder = temporaryFolder();
    const before = await placesWith({ maxNewProfiles: 1 }, folder);
    before.claim('first', '192.0.2.1');
    await before.claims.flush();
    expect(readFileSync(`${folder}/claims/first.json`, 'utf8')).not.toContain('192.0');
    const after = await placesWith({ maxNewProfiles: 1 }, folder);
    expect([after.refusal('192.0.2.1'), after.refusal('192.0.2.2')]).toEqual([
      expect.stringContaining('your address'),
      null,
    ]);
  });

  it('are not taken up by folders that belong to no key', async () => {
    const folder = temporaryFolder();
    mkdirSync(`${folder}/lost+found`);
    expect((await placesWith({ maxProfiles: 1 }, folder)).refusal('192.0.2.1')).toBeNull();
  });
});

it('keeps only the latest runs of a key', async () => {
  const { play, playersDir } = await serveForTest({ maxPastRuns: 2 });
  await leaveAfter('sssss', await play({ privateKey: generateKey() }));
  const session = await openSavedSession(shipped, `${playersDir}/${readdirSync(playersDir)[0]}`);
  expect((await session.history()).map(({ seed }) => seed)).toEqual(['after-sss', 'after-ss']);
  await session.close();
});

import { createHash, generateKeyPairSync } from 'node:crypto';
import { appendFileSync, chmodSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import ssh2 from 'ssh2';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { loadAuthorizedKeys, loadHostKey } from '../../../src/ssh/key-files.ts';
import { fingerprintOf, generateKey, identityOf, readKey } from '../../../src/ssh/keys.ts';
import { Link } from '../../../src/ssh/link.ts';
import { serveForTest } from '../../support/ssh.tsx';
import { logIn } from '../../support/ssh-client.ts';
import { temporaryFolder } from '../../support/terminal-process.ts';

vi.mock('node:fs', { spy: true });

const [first, second] = [generateKey(), generateKey()];
const publicLine = (key) => `ssh-ed25519 ${readKey(key).getPublicSSH().toString('base64')}`;
const REFUSED = /authentication methods failed/;

function fileOf(text) {
  const path = join(temporaryFolder(), 'keys');
  writeFileSync(path, text);
  return path;
}

/** Node exports DSA keys in no form that ssh2 reads, so this moves the five numbers into OpenSSL's older one. */
function dsaKey() {
  const { privateKey, publicKey } = generateKeyPairSync('dsa', { modulusLength: 1024, divisorLength: 160 });
  const headerOf = (der) => (der[1] < 128 ? 2 : der[1] - 126);
  const inside = (der, skip = 0) => der.subarray(headerOf(der) + skip);
  const split = (der) => {
    if (der.length === 0) return [];
    const end = headerOf(der) + (der[1] < 128 ? der[1] : der.readUIntBE(2, der[1] - 128));
    return [der.subarray(0, end), ...split(der.subarray(end))];
  };
  const [version, algorithm, x] = split(inside(privateKey.export({ type: 'pkcs8', format: 'der' })));
  const [, y] = split(inside(publicKey.export({ type: 'spki', format: 'der' })));
  const body = Buffer.concat([version, inside(split(inside(algorithm))[1]), inside(y, 1), inside(x)]);
  const der = Buffer.concat([Buffer.from([0x30, 0x82, body.length >> 8, body.length & 255]), body]);
  return `-----BEGIN DSA PRIVATE KEY-----\n${der.toString('base64')}\n-----END DSA PRIVATE KEY-----`;
}

/** An agent that offers the first key and signs as it is told to. */
class Agent extends ssh2.BaseAgent {
  constructor(readonly signer) {
    super();
  }
  getIdentities(done) {
    done(null, [readKey(publicLine(first))]);
  }
  sign(_key, data, _options, done) {
    done(null, this.signer(data));
  }
}

describe('identity', () => {
  it('is the key, whatever the user name', async () => {
    const { play, playersDir, log } = await serveForTest();
    const owner = await play({ privateKey: first, username: '../../\x1b[2Jowner' });
    owner.channel.write('asq');
    expect(await owner.closed).toBe(0);
    expect(owner.screen.text()).toBe('Your run is saved. Choose Continue to go on.');
    expect(readdirSync(playersDir)).toEqual([createHash('sha256').update(readKey(first).getPublicSSH()).digest('hex')]);
    expect(log.join()).not.toContain('owner');

    const namesake = await play({ privateKey: second, username: '../../\x1b[2Jowner' });
    expect(namesake.screen.text()).toContain('run undefined.');
    const renamed = await play({ privateKey: first, username: 'other' });
    expect(renamed.screen.text()).toContain('run after-a.');
    expect(renamed.screen.text()).not.toContain('guest');
  });

  it.each([
    ['rsa', { modulusLength: 2048 }, 'pkcs1'],
    ['ec', { namedCurve: 'P-256' }, 'sec1'],
  ])('accepts an %s key', async (type, options, form) => {
    const { play } = await serveForTest();
    const { screen } = await play({
      privateKey: generateKeyPairSync(type, options).privateKey.export({ type: form, format: 'pem' }),
    });
    expect(screen.text()).toMatch(/keys \[\]$/);
  });

  it('refuses a DSA key, at login and in key files', async () => {
    const { port, log } = await serveForTest();
    const text = dsaKey();
    await expect(logIn(port, { privateKey: text })).rejects.toThrow(REFUSED);
    expect(log.join()).toContain('Refused a key of type ssh-dss.');
    expect(() => loadHostKey(fileOf(text))).toThrow('is not an Ed25519');
    const line = `ssh-dss ${ssh2.utils.parseKey(text).getPublicSSH().toString('base64')}`;
    expect(() => loadAuthorizedKeys(fileOf(line))).toThrow('line 1: expected');
  });

  it('lets a guest in unasked, says that nothing is kept, and keeps nothing', async () => {
    const { play, playersDir } = await serveForTest();
    const guest = await play();
    guest.channel.write('s');
    await guest.screen.waitFor('run after-.');
    expect(guest.screen.text()).toContain('You are a guest, so nothing will be kept.');
    guest.channel.write('q');
    expect(await guest.closed).toBe(0);
    expect(guest.screen.text()).toBe('');
    expect(() => readdirSync(playersDir)).toThrow('ENOENT');
  });

  it('refuses a wrong signature, and does not make its sender a guest', async () => {
    const { port } = await serveForTest();
    const signedBy = (signer) =>
      logIn(port, {
        authHandler: [
          { type: 'agent', username: 'player', agent: new Agent(signer) },
          { type: 'keyboard-interactive', username: 'player', prompt: (...args) => args.at(-1)([]) },
        ],
      });
    await expect(signedBy((data) => readKey(second).sign(data))).rejects.toThrow(REFUSED);
    await expect(signedBy(() => Buffer.from('short'))).rejects.toThrow(REFUSED);
    (await signedBy((data) => readKey(first).sign(data))).end();
  });

  it('admits nobody by `none` or a password', async () => {
    const { port } = await serveForTest();
    await expect(logIn(port, { tryKeyboard: false, password: 'open' })).rejects.toThrow(REFUSED);
  });

  it('admits only the listed keys to a private server', async () => {
    const { port, play, log } = await serveForTest({}, { authorized: new Set([identityOf(readKey(first))]) });
    await expect(logIn(port, { privateKey: second })).rejects.toThrow(REFUSED);
    await expect(logIn(port)).rejects.toThrow(REFUSED);
    expect((await play({ privateKey: first })).screen.text()).toContain('keys []');
    expect(log.join()).toContain(`Refused ${fingerprintOf(identityOf(readKey(second)))}, which is not authorized.`);
    await vi.waitFor(() => expect(log.filter((line) => line.includes('Was not let in'))).toHaveLength(2), 60_000);
  });
});

describe('key files', () => {
  it('makes the host key once, for its owner alone', () => {
    const path = join(temporaryFolder(), 'server', 'host-key');
    const made = identityOf(loadHostKey(path));
    expect(statSync(path).mode & 0o777).toBe(0o600);
    expect(identityOf(loadHostKey(path))).toBe(made);
  });

  it('does not keep a generated key that cannot be read', () => {
    const generate = vi.spyOn(ssh2.utils, 'generateKeyPairSync').mockReturnValueOnce({ private: 'bad', public: '' });
    const path = join(temporaryFolder(), 'host-key');
    loadHostKey(path);
    generate.mockRestore();
    expect(readKey(readFileSync(path)).isPrivateKey()).toBe(true);
  });

  it('leaves nothing behind on a full disk, and starts once there is room', () => {
    const folder = temporaryFolder();
    vi.mocked(writeFileSync).mockImplementationOnce((path) => {
      appendFileSync(path, '-----BEGIN');
      throw new Error('no space left on device');
    });
    expect(() => loadHostKey(join(folder, 'host-key'))).toThrow(/^Cannot keep the host key .* no space left/);
    expect(readdirSync(folder)).toEqual([]);
    expect(loadHostKey(join(folder, 'host-key')).isPrivateKey()).toBe(true);
  });

  it('makes a host key in place of an empty file', () => {
    expect(loadHostKey(fileOf('')).isPrivateKey()).toBe(true);
  });

  it('hides a host key from others where it may, and uses it where it may not', () => {
    const path = fileOf(first);
    chmodSync(path, 0o444);
    vi.mocked(chmodSync).mockImplementationOnce(() => {
      throw new Error('read-only file system');
    });
    expect(identityOf(loadHostKey(path))).toBe(identityOf(readKey(first)));
    loadHostKey(path);
    expect(statSync(path).mode & 0o777).toBe(0o400);
  });

  it('leaves a damaged host key alone', () => {
    const path = fileOf('damaged');
    expect(() => loadHostKey(path)).toThrow('private key without a passphrase');
    expect(readFileSync(path, 'utf8')).toBe('damaged');
  });

  it('reads authorized keys as people save them', () => {
    const path = fileOf(
      `\ufeff# friends\r\n\r\n  ${publicLine(first)} at home\r\n${publicLine(second).replace(' ', '\t')}`,
    );
    expect([...loadAuthorizedKeys(path)]).toEqual([first, second].map((key) => identityOf(readKey(key))));
  });

  it.each([
    [`${publicLine(first)}\nfrom="10.0.0.1" ${publicLine(second)}`, 'line 2: expected'],
    [first, 'line 1: expected'],
    ['# nobody yet\n', 'lists no keys'],
  ])('refuses a file that it cannot honour (%#)', (text, problem) => {
    expect(() => loadAuthorizedKeys(fileOf(text))).toThrow(problem);
  });

  it('names a file that is missing', () => {
    expect(() => loadAuthorizedKeys(join(temporaryFolder(), 'absent'))).toThrow(/Cannot read .*absent/);
  });
});

it('stores no user name or address, and starts the idle time of a watcher afresh without a key', async () => {
  const { play, playersDir, log, close } = await serveForTest();
  const player = await play({ privateKey: generateKey(), username: 'real-login' });
  player.channel.write('so');
  await player.screen.waitFor('keys [so]');
  const watcher = await play();
  watcher.channel.write('w');
  await watcher.screen.waitFor('keys [w]');
  const hear = vi.spyOn(Link.prototype, 'hear');
  onTestFinished(() => hear.mockRestore());
  await expect.poll(() => hear.mock.calls, { timeout: 60_000 }).toContainEqual([0]);

  await close();
  const folder = `${playersDir}/..`;
  const files = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith('.json'));
  expect(files.filter((name) => name.includes('members'))).toHaveLength(1);
  expect(files.map((name) => readFileSync(`${folder}/${name}`, 'utf8')).join()).not.toMatch(/real-login|127\.0\.0\.1/);
  expect(log.join()).not.toContain('real-login');
});

import { createHash, generateKeyPairSync } from 'node:crypto';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import ssh2 from 'ssh2';
import { describe, expect, it, vi } from 'vitest';
import { loadAuthorizedKeys, loadHostKey } from '../../../src/ssh/key-files.ts';
import { generateKey, identityOf, readKey } from '../../../src/ssh/keys.ts';
import { serveForTest } from '../../support/ssh.tsx';
import { logIn } from '../../support/ssh-client.ts';
import { temporaryFolder } from '../../support/terminal-process.ts';

const [first, second] = [generateKey(), generateKey()];
const publicLine = (key) => `ssh-ed25519 ${readKey(key).getPublicSSH().toString('base64')}`;
const REFUSED = /authentication methods failed/;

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
    const { port, play } = await serveForTest({}, { authorized: new Set([identityOf(readKey(first))]) });
    await expect(logIn(port, { privateKey: second })).rejects.toThrow(REFUSED);
    await expect(logIn(port)).rejects.toThrow(REFUSED);
    expect((await play({ privateKey: first })).screen.text()).toContain('keys []');
  });
});

describe('key files', () => {
  function fileOf(text) {
    const path = join(temporaryFolder(), 'keys');
    writeFileSync(path, text);
    return path;
  }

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

  it('leaves a damaged host key alone', () => {
    const path = fileOf('damaged');
    expect(() => loadHostKey(path)).toThrow('is not a private key');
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

import { chmodSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { ParsedKey } from 'ssh2';
import { describeError } from '../terminal/describe-error.ts';
import { UserError } from '../user-error.ts';
import { generateKey, identityOf, readKey } from './keys.ts';

const OWNER_ONLY = 0o600;

/** Makes the key the first time. A damaged one is never replaced, as every player's client would raise the alarm. */
export function loadHostKey(path: string): ParsedKey {
  const text = explaining(`Cannot keep the host key at ${path}`, () => {
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    if (!existsSync(path)) writeFileSync(path, generateKey(), { mode: OWNER_ONLY, flag: 'wx', flush: true });
    chmodSync(path, OWNER_ONLY);
    return readFileSync(path, 'utf8');
  });
  const key = readKey(text);
  if (key?.isPrivateKey()) return key;
  throw new UserError(`${path} is not a private key without a passphrase. Restore it, or delete it to make a new one.`);
}

/** The identities in a file of public keys, one to a line. */
export function loadAuthorizedKeys(path: string): ReadonlySet<string> {
  const text = explaining(`Cannot read ${path}`, () => readFileSync(path, 'utf8'));
  const identities = new Set<string>();
  for (const [index, line] of text.split('\n').entries()) {
    if (/^\s*(#|$)/.test(line)) continue;
    const key = readKey(line.trim().split(/\s+/, 2).join(' '));
    if (!key) {
      // To skip an option such as from="…" would admit more than the file's author meant to.
      const wanted = 'an Ed25519, ECDSA or RSA public key in UTF-8 text, with no options before it';
      throw new UserError(`${path}, line ${index + 1}: expected ${wanted}.`);
    }
    identities.add(identityOf(key));
  }
  if (identities.size === 0) throw new UserError(`${path} lists no keys, so nobody could play.`);
  return identities;
}

function explaining(problem: string, read: () => string): string {
  try {
    return read();
  } catch (error) {
    throw new UserError(`${problem}: ${describeError(error)}`);
  }
}

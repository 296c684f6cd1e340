import { randomUUID } from 'node:crypto';
import { chmodSync, mkdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { ParsedKey } from 'ssh2';
import { UserError } from '../system/user-error.ts';
import { describeError } from '../terminal/describe-error.ts';
import { generateKey, identityOf, readKey } from './keys.ts';

/** Makes the key the first time. A damaged one is never replaced, as every player's client would raise the alarm. */
export function loadHostKey(path: string): ParsedKey {
  const text = explaining(`Cannot keep the host key at ${path}`, () => {
    // An empty file was never a key: it is what an older version left on a full disk.
    if (!statSync(path, { throwIfNoEntry: false })?.size) makeHostKey(path);
    hideFromOthers(path);
    return readFileSync(path, 'utf8');
  });
  const key = readKey(text);
  if (key?.isPrivateKey()) return key;
  const wanted = 'an Ed25519, ECDSA or RSA private key without a passphrase';
  throw new UserError(`${path} is not ${wanted}. Restore it, or delete it to make a new one.`);
}

/** Writes the key whole or not at all. */
function makeHostKey(path: string): void {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  const draft = `${path}.${randomUUID()}.scratch`;
  try {
    writeFileSync(draft, generateKey(), { mode: 0o600, flush: true });
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}

function hideFromOthers(path: string): void {
  try {
    chmodSync(path, statSync(path).mode & 0o700);
  } catch {
    // A key on a read-only mount, or owned by another user, has the mode that its owner chose.
  }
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

import { createHash } from 'node:crypto';
import ssh2, { type ParsedKey } from 'ssh2';

/** Null for what is no key, and for DSA, which is too weak. */
export function readKey(data: string | Buffer): ParsedKey | null {
  const key = ssh2.utils.parseKey(data);
  return !key || key instanceof Error || key.type === 'ssh-dss' ? null : key;
}

/** A new private key in OpenSSH's format. */
export function generateKey(): string {
  // About one in 300 of the keys that ssh2 makes is one that it cannot read back.
  for (;;) {
    const text = ssh2.utils.generateKeyPairSync('ed25519').private;
    if (readKey(text)) return text;
  }
}

/** Who a key is, in a form that is safe as the name of a folder. */
export function identityOf(key: ParsedKey): string {
  return createHash('sha256').update(key.getPublicSSH()).digest('hex');
}

/** An identity as `ssh-keygen -l` prints it. */
export function fingerprintOf(identity: string): string {
  return `SHA256:${Buffer.from(identity, 'hex').toString('base64').replace(/=+$/, '')}`;
}

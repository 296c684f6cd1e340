import type { AuthContext, AuthenticationType, Connection, PublicKeyAuthContext } from 'ssh2';
import { plural } from '../../engine/index.ts';
import { fingerprintOf, identityOf, readKey } from './keys.ts';

const AS_GUEST = 'To play as a guest, connect with: ssh -o PubkeyAuthentication=no';
const KEY_FAILED = `Your SSH key could not be used. It must be an unlocked Ed25519, ECDSA or RSA key.\n${AS_GUEST}`;
/** An agent offers each of its keys in turn. */
const MOST_ATTEMPTS = 40;

/**
 * Calls `admit` with the identity of the key that signed, or with null for a guest.
 *
 * Every client tries `none` before its keys, so guests cannot come in that way. They come by
 * keyboard-interactive, which clients try after their keys, and are asked nothing.
 */
export function authenticate(
  client: Connection,
  authorized: ReadonlySet<string> | undefined,
  log: (line: string) => void,
  admit: (identity: string | null, userName: string) => void,
): void {
  const methods: AuthenticationType[] = authorized ? ['publickey'] : ['publickey', 'keyboard-interactive'];
  let hasOfferedKey = false;
  let attempts = 0;
  let isAdmitted = false;

  function accept(context: AuthContext, identity: string | null): void {
    isAdmitted = true;
    admit(identity, context.username);
    context.accept();
  }

  function refuse(context: AuthContext, what: string): void {
    log(`Refused ${what}.`);
    context.reject(methods);
  }

  function checkKey(context: PublicKeyAuthContext): void {
    hasOfferedKey = true;
    const { signature, blob, hashAlgo } = context;
    const key = readKey(context.key.data);
    if (key?.type !== context.key.algo) {
      refuse(context, `a key of type ${context.key.algo}`);
      return;
    }
    const identity = identityOf(key);
    if (authorized?.has(identity) === false) refuse(context, `${fingerprintOf(identity)}, which is not authorized`);
    // Without a signature the client only asks whether the key would do, and the answer admits nobody.
    else if (!signature) context.accept();
    // `verify` returns an Error, which is truthy, for a signature that it cannot read.
    else if (blob && key.verify(blob, signature, hashAlgo) === true) accept(context, identity);
    else refuse(context, `a wrong signature for ${fingerprintOf(identity)}`);
  }

  client.on('authentication', (context) => {
    if (++attempts > MOST_ATTEMPTS) client.end();
    else if (context.method === 'publickey') checkKey(context);
    else if (context.method === 'none') context.reject(methods);
    else if (context.method !== 'keyboard-interactive' || authorized) refuse(context, `a ${context.method} login`);
    // Someone whose key failed expects their saves, and must not play on without them unawares.
    else if (hasOfferedKey) context.prompt([], '', KEY_FAILED, () => context.reject(['publickey']));
    else accept(context, null);
  });
  // A client that has none of the methods on offer tries nothing, so this is the only trace of its refusal.
  client.on('close', () => {
    if (attempts > 0 && !isAdmitted) log(`Was not let in, after ${plural(attempts, 'attempt')}.`);
  });
}

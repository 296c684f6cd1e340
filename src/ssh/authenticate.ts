import type { AuthContext, AuthenticationType, Connection, PublicKeyAuthContext } from 'ssh2';
import { identityOf, readKey } from './keys.ts';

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
  admit: (identity: string | null) => void,
): void {
  const methods: AuthenticationType[] = authorized ? ['publickey'] : ['publickey', 'keyboard-interactive'];
  let hasOfferedKey = false;
  let attempts = 0;

  function accept(context: AuthContext, identity: string | null): void {
    admit(identity);
    context.accept();
  }

  function checkKey(context: PublicKeyAuthContext): void {
    hasOfferedKey = true;
    const { signature, blob, hashAlgo } = context;
    const key = readKey(context.key.data);
    if (key?.type !== context.key.algo || authorized?.has(identityOf(key)) === false) context.reject(methods);
    // Without a signature the client only asks whether the key would do, and the answer admits nobody.
    else if (!signature) context.accept();
    // `verify` returns an Error, which is truthy, for a signature that it cannot read.
    else if (blob && key.verify(blob, signature, hashAlgo) === true) accept(context, identityOf(key));
    else context.reject(methods);
  }

  client.on('authentication', (context) => {
    if (++attempts > MOST_ATTEMPTS) client.end();
    else if (context.method === 'publickey') checkKey(context);
    else if (context.method !== 'keyboard-interactive' || authorized) context.reject(methods);
    // Someone whose key failed expects their saves, and must not play on without them unawares.
    else if (hasOfferedKey) context.prompt([], '', KEY_FAILED, () => context.reject(['publickey']));
    else accept(context, null);
  });
}

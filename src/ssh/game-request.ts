import type { PseudoTtyInfo, ServerChannel, Session } from 'ssh2';
import type { Environment } from '../terminal/display.ts';
import type { Size } from '../terminal/size.ts';

/** The client's terminal. */
export interface RemoteTerminal {
  readonly channel: ServerChannel;
  readonly environment: Environment;
  size(): Size;
}

interface Handlers {
  play(terminal: RemoteTerminal): void;
  run(channel: ServerChannel, command: string): void;
  refuse(channel: ServerChannel, reason: string): void;
  resize(size: Size): void;
}

const KNOWN_VARIABLES = /^(COLORTERM|NO_COLOR|FORCE_COLOR|LC_ALL|LC_CTYPE|LANG|GRUDGEKEEP_SCREEN_READER)$/;
const LONGEST_VALUE = 100;

/** Answers a session's requests. ssh2 refuses those with no listener. */
export function awaitGameRequest(session: Session, handlers: Handlers): void {
  const environment: Record<string, string> = {};
  let size: Size | undefined;

  // `accept` and `reject` are missing when the client wants no reply.
  session.on('env', (accept, reject, { key, val }) => {
    if (!KNOWN_VARIABLES.test(key)) return reject?.();
    environment[key] = val.slice(0, LONGEST_VALUE);
    accept?.();
  });
  session.on('pty', (accept, _reject, { cols, rows, term = '' }: PseudoTtyInfo & { readonly term?: string }) => {
    environment.TERM = term.slice(0, LONGEST_VALUE);
    size = { columns: cols, rows };
    accept?.();
  });
  session.on('window-change', (accept, _reject, { cols, rows }) => {
    size &&= { columns: cols, rows };
    if (size) handlers.resize(size);
    accept?.();
  });
  session.on('exec', (accept, _reject, { command }) => {
    const channel: ServerChannel | undefined = accept();
    if (channel) handlers.run(channel, command);
  });
  session.on('shell', (accept) => {
    const channel: ServerChannel | undefined = accept();
    const first = size;
    if (channel && first) handlers.play({ channel, environment, size: () => size ?? first });
    else if (channel) handlers.refuse(channel, 'Grudgekeep needs a terminal. Connect with: ssh -t');
  });
}

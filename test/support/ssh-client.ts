import { once } from 'node:events';
import type { Socket } from 'node:net';
import ssh2, { type ClientChannel, type ConnectConfig } from 'ssh2';
import { Emulator } from './terminal-emulator.ts';

export interface Caller extends ConnectConfig {
  columns?: number;
  rows?: number;
  term?: string;
  env?: Record<string, string>;
}

/** Logs in on loopback with `privateKey`, or as a guest without one. */
export async function logIn(port: number, config: ConnectConfig = {}) {
  const client = new ssh2.Client();
  // As OpenSSH does, it tries keyboard-interactive after its keys.
  client.on('keyboard-interactive', (_name, _instructions, _language, _prompts, finish) => finish([]));
  client.on('error', () => {});
  client.connect({ username: 'player', tryKeyboard: true, readyTimeout: 0, ...config, host: '127.0.0.1', port });
  await once(client, 'ready');
  return client.setNoDelay(true);
}

export function openShell(client: ssh2.Client, { columns = 80, rows = 24, term = 'xterm-256color', env }: Caller = {}) {
  return new Promise<ClientChannel>((resolve, reject) =>
    client.shell({ cols: columns, rows, term }, env ? { env } : {}, (error, channel) =>
      error ? reject(error) : resolve(channel),
    ),
  );
}

export const socketOf = (client: ssh2.Client) => (client as unknown as { _sock: Socket })._sock;

/** Shows a channel on an emulated terminal. `closed` gives the exit status. */
export function watch(channel: ClientChannel, columns = 80, rows = 24) {
  const screen = new Emulator(columns, rows);
  channel.setEncoding('utf8').on('data', (text: string) => screen.write(text));
  const closed = once(channel, 'close').then(async ([status]) => {
    await screen.flush();
    return status;
  });
  return { screen, closed };
}

export async function join(port: number, caller: Caller = {}) {
  const client = await logIn(port, caller);
  const channel = await openShell(client, caller);
  return { client, channel, ...watch(channel, caller.columns, caller.rows) };
}

import { hostname } from 'node:os';
import { join } from 'node:path';
import { App } from '../../components/app.tsx';
import type { Content } from '../../engine/index.ts';
import { plainText } from '../../engine/index.ts';
import { createAsyncPlanner } from '../planner/index.ts';
import { defaultDataDir } from '../session/index.ts';
import { loadAuthorizedKeys, loadHostKey } from '../ssh/key-files.ts';
import { fingerprintOf, identityOf } from '../ssh/keys.ts';
import type { Limits } from '../ssh/limits.ts';
import { startServer } from '../ssh/server.ts';
import { onStopSignal } from '../terminal/stop-signals.ts';
import type { ContentOptions, DataOptions } from './options.ts';

export interface ServeOptions extends ContentOptions, DataOptions, Limits {
  readonly host: string;
  readonly port: number;
  readonly authorizedKeys?: string | undefined;
}

const EVERY_INTERFACE = ['0.0.0.0', '::'];

/** Serves until a signal says to stop. */
export async function serve(content: Content, options: ServeOptions): Promise<void> {
  const directory = join(options.dataDir ?? (await defaultDataDir()), 'server');
  const authorized = options.authorizedKeys === undefined ? undefined : loadAuthorizedKeys(options.authorizedKeys);
  const hostKey = loadHostKey(join(directory, 'host-key'));
  const playersDir = join(directory, 'players');
  const { planner, close: closePlanner } = createAsyncPlanner(options.content);
  const context = { App, content, planner, limits: options, hostKey, authorized, playersDir, log };
  const server = await startServer(context, options.host, options.port);

  // What one player's timer throws belongs to no connection, and must not end everyone's game.
  process.on('uncaughtException', (error) => log(plainText(`${error.stack}`)));
  const stopped = new Promise<void>(onStopSignal);
  const host = EVERY_INTERFACE.includes(options.host) ? hostname() : options.host;
  console.log(`Grudgekeep is listening on ${options.host}, port ${server.port}.`);
  console.log(`Connect with: ssh -p ${server.port} ${host}`);
  console.log(`Host key: ${fingerprintOf(identityOf(hostKey))}`);

  await stopped;
  await server.close();
  await closePlanner();
}

function log(line: string): void {
  console.log(`${new Date().toISOString()} ${line}`);
}

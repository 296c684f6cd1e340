import { join } from 'node:path';
import { isatty } from 'node:tty';
import { setFlagsFromString } from 'node:v8';
import { App } from '../../components/app.tsx';
import type { Features } from '../../components/community.ts';
import type { Content } from '../../engine/index.ts';
import { plainText } from '../../engine/index.ts';
import { COMMUNITY } from '../community/community.ts';
import type { ContentOptions, DataOptions } from '../options/options.ts';
import { createAsyncPlanner } from '../planner/index.ts';
import { RULES } from '../saves/rules-folder.ts';
import { defaultDataDir } from '../session/index.ts';
import { directions } from '../ssh/address.ts';
import { loadAuthorizedKeys, loadHostKey } from '../ssh/key-files.ts';
import { fingerprintOf, identityOf } from '../ssh/keys.ts';
import type { Limits } from '../ssh/limits.ts';
import { Log, standardOutput } from '../ssh/log.ts';
import { startServer } from '../ssh/server.ts';
import type { ServerContext } from '../ssh/server-context.ts';
import { lockServerFolder, type ServerLock } from '../ssh/server-lock.ts';
import { onStopSignal } from '../terminal/stop-signals.ts';

export interface ServeOptions
  extends ContentOptions,
    DataOptions,
    Limits,
    Features,
    Pick<ServerContext, 'publicAddress'> {
  readonly host: string;
  readonly port: number;
  readonly authorizedKeys?: string | undefined;
}

/** V8's compiler and collector share the core with the players, and everyone waits while they work. */
const V8_FLAGS = [
  // A full collection stalls a hundred players for a third of a second. Left alone, V8 makes one every ten seconds.
  '--heap-growing-percent=500',
  // The game is many small functions, and inlining them all costs the compiler more CPU than it saves.
  '--max-inlined-bytecode-size-cumulative=100',
];

/** Serves until a signal says to stop. */
export async function serve(content: Content, options: ServeOptions): Promise<void> {
  for (const flag of V8_FLAGS) setFlagsFromString(flag);
  const directory = join(options.dataDir ?? (await defaultDataDir()), 'server');
  const lock = await lockServerFolder(directory);
  await serveFrom(directory, lock, content, options).finally(lock.release);
}

async function serveFrom(directory: string, lock: ServerLock, content: Content, options: ServeOptions): Promise<void> {
  const authorized = options.authorizedKeys === undefined ? undefined : loadAuthorizedKeys(options.authorizedKeys);
  const log = new Log(standardOutput());
  const hostKey = loadHostKey(join(directory, 'host-key'));
  const playersDir = join(directory, 'players');
  const rulesDir = join(directory, RULES);
  const communityDir = join(directory, COMMUNITY);
  const { planner, close: closePlanner } = createAsyncPlanner(options.content);
  const context = {
    App,
    content,
    planner,
    limits: options,
    features: options,
    publicAddress: options.publicAddress,
    hostKey,
    authorized,
    playersDir,
    rulesDir,
    communityDir,
    log: log.record,
  };
  // Players can connect before the start is over.
  const stopped = awaitStop();
  const server = await startServer(context, options.host, options.port);

  logStrayErrors(log);
  log.print(`Grudgekeep is listening on ${options.host}, port ${server.port}.`);
  for (const line of directions(server.address, options)) log.print(line);
  log.print(`Host key: ${fingerprintOf(identityOf(hostKey))}`);

  const failure = await Promise.race([stopped, lock.lost]);
  if (failure) log.record(failure);
  await server.close();
  await closePlanner();
  await log.close();
  if (failure) process.exitCode = 1;
}

function logStrayErrors(log: Log): void {
  // What one player's timer throws belongs to no connection, and must not end everyone's game.
  process.on('uncaughtException', (error) => log.record(plainText(`${error?.stack ?? error}`)));
  // Node's warnings and libraries' complaints go to standard error, which can block or fail as the log can.
  process.stderr.write = (text: string | Uint8Array): boolean => {
    log.record(plainText(String(text)));
    return true;
  };
}

function awaitStop(): Promise<void> {
  // Node undoes nohup's ignoring of SIGHUP. But nohup also takes the output off the terminal, which shows.
  const isOnTerminal = isatty(1) || isatty(2);
  return new Promise((resolve) =>
    onStopSignal((signal) => {
      if (signal !== 'SIGHUP' || isOnTerminal) resolve();
    }),
  );
}

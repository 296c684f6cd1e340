import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

const BUNDLE = join(import.meta.dirname, '../../dist/cli.js');

const PLACE_LIMITS = ['--max-connections', '--max-per-address', '--max-profiles', '--max-new-profiles'];

/** Loaded into the server, to report its heap after a full collection. Worker threads have no `send`. */
const HEAP_PROBE = `if (process.send) {
  process.on('message', () => { gc(); gc(); process.send(process.memoryUsage().heapUsed); });
  process.on('disconnect', () => process.kill(process.pid));
  process.channel.unref();
}`;

/** The built game, serving on loopback in a process of its own. */
export async function startBundledServer(places: number) {
  const dataDir = mkdtempSync(join(tmpdir(), 'grudgekeep-bench-'));
  const limits = PLACE_LIMITS.flatMap((flag) => [flag, String(places)]);
  const child = fork(BUNDLE, ['serve', '--host', '127.0.0.1', '--port', '0', '--data-dir', dataDir, ...limits], {
    execArgv: ['--expose-gc', '--import', `data:text/javascript,${encodeURIComponent(HEAP_PROBE)}`],
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
  });
  const exited = once(child, 'exit').finally(() => rmSync(dataDir, { recursive: true, force: true }));

  let players = 0;
  const port = await new Promise<number>((resolve, reject) => {
    exited.then(() => reject(new Error('The server did not start. Has `npm run build` been run?')));
    createInterface(child.stdout).on('line', (line) => {
      if (line.endsWith(' joined.')) players++;
      if (line.endsWith(' Left.')) players--;
      const port = /ssh -p (\d+)/.exec(line)?.[1];
      if (port) resolve(Number(port));
    });
  });

  return {
    port,
    players: () => players,
    async heapMb(): Promise<number> {
      child.send('heap');
      const [bytes] = await once(child, 'message');
      return bytes / 2 ** 20;
    },
    async stop() {
      child.kill('SIGTERM');
      await exited;
    },
  };
}

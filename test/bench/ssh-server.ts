import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

const PLACE_LIMITS = ['--max-connections', '--max-per-address'];
const PLACES = 300;

/** Loaded into the server, to report its heap after a full collection. Worker threads have no `send`. */
const HEAP_PROBE = `if (process.send) {
  process.on('message', () => { gc(); gc(); process.send(process.memoryUsage().heapUsed); });
  process.on('disconnect', () => process.kill(process.pid));
  process.channel.unref();
}`;

export const keepToCores = (first: number) =>
  execFileSync('taskset', ['-apc', `${first}-${cpus().length - 1}`, String(process.pid)]);

/** A built checkout, serving on loopback. All its threads share the first core. */
export async function startServer(root: string, nodeFlags: readonly string[] = []) {
  const dataDir = mkdtempSync(join(tmpdir(), 'grudgekeep-bench-'));
  const probe = ['--expose-gc', '--import', `data:text/javascript,${encodeURIComponent(HEAP_PROBE)}`];
  const limits = PLACE_LIMITS.flatMap((flag) => [flag, String(PLACES)]);
  const serve = [join(root, 'dist/cli.js'), 'serve', '--port', '0', '--data-dir', dataDir, ...limits];
  const child = spawn('taskset', ['-c', '0', process.execPath, ...nodeFlags, ...probe, ...serve], {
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
    folder: join(dataDir, 'server'),
    players: () => players,
    /** The time that the main thread has spent on the processor, in the kernel or not. */
    busyMs: () => Number.parseInt(readFileSync(`/proc/${child.pid}/task/${child.pid}/schedstat`, 'utf8'), 10) / 1e6,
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

export type Server = Awaited<ReturnType<typeof startServer>>;

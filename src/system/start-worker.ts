import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Worker } from 'node:worker_threads';
import { IS_BUNDLED, PACKAGE_ROOT } from './installation.ts';

export const WORKER_NAMES = ['simulate', 'planner'] as const;
export type WorkerName = (typeof WORKER_NAMES)[number];

export const workerSource = (name: WorkerName): string => join(PACKAGE_ROOT, 'src', name, `${name}-worker.ts`);

/** What to give Node to run the game's command line, in a process of its own. */
export const cliArguments = (): string[] =>
  IS_BUNDLED
    ? [join(PACKAGE_ROOT, 'dist', 'cli.js')]
    : ['--import', import.meta.resolve('tsx'), join(PACKAGE_ROOT, 'src', 'cli.ts')];

export function startWorker(name: WorkerName, workerData?: unknown): Worker {
  if (IS_BUNDLED) return new Worker(join(PACKAGE_ROOT, 'dist', `${name}-worker.js`), { workerData });
  const argv = [pathToFileURL(workerSource(name)).href];
  return new Worker(join(import.meta.dirname, 'worker-from-source.mjs'), { argv, execArgv: [], workerData });
}

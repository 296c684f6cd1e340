import { createRequire } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Worker } from 'node:worker_threads';
import { IS_BUNDLED, PACKAGE_ROOT } from './installation.ts';

export const WORKER_NAMES = ['simulate', 'pilot'] as const;
export type WorkerName = (typeof WORKER_NAMES)[number];

export const workerSource = (name: WorkerName): string => join(PACKAGE_ROOT, 'src', name, `${name}-worker.ts`);

export function startWorker(name: WorkerName, workerData?: unknown): Worker {
  if (IS_BUNDLED) return new Worker(join(PACKAGE_ROOT, 'dist', `${name}-worker.js`), { workerData });

  // A thread does not inherit the loader that reads TypeScript, so it registers its own.
  const loader = JSON.stringify(createRequire(import.meta.url).resolve('tsx/esm/api'));
  const entry = JSON.stringify(pathToFileURL(workerSource(name)));
  const script = `require(${loader}).register(); import(${entry});`;
  return new Worker(script, { eval: true, execArgv: [], workerData });
}

import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import type { Worker } from 'node:worker_threads';
import { startWorker } from '../system/start-worker.ts';
import type { Experiment } from './run-log.ts';
import { addTally, type Batch, countOf, emptyTally, type Tally } from './tally.ts';

export interface Assignment {
  readonly packs: readonly string[] | undefined;
  readonly experiment: Experiment;
}

export interface PoolOptions {
  readonly runs: number;
  /** All cores, unless given. */
  readonly workers?: number | undefined;
  readonly onProgress?: (runsDone: number) => void;
}

/** Enough for the progress bar to move and for the workers to finish together. */
const BATCHES = 200;

function* batchesOf(runs: number): Generator<Batch> {
  const size = Math.ceil(runs / BATCHES);
  for (let first = 1; first <= runs; first += size) yield { first, last: Math.min(first + size - 1, runs) };
}

export async function playInParallel(assignment: Assignment, options: PoolOptions): Promise<Tally> {
  const { runs, workers = availableParallelism(), onProgress } = options;
  const total = emptyTally();
  const batches = batchesOf(runs);

  async function keepBusy(worker: Worker): Promise<void> {
    for (const batch of batches) {
      worker.postMessage(batch);
      const [part] = await once(worker, 'message');
      addTally(total, part);
      onProgress?.(countOf(total, 'runs'));
    }
  }

  const threads = Array.from({ length: Math.min(workers, runs) }, () => startWorker('simulate', assignment));
  try {
    await Promise.all(threads.map(keepBusy));
  } finally {
    await Promise.all(threads.map((worker) => worker.terminate()));
  }
  return total;
}

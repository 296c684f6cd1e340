import { parentPort, workerData } from 'node:worker_threads';
import { loadContent } from '../content/load.ts';
import type { Assignment } from './pool.ts';
import { type Batch, playBatch } from './tally.ts';

const { packs, experiment }: Assignment = workerData;
const content = loadContent(packs);

parentPort?.on('message', (batch: Batch) => parentPort?.postMessage(playBatch(content, experiment, batch)));

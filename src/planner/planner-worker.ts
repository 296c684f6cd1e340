import { parentPort, workerData } from 'node:worker_threads';
import { createBot } from '../../engine/index.ts';
import { loadContent } from '../content/load.ts';
import type { Answer, OwnBot, Question } from './index.ts';

const content = loadContent(workerData.packs);
const own: OwnBot | undefined = workerData.own;
const ownBot = own && createBot(content, own.name, own.seed);

function answer({ id, view, actions }: Question): Answer {
  try {
    // A fresh planner each time keeps nothing of one watcher's game for another's.
    return { id, action: (ownBot ?? createBot(content, 'planner'))(view, actions) };
  } catch (error) {
    return { id, error };
  }
}

parentPort?.on('message', (question: Question) => parentPort?.postMessage(answer(question)));

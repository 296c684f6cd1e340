import { parentPort, workerData } from 'node:worker_threads';
import { createBot } from '../../engine/index.ts';
import { loadContent } from '../content/load.ts';
import type { Answer, Question } from './index.ts';

const content = loadContent(workerData.pack);

function answer({ id, view, actions }: Question): Answer {
  try {
    // A fresh planner each time keeps nothing of one watcher's game for another's.
    return { id, action: createBot(content, 'planner', 'planner')(view, actions) };
  } catch (error) {
    return { id, error };
  }
}

parentPort?.on('message', (question: Question) => parentPort?.postMessage(answer(question)));

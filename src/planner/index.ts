import type { Worker } from 'node:worker_threads';
import type { AsyncBot } from '../../components/session.ts';
import type { Action, BotName, View } from '../../engine/index.ts';
import { startWorker } from '../system/start-worker.ts';

export interface Question {
  readonly id: number;
  readonly view: View;
  readonly actions: readonly Action[];
}

export type Answer = { readonly id: number } & ({ readonly action: Action } | { readonly error: unknown });

interface Waiter {
  resolve(action: Action): void;
  reject(error: unknown): void;
}

export interface Pilot {
  readonly planner: AsyncBot;
  close(): Promise<void>;
}

/** A bot that is kept for the whole of one run. */
export interface OwnBot {
  readonly name: BotName;
  readonly seed: string;
}

/** A bot on a thread of its own, started by the first question. Without `own`, any number of watchers may share it. */
export function createAsyncPlanner(packs: readonly string[] | undefined, own?: OwnBot): Pilot {
  const waiters = new Map<number, Waiter>();
  let worker: Worker | undefined;
  let nextId = 0;

  function failAll(error: unknown): void {
    for (const waiter of waiters.values()) waiter.reject(error);
    waiters.clear();
    worker = undefined;
  }

  function start(): Worker {
    const thread = startWorker('planner', { packs, own });
    thread.on('error', failAll);
    thread.on('message', (answer: Answer) => {
      const waiter = waiters.get(answer.id);
      waiters.delete(answer.id);
      // An idle thread must not keep the process alive.
      if (waiter && waiters.size === 0) thread.unref();
      if ('action' in answer) waiter?.resolve(answer.action);
      else waiter?.reject(answer.error);
    });
    return thread;
  }

  return {
    planner: (view, actions) =>
      new Promise((resolve, reject) => {
        const id = nextId++;
        worker ??= start();
        worker.postMessage({ id, view, actions } satisfies Question);
        worker.ref();
        waiters.set(id, { resolve, reject });
      }),
    async close(): Promise<void> {
      const thread = worker;
      failAll(new Error('The planner was closed'));
      await thread?.terminate();
    },
  };
}

import { availableParallelism } from 'node:os';
import type { Content } from '../../engine/index.ts';
import { OutsideBot } from '../protocol/outside-bot.ts';
import { exitOnSignals } from '../system/exit-on-signals.ts';
import { playRunAsync } from './play-run.ts';
import type { PoolOptions } from './pool.ts';
import { type Experiment, RunLog, setupOfRun } from './run-log.ts';
import { addRun, countOf, emptyTally, type Tally } from './tally.ts';

async function logOutsideRun(content: Content, experiment: Experiment, command: string, run: number): Promise<RunLog> {
  const setup = setupOfRun(experiment, run);
  const log = new RunLog(content, setup);
  let bot: OutsideBot | undefined;
  try {
    const player = new OutsideBot(content, setup, command, experiment);
    bot = player;
    await playRunAsync(content, log.begin(), () => player.nextAction(), log.note);
    log.hasPeeked = player.hasPeeked;
  } catch (error) {
    log.fail(error);
  } finally {
    bot?.close();
  }
  return log;
}

/** Starts the program once for each run. The programs do the thinking, so one thread serves them all. */
export async function playOutside(
  content: Content,
  experiment: Experiment,
  command: string,
  { runs, workers = availableParallelism(), onProgress }: PoolOptions,
): Promise<Tally> {
  exitOnSignals();
  const tally = emptyTally();
  let started = 0;
  async function keepBusy(): Promise<void> {
    while (started < runs) {
      const run = ++started;
      addRun(tally, run, await logOutsideRun(content, experiment, command, run));
      onProgress?.(countOf(tally, 'runs'));
    }
  }
  await Promise.all(Array.from({ length: workers }, keepBusy));
  return tally;
}

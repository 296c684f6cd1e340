import type { Content } from '../../engine/index.ts';
import type { ContentOptions } from '../options/options.ts';
import { playOutside } from '../simulate/outside-runs.ts';
import { playInParallel } from '../simulate/pool.ts';
import { progressBar } from '../simulate/progress.ts';
import { reportOn } from '../simulate/report.ts';
import { reportText } from '../simulate/report-text.ts';
import type { Experiment } from '../simulate/run-log.ts';
import { UserError } from '../system/user-error.ts';
import { prefersAscii } from '../terminal/display.ts';

export interface SimulateOptions extends ContentOptions, Experiment {
  readonly runs: number;
  readonly workers?: number | undefined;
  readonly json?: boolean | undefined;
  readonly ascii?: boolean | undefined;
}

export async function simulate(content: Content, options: SimulateOptions): Promise<void> {
  const { bot, botCommand, botTimeout, lean, seed, setup, memory, runs, workers } = options;
  const { ignoreTells, neverBait, neverSteer, style } = options;
  const plannerFlag = Object.entries({
    '--style': style,
    '--never-bait': neverBait,
    '--never-steer': neverSteer,
    '--ignore-tells': ignoreTells,
  }).find(([, isGiven]) => isGiven)?.[0];
  if (plannerFlag && (botCommand || bot !== 'planner'))
    throw new UserError(`${plannerFlag} is for the planner, and the bot is ${botCommand ? 'your own' : bot}.`);
  const experiment = {
    bot,
    botCommand,
    botTimeout,
    lean,
    seed,
    setup,
    memory,
    ignoreTells,
    neverBait,
    neverSteer,
    style,
  };
  const bar = options.ascii || prefersAscii(process.env) ? '#' : '█';
  const progress = progressBar(process.stderr, runs, bar);
  progress.show(0);
  const pool = { runs, workers, onProgress: progress.show };
  const playing = botCommand
    ? playOutside(content, experiment, botCommand, pool)
    : playInParallel({ packs: options.content, experiment }, pool);
  const tally = await playing.finally(progress.clear);

  const report = reportOn(content, experiment, tally);
  process.stdout.write(options.json ? `${JSON.stringify(report)}\n` : reportText(content, report, bar));
  for (const { seed, message } of report.failures) process.stderr.write(`Seed ${JSON.stringify(seed)}: ${message}\n`);
  if (report.errors > 0) process.exitCode = 1;
}

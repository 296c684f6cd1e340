import { spawnSync } from 'node:child_process';
import { createBot, createRun } from '../../engine/index.ts';
import { loadContent } from '../../src/content/load.ts';
import { playRun } from '../../src/simulate/play-run.ts';

const ACTIONS = 20_000;
const PRINT_CPU = 'data:text/javascript,process.on("exit", () => console.error(JSON.stringify(process.cpuUsage())))';

/** The lines that play the greedy bot's runs, one after another. */
function script() {
  const content = loadContent();
  const lines = [];
  for (let run = 1; lines.length < ACTIONS; run++) {
    const seed = `protocol-${run}`;
    lines.push({ type: 'reset', seed });
    playRun(content, createRun(content, { seed }).state, createBot(content, 'greedy', seed), ({ action }) =>
      lines.push(action),
    );
  }
  return lines;
}

/** Actions per CPU second of `agent --lean`, counting its start-up and all its threads. */
export function benchProtocol(cli: string) {
  const lines = script();
  const input = lines.map((line) => JSON.stringify(line)).join('\n');
  const args = ['--import', PRINT_CPU, cli, 'agent', '--lean'];
  const { stdout, stderr } = spawnSync(process.execPath, args, { input, encoding: 'utf8', maxBuffer: 2 ** 29 });
  if (stdout.includes('"error":') || stdout.split('\n').length !== lines.length + 2)
    throw new Error('The script failed');
  const { user, system } = JSON.parse(stderr);
  return lines.filter(({ type }) => type !== 'reset').length / ((user + system) / 1e6);
}

import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { json } from 'node:stream/consumers';
import { createBot, createRun } from '../../engine/index.ts';
import { loadContent } from '../../src/content/load.ts';
import { playRun } from '../../src/simulate/play-run.ts';

/** A shorter session is slower, since V8 is still compiling. */
const ACTIONS = 100_000;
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
export async function benchProtocol(cli: string) {
  const lines = script();
  const game = spawn(process.execPath, ['--import', PRINT_CPU, cli, 'agent', '--lean']);
  game.stdin.end(lines.map((line) => `${JSON.stringify(line)}\n`).join(''));
  const usage = json(game.stderr);
  let accepted = 0;
  for await (const reply of createInterface({ input: game.stdout })) accepted += Number(!reply.includes('"error":'));
  if (accepted !== lines.length + 1) throw new Error('The game refused some of the script');
  const { user, system } = await usage;
  return lines.filter(({ type }) => type !== 'reset').length / ((user + system) / 1e6);
}

import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { END_OF_FRAME, onTerminal } from './pty.ts';

const SAMPLES = 21;
const median = (values: number[]) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

/** Packs the game and installs it into the folder, as a player would have it. Returns its entry point. */
export function install(folder: string) {
  const npm = (...args: string[]) =>
    execFileSync('npm', args, { encoding: 'utf8', stdio: ['ignore', 'pipe', 'ignore'] });
  const tarball = npm('pack', '--silent', '--pack-destination', folder).trim().split('\n').at(-1);
  npm('install', '--prefix', folder, join(folder, tarball));
  return join(folder, 'node_modules/grudgekeep/dist/cli.js');
}

/** The shell waits for a line before it starts Node, so that its own start is outside the timing. */
async function millisecondsUntil(text: string, command: string) {
  const terminal = onTerminal(`echo ready; read -r; ${command}`);
  await terminal.until('ready');
  const start = performance.now();
  terminal.type('\n');
  await terminal.until(text);
  const elapsed = performance.now() - start;
  if (text === END_OF_FRAME) terminal.type('q');
  await terminal.closed;
  return elapsed;
}

export async function benchStartUp(cli: string, dataDir: string) {
  const [bare, game] = [[], []];
  for (let sample = 0; sample < SAMPLES; sample++) {
    bare.push(await millisecondsUntil('done', `'${process.execPath}' -e 0; echo done`));
    game.push(await millisecondsUntil(END_OF_FRAME, `'${process.execPath}' '${cli}' --data-dir '${dataDir}'`));
  }
  return { bareMs: median(bare), gameMs: median(game) };
}

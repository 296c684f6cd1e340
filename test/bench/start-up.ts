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

/** Leaves a save in the middle of a battle, as a player who comes back has. */
async function playAndQuit(game: string) {
  const terminal = onTerminal(`${game} --seed start-up`);
  await terminal.until(END_OF_FRAME);
  terminal.type('\r');
  await terminal.until('Turn');
  terminal.type('q');
  await terminal.closed;
}

/** The start that makes the save also fills Node's compile cache, which is kept in the folder too. */
export async function benchStartUp(cli: string, folder: string) {
  const gameIn = (dataDir: string) =>
    `XDG_CACHE_HOME='${join(folder, 'cache')}' '${process.execPath}' '${cli}' --data-dir '${join(folder, dataDir)}'`;
  await playAndQuit(gameIn('returning'));
  const [bare, newcomer, returning] = [[], [], []];
  for (let sample = 0; sample < SAMPLES; sample++) {
    bare.push(await millisecondsUntil('done', `'${process.execPath}' -e 0; echo done`));
    newcomer.push(await millisecondsUntil(END_OF_FRAME, gameIn('newcomer')));
    returning.push(await millisecondsUntil(END_OF_FRAME, gameIn('returning')));
  }
  return { bareMs: median(bare), newcomerMs: median(newcomer), returningMs: median(returning) };
}

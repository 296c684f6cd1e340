import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { percentile } from './figures.ts';
import { END_OF_FRAME, onTerminal } from './pty.ts';
import { loadGame, recordStretches, writeSave } from './recorded-play.ts';

const SAMPLES = 21;
const median = (values: number[]) => percentile(values, 0.5);

/** Packs the game and installs it into the folder, as a player would have it. Returns its entry point. */
export function install(folder: string) {
  const npm = (...args: string[]) =>
    execFileSync('npm', args, { encoding: 'utf8', stdio: ['ignore', 'pipe', 'ignore'] });
  const tarball = npm('pack', '--silent', '--pack-destination', folder).trim().split('\n').at(-1);
  npm('install', '--prefix', folder, join(folder, tarball));
  return join(folder, 'node_modules/grudgekeep/dist/cli.js');
}

/** The shell waits for a line before it starts Node, so that its own start is outside the timing. */
async function millisecondsUntil(text: string, command: string, lingerMs = 0) {
  const terminal = onTerminal(`echo ready; read -r; ${command}`);
  await terminal.until('ready');
  const start = performance.now();
  terminal.type('\n');
  await terminal.until(text);
  const elapsed = performance.now() - start;
  await setTimeout(lingerMs);
  if (text === END_OF_FRAME) terminal.type('q');
  await terminal.closed;
  return elapsed;
}

/** The player who returns has a save in the middle of a battle. A first start fills the cache of compiled code. */
export async function benchStartUp(cli: string, folder: string) {
  const gameIn = (dataDir: string) =>
    `XDG_CACHE_HOME='${join(folder, 'cache')}' '${process.execPath}' '${cli}' --data-dir '${join(folder, dataDir)}'`;
  const game = await loadGame(process.cwd());
  const inBattle = recordStretches(game, 100, 1).findLast(({ startsInBattle }) => startsInBattle);
  await writeSave(game, inBattle, join(folder, 'returning'));
  await millisecondsUntil(END_OF_FRAME, gameIn('returning'), 2000);
  const [bare, newcomer, returning] = [[], [], []];
  for (let sample = 0; sample < SAMPLES; sample++) {
    bare.push(await millisecondsUntil('done', `'${process.execPath}' -e 0; echo done`));
    newcomer.push(await millisecondsUntil(END_OF_FRAME, gameIn('newcomer')));
    returning.push(await millisecondsUntil(END_OF_FRAME, gameIn('returning')));
  }
  return { bareMs: median(bare), newcomerMs: median(newcomer), returningMs: median(returning) };
}

// The processor time that a key costs, from its bytes to its frame. docs/performance.md gives the method.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { KEYS } from '../support/terminal-emulator.ts';
import { progress } from './figures.ts';
import { END_OF_FRAME, onTerminal } from './pty.ts';
import { loadGame, recordStretches, writeSave } from './recorded-play.ts';
import { buildRelease } from './releases.ts';

/** As many again go first, to warm up. */
const CURSOR_KEYS = 600;
const MOVES = 120;
/** Long enough for a move's other keys and its save. */
const AFTER_MOVE_MS = 40;

async function start(root: string, flags: string) {
  const cli = join(root, 'dist/cli.js');
  const terminal = onTerminal(`echo "pid $$."; exec '${process.execPath}' '${cli}' --no-animation ${flags}`);
  const [, pid] = (await terminal.until(END_OF_FRAME)).match(/pid (\d+)/);
  return {
    busyMs: () => Number.parseInt(readFileSync(`/proc/${pid}/task/${pid}/schedstat`, 'utf8'), 10) / 1e6,
    press(keys: string) {
      terminal.take();
      terminal.type(keys);
      return terminal.until(END_OF_FRAME);
    },
    close() {
      terminal.type(KEYS.ctrlC);
      return terminal.closed;
    },
  };
}

type Running = Awaited<ReturnType<typeof start>>;

/** Each game's time for one step. They take turns, so that whatever else the machine does slows them alike. */
async function costs(
  games: readonly Running[],
  steps: number,
  step: (game: number, count: number) => Promise<unknown>,
) {
  let before: number[] = [];
  for (let count = 0; count < 2 * steps; count++) {
    if (count === steps) before = games.map((game) => game.busyMs());
    for (const game of games.keys()) await step(game, count);
  }
  const spent = games.map((game, index) => (game.busyMs() - before[index]) / steps);
  await Promise.all(games.map((game) => game.close()));
  return spent;
}

/** A battle whose every card has this name. */
async function inBattle(root: string, folder: string, name: string) {
  const pack = join(folder, name);
  mkdirSync(pack, { recursive: true });
  writeFileSync(join(pack, 'cards.json'), JSON.stringify([{ id: 'strike', patch: true, name }]));
  const fight = `--fight void-knight,dark-acolyte --deck ${Array(10).fill('strike')} --seed bench`;
  const game = await start(root, `${fight} --content '${pack}' --data-dir '${join(folder, 'practice')}'`);
  if (!(await game.press('\f')).includes(name)) throw new Error(`${name} is not on the screen.`);
  return game;
}

/** The start of a planner's run, and its next moves. */
async function inRun(source: string, root: string, dataDir: string) {
  const rules = await loadGame(source);
  const [stretch] = recordStretches(rules, 1, 2 * MOVES);
  await writeSave(rules, stretch, dataDir);
  const game = await start(root, `--data-dir '${dataDir}'`);
  await game.press(KEYS.enter);
  return { game, moves: stretch.moves };
}

/** `root` is the installed game. */
export async function benchKeys(root: string, folder: string) {
  progress('Building 0.2.0');
  const old = buildRelease('0.2.0', folder);
  progress('Cursor keys');
  // The two names are as wide as each other, so the screens have one layout.
  const battles = [
    await inBattle(old, folder, 'Wallop'),
    await inBattle(root, folder, 'Wallop'),
    await inBattle(root, folder, '雷の剣'),
  ];
  const [oldCursorMs, cursorMs, japaneseMs] = await costs(battles, CURSOR_KEYS, (game) =>
    battles[game].press(KEYS.right),
  );
  progress('Moves');
  const runs = [
    await inRun(old, old, join(folder, 'old-run')),
    await inRun(process.cwd(), root, join(folder, 'new-run')),
  ];
  const games = runs.map(({ game }) => game);
  const [oldMoveMs, moveMs] = await costs(games, MOVES, async (game, count) => {
    await games[game].press(runs[game].moves[count]);
    await sleep(AFTER_MOVE_MS);
  });
  return { oldCursorMs, cursorMs, japaneseMs, oldMoveMs, moveMs };
}

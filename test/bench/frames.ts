import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Dice, deriveStream } from '../../engine/index.ts';
import { UNAMBIGUOUS_ESCAPE } from '../../src/terminal/keys.ts';
import { KEYS } from '../support/terminal-emulator.ts';
import { percentile, progress } from './figures.ts';
import { END_OF_FRAME, onTerminal } from './pty.ts';
import { type Game, loadGame, recordStretches, type Stretch, writeSave } from './recorded-play.ts';

const FRAMES = { early: 1000, late: 20_000 };
const IDLE_MS = 3000;
/** Moments are taken from this many moves, which is a few runs. */
const MOVES = 1200;
const MOMENTS = 11;
/** A key that changes nothing brings no frame. */
const FRAME_WAIT_MS = 4;
const MOST_KEYS_A_FRAME = 5;
const CLEARS = ['\x1b[2J', '\x1b[3J', '\x1b[H\x1b[J', '\x1bc'];
/** Enough to play whole runs and start new ones, and nothing that can reach Quit. */
const MONKEY_KEYS = [
  ...Array(4).fill([KEYS.right, KEYS.left, '1']).flat(),
  ...['2', '3', 'e', 'e', 'u', KEYS.enter],
  ['i', UNAMBIGUOUS_ESCAPE],
];

const count = (text: string, part: string) => text.split(part).length - 1;

/** At each of several moments, the costliest of five moves, and the repaint that Ctrl+L asks for. */
async function cursorCost(cli: string, folder: string, game: Game, moments: readonly Stretch[], key: string) {
  const [moves, repaints] = [[], []];
  for (let moment = 0; moment < MOMENTS; moment++) {
    const dataDir = `${folder}-${moment}`;
    await writeSave(game, moments[Math.floor((moment * moments.length) / MOMENTS)], dataDir);
    // A frame of idle motion would be taken for the key's.
    const terminal = onTerminal(`exec '${process.execPath}' '${cli}' --no-animation --data-dir '${dataDir}'`);
    const bytesFor = async (keys: string) => {
      terminal.type(keys);
      return Buffer.byteLength(await terminal.until(END_OF_FRAME));
    };
    await terminal.until(END_OF_FRAME);
    await bytesFor(KEYS.enter);
    let most = 0;
    for (let move = 0; move < 5; move++) most = Math.max(most, await bytesFor(key));
    moves.push(most);
    repaints.push(await bytesFor('\f'));
    terminal.type(KEYS.ctrlC);
    await terminal.closed;
  }
  return { move: percentile(moves, 0.5), most: Math.max(...moves), repaint: percentile(repaints, 0.5) };
}

/** Random keys play run after run, with animation and saving on. */
async function longSession(cli: string, folder: string, game: Game) {
  // A page of the story ignores keys that come in a burst, as these do.
  const session = await game.openSavedSession(game.content, join(folder, 'frames'));
  session.changeSettings({ story: false });
  await session.close();
  const [probe, heapFile] = [join(folder, 'probe.mjs'), join(folder, 'heap')];
  writeFileSync(
    probe,
    `import { writeFileSync } from 'node:fs';
     process.on('SIGUSR2', () => { gc(); gc(); writeFileSync(${JSON.stringify(heapFile)}, String(process.memoryUsage().heapUsed)); });`,
  );
  const terminal = onTerminal(
    `echo "pid $$."; exec '${process.execPath}' --expose-gc --import '${probe}' '${cli}' --seed bench --data-dir '${join(folder, 'frames')}'`,
  );
  const pid = Number((await terminal.until(END_OF_FRAME)).match(/pid (\d+)/)[1]);
  const dice = new Dice(deriveStream('bench', 'keys'));
  const tally = { keys: 0, frames: 0, clears: 0 };

  async function heapMbAfter(wanted: number) {
    while (tally.frames < wanted) {
      if (tally.keys > MOST_KEYS_A_FRAME * wanted) throw new Error('The random keys are stuck on some screen.');
      for (const key of [dice.pick(MONKEY_KEYS)].flat()) {
        terminal.type(key);
        const drawn = await terminal.until(END_OF_FRAME, FRAME_WAIT_MS).catch(() => '');
        tally.frames += count(drawn, END_OF_FRAME);
        for (const clear of CLEARS) tally.clears += count(drawn, clear);
        if (++tally.keys % 10_000 === 0) progress(`${tally.frames} frames`);
      }
    }
    process.kill(pid, 'SIGUSR2');
    await sleep(1500);
    return Number(readFileSync(heapFile, 'utf8')) / 2 ** 20;
  }

  try {
    await sleep(300);
    terminal.take();
    await sleep(IDLE_MS);
    const idleBytes = Buffer.byteLength(terminal.take());
    const earlyHeapMb = await heapMbAfter(FRAMES.early);
    const lateHeapMb = await heapMbAfter(FRAMES.late);
    return { idleBytes, clears: tally.clears, earlyHeapMb, lateHeapMb };
  } finally {
    terminal.type(KEYS.ctrlC);
    await terminal.closed;
  }
}

/** Plays the installed game on a real terminal. */
export async function benchFrames(cli: string, folder: string) {
  progress('Cursor moves');
  const game = await loadGame(process.cwd());
  const moments = recordStretches(game, MOVES, 1);
  const costWhere = (field: keyof Stretch, key: string) =>
    cursorCost(
      cli,
      join(folder, field),
      game,
      moments.filter((moment) => moment[field]),
      key,
    );
  const map = await costWhere('startsOnMap', KEYS.down);
  const battle = await costWhere('startsInBattle', KEYS.right);
  progress(`Random keys, for ${FRAMES.late} frames`);
  return { map, battle, ...(await longSession(cli, folder, game)) };
}

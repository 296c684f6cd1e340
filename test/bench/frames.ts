import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Dice, deriveStream } from '../../engine/index.ts';
import { KEYS } from '../support/terminal-emulator.ts';
import { END_OF_FRAME, onTerminal } from './pty.ts';

const FRAMES = { early: 1000, late: 20_000 };
const IDLE_MS = 5000;
/** A key that came sooner after Esc would be read as Alt with that key. */
const AFTER_ESCAPE_MS = 250;
const CLEARS = ['\x1b[2J', '\x1b[3J', '\x1b[H\x1b[J', '\x1bc'];
/** Enough to play whole runs and start new ones, and nothing that can reach Quit. */
const MONKEY_KEYS = [
  ...Array(4).fill([KEYS.right, KEYS.left, '1']).flat(),
  '2',
  '3',
  'e',
  'e',
  'u',
  KEYS.enter,
  `i${KEYS.escape}`,
];

const count = (text: string, part: string) => text.split(part).length - 1;

/** Plays the installed game on a real terminal, with animation and saving on. */
export async function benchFrames(cli: string, folder: string) {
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
  const bytesFor = async (step: () => void) => {
    await sleep(300);
    terminal.take();
    step();
    return Buffer.byteLength(await terminal.until(END_OF_FRAME));
  };

  /** The costliest of several moves, and the repaint that Ctrl+L asks for. */
  async function cursorCost(key: string) {
    const moves = [];
    for (let move = 0; move < 5; move++) moves.push(await bytesFor(() => terminal.type(key)));
    return { move: Math.max(...moves), repaint: await bytesFor(() => terminal.type('\f')) };
  }

  const dice = new Dice(deriveStream('bench', 'keys'));
  let frames = 0;
  let clears = 0;
  async function heapMbAfter(wanted: number) {
    while (frames < wanted) {
      const keys = dice.pick(MONKEY_KEYS);
      terminal.type(keys);
      if (keys.endsWith(KEYS.escape)) {
        await sleep(AFTER_ESCAPE_MS);
        terminal.type('1');
      }
      const drawn = await terminal.until(END_OF_FRAME, 20).catch(() => '');
      frames += count(drawn, END_OF_FRAME);
      for (const clear of CLEARS) clears += count(drawn, clear);
    }
    process.kill(pid, 'SIGUSR2');
    await sleep(1500);
    return Number(readFileSync(heapFile, 'utf8')) / 2 ** 20;
  }

  try {
    const map = await cursorCost(KEYS.down);
    terminal.type(KEYS.enter);
    const battle = await cursorCost(KEYS.right);
    await sleep(IDLE_MS);
    const idleBytes = Buffer.byteLength(terminal.take());
    const earlyHeapMb = await heapMbAfter(FRAMES.early);
    const lateHeapMb = await heapMbAfter(FRAMES.late);
    return { map, battle, idleBytes, clears, earlyHeapMb, lateHeapMb };
  } finally {
    terminal.type(KEYS.ctrlC);
    await terminal.closed;
  }
}

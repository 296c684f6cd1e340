// Whether a real terminal gets every frame of motion. docs/performance.md gives the method.
import { setTimeout as sleep } from 'node:timers/promises';
import { REST_MS } from '../../components/animation/playhead.ts';
import { App } from '../../components/app.tsx';
import { loadContent } from '../../src/content/load.ts';
import { sourceOf } from '../../src/scenes/read.ts';
import { stageScene } from '../../src/scenes/stage.ts';
import { openHeadless } from '../../src/terminal/headless.ts';
import { paintChanges } from '../../src/terminal/paint.ts';
import { SteppedClock } from '../../src/terminal/stepped-clock.ts';
import { progress } from './figures.ts';
import { END_OF_FRAME, onTerminal } from './pty.ts';

const SIZE = { columns: 120, rows: 36 };
/** With no frame due for this long, a move's motion is over, and only idle motion is left. */
const LULL_MS = 100;
const SILENCE_MS = 2000;
/** A key of no meaning, which starts a scene's time. */
const WAKE = '~';

const battle = (fields) => ({ screen: 'battle', achievements: 'all', energy: 20, ...fields });

/** The costliest motion that there is: large blows, light that changes, and a stage that shakes. */
const FIGHTS = [
  {
    scene: battle({
      fight: ['dark-acolyte', 'void-knight'],
      hand: ['strike', 'all-comers', 'guard', 'lintel'],
      droids: ['sentry'],
    }),
    moves: ['11', '1', '1', '11', 'e', 'e'],
  },
  {
    scene: battle({ fight: ['warden'], turn: 2, tells: ['predictable'], block: 99, hand: ['lintel', 'lintel'] }),
    moves: ['1', '1', 'e', 'e'],
  },
  {
    scene: battle({ fight: ['warden'], hand: ['lintel'], enemies: [{ hp: 45, stage: 3 }], file: { heavyHitter: 2 } }),
    moves: ['1'],
  },
];

/** On a clock that waits for each frame: how long each move's motion lasts, and how many of its frames show a change. */
async function rehearse(content, { scene, moves }) {
  const { session, start } = stageScene(content, sourceOf(scene));
  const clock = new SteppedClock();
  const display = { colourLevel: 3, ascii: 'no', animation: true };
  const game = await openHeadless(App, { session, start, display }, SIZE, clock);
  const rehearsed = [];
  for (const keys of moves) {
    await game.press(...keys);
    const startedAt = clock.now();
    let due = 0;
    while (clock.nextAt - clock.now() < LULL_MS) {
      const shown = game.surface();
      await clock.advance(clock.nextAt - clock.now(), game.settled);
      if (paintChanges(shown, game.surface()) !== '') due++;
    }
    rehearsed.push({ keys, due, ms: clock.now() - startedAt });
  }
  await game.close();
  return rehearsed;
}

/** Plays each fight in a new process, so that none of its code is warm. */
export async function benchMotion(cli: string) {
  progress('Motion');
  const content = loadContent();
  const tally = { due: 0, shown: 0, restBytes: 0 };
  const gaps = [];
  for (const fight of FIGHTS) {
    const rehearsed = await rehearse(content, fight);
    const terminal = onTerminal(`exec '${process.execPath}' '${cli}' --scene '${JSON.stringify(fight.scene)}'`, SIZE);
    await terminal.until(END_OF_FRAME);
    terminal.type(WAKE);
    await sleep(LULL_MS);
    for (const { keys, due, ms } of rehearsed) {
      for (const key of keys) {
        terminal.take();
        terminal.type(key);
        await terminal.until(END_OF_FRAME);
      }
      const first = terminal.framesAt.length;
      await sleep(ms + LULL_MS / 2);
      const times = terminal.framesAt.slice(first);
      gaps.push(...times.slice(1).map((time, frame) => time - times[frame]));
      tally.due += due;
      tally.shown += Math.min(due, times.length);
    }
    await sleep(REST_MS + 1000);
    terminal.take();
    await sleep(SILENCE_MS);
    tally.restBytes += Buffer.byteLength(terminal.take());
    terminal.type('\x03');
    await terminal.closed;
  }
  // Timers count whole milliseconds, so the median alone would be 33 or 34.
  const usual = gaps.toSorted((a, b) => a - b).slice(gaps.length / 4, -gaps.length / 4);
  return { ...tally, perSecond: (1000 * usual.length) / usual.reduce((total, gap) => total + gap) };
}

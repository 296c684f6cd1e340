// Every speed figure, beside its baseline. `npm run bench -- reducer frames` runs only those parts.
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { benchBattleScreens } from './battle-screens.ts';
import { progress } from './figures.ts';
import { benchFrames } from './frames.ts';
import { benchKeys } from './keys.ts';
import { benchMatch, FIELD } from './match.ts';
import { benchMotion } from './motion.ts';
import { benchProtocol } from './protocol.ts';
import { benchReducer } from './reducer.ts';
import { buildRelease } from './releases.ts';
import { benchSaves } from './saves.ts';
import { BRISK_PLAYERS, benchSsh, CROWD } from './ssh.ts';
import { benchStartUp, install } from './start-up.ts';

const figure = (value: number) => value.toLocaleString('en', { maximumFractionDigits: value < 100 ? 2 : 0 });

function report(measure: string, result: string, target: string, isMet: boolean) {
  console.log(`| ${measure} | ${result} | ${target} | ${isMet ? 'met' : 'MISSED'} |`);
  if (!isMet) process.exitCode = 1;
}

function compare(measure: string, value: number, baseline: number, bound: 'at least' | 'at most', ratio: number) {
  const result = `${figure(value)} against ${figure(baseline)}: ${figure(value / baseline)}x`;
  report(
    measure,
    result,
    `${bound} ${ratio}x`,
    bound === 'at least' ? value >= ratio * baseline : value <= ratio * baseline,
  );
}

const PARTS = {
  async reducer() {
    const { baseline, usualDeck, tenfoldDeck } = await benchReducer();
    compare('Actions per CPU second, against boardgame.io', usualDeck, baseline, 'at least', 15);
    compare('Microseconds an action with 100 cards, against 10', 1e6 / tenfoldDeck, 1e6 / usualDeck, 'at most', 10);
  },
  async protocol(cli: string) {
    const rate = await benchProtocol(cli);
    report('Actions per CPU second through `agent --lean`, over 100,000', figure(rate), 'at least 5,000', rate >= 5000);
  },
  async 'start-up'(cli: string, folder: string) {
    const { newcomerMs, returningMs, bareMs } = await benchStartUp(cli, join(folder, 'start-up'));
    compare('Milliseconds to the first frame, against `node -e 0`', newcomerMs, bareMs, 'at most', 7);
    compare('The same, with a saved run', returningMs, bareMs, 'at most', 7);
  },
  async keys(cli: string, folder: string) {
    const { oldCursorMs, cursorMs, japaneseMs, oldMoveMs, moveMs } = await benchKeys(join(cli, '../..'), folder);
    compare('Main-thread ms for a cursor key, against 0.2.0', cursorMs, oldCursorMs, 'at most', 2);
    compare('The same with Japanese names, against without', japaneseMs, cursorMs, 'at most', 1.2);
    compare('Main-thread ms for a move, against 0.2.0', moveMs, oldMoveMs, 'at most', 1.5);
  },
  async saves(_cli: string, folder: string) {
    const root = join(import.meta.dirname, '../..');
    const { moveMs, releaseMoveMs, largestKb, mostActions } = await benchSaves(
      root,
      buildRelease('0.2.0', folder),
      folder,
    );
    compare('CPU ms to play and save a move, against 0.2.0', moveMs, releaseMoveMs, 'at most', 1.2);
    report(
      `KB in the replay of a won run, of up to ${mostActions} actions`,
      figure(largestKb),
      'at most 150',
      largestKb <= 150,
    );
  },
  async frames(cli: string, folder: string) {
    const { due, shown, perSecond, restBytes } = await benchMotion(cli);
    const dropped = 100 * (1 - shown / due);
    report('Frames a second in motion, at 120x36', figure(perSecond), '30', Math.round(perSecond) === 30);
    report('Per cent of those frames dropped', `${figure(dropped)}: ${shown} shown of ${due}`, 'under 5', dropped < 5);
    report('Bytes once that motion has come to rest', `${restBytes}`, 'none', restBytes === 0);
    const { map, battle, idleBytes, clears, earlyHeapMb, lateHeapMb } = await benchFrames(cli, folder);
    for (const [place, { move, most, repaint }] of Object.entries({ 'in battle': battle, 'on the map': map })) {
      const result = `${figure(move)} (${figure(most)} at the worst moment) against ${figure(repaint)}`;
      report(`Bytes for a cursor move ${place}, against a repaint`, result, 'at most 2,000', most <= 2000);
    }
    report(
      'Full-screen clears while playing; bytes while idle',
      `${clears}; ${idleBytes}`,
      'none',
      clears + idleBytes === 0,
    );
    const heap = `${figure(lateHeapMb)} against ${figure(earlyHeapMb)}`;
    report('MB of heap after 20,000 frames, against 1,000', heap, 'within 10 MB', lateHeapMb - earlyHeapMb <= 10);
  },
  async screens() {
    for (const { size, screens, bosses, median, most, pictured } of await benchBattleScreens()) {
      const sample = `${figure(screens.length)} battle screens at ${size}, ${figure(bosses)} of them with a boss`;
      report(`Words on ${sample}: median, most`, `${median}, ${most}`, 'at most 45, 75', median <= 45 && most <= 75);
      report(
        `Those with up to four enemies that have all their pictures`,
        `${figure(100 * pictured)}%`,
        'all',
        pictured === 1,
      );
    }
  },
  async ssh(cli: string) {
    const { brisk, crowd, watching, warm, later } = await benchSsh(join(cli, '../..'));
    const { quietMs, bystanderMs, moveMs, saveMs, heapPerPlayerMb, idleBytes } = crowd;
    report(
      `SSH: p95 ms from a move to its frame, ${BRISK_PLAYERS} players`,
      `${figure(brisk.moveMs)} (${figure(moveMs)} with ${CROWD.players})`,
      'at most 100',
      brisk.moveMs <= 100,
    );
    compare(
      `SSH: a bystander's p95 ms from key to frame, ${CROWD.players} players against none`,
      bystanderMs,
      quietMs,
      'at most',
      5,
    );
    report(
      `SSH: p95 ms from a move to its save, ${CROWD.players} players`,
      figure(saveMs),
      'at most 250',
      saveMs <= 250,
    );
    const { watchersMs, playersMs } = watching;
    compare(
      'SSH: main-thread ms for a move seen by 50 watchers, against 50 moves',
      watchersMs,
      playersMs,
      'at most',
      1,
    );
    report('SSH: MB of heap a player', figure(heapPerPlayerMb), 'at most 2', heapPerPlayerMb <= 2);
    const heap = `${figure(later.heapMb)} against ${figure(warm.heapMb)}`;
    report(
      'SSH: MB of heap after 1,000 connects, against before',
      heap,
      'within 1 MB',
      later.heapMb - warm.heapMb <= 1,
    );
    report(`SSH: bytes sent to ${CROWD.players} idle players`, `${idleBytes}`, 'none', idleBytes === 0);
    report('SSH: ms from connecting to the title', figure(later.connectMs), 'under 1,000', later.connectMs < 1000);
  },
  async match(cli: string) {
    const { moveMs, startMs, standingsMs, standingsTimed } = await benchMatch(join(cli, '../..'));
    const field = `A match of ${FIELD.players}`;
    report(`${field}: p95 ms from a move to its frame`, figure(moveMs), 'at most 100', moveMs <= 100);
    report(
      `${field}: ms from the countdown's end until all have started`,
      figure(startMs),
      'at most 2,000',
      startMs <= 2000,
    );
    const slowest = `${field}: ms from a move to the projector's standings, the slowest of ${standingsTimed}`;
    report(slowest, figure(standingsMs), 'at most 1,000', standingsMs <= 1000);
  },
};

const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
const unknown = wanted.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) throw new Error(`There is no part "${unknown}". Choose from: ${Object.keys(PARTS).join(', ')}.`);

const folder = mkdtempSync(join(tmpdir(), 'grudgekeep-bench-'));
try {
  progress('Packing and installing the game');
  const cli = install(folder);
  console.log(`${cpus().length} cores of ${cpus()[0].model} (${process.arch}), Node ${process.version}\n`);
  console.log('| Measure | Result | Target | |\n|---|---|---|---|');
  for (const name of wanted) await PARTS[name](cli, folder);
} finally {
  rmSync(folder, { recursive: true, force: true });
}

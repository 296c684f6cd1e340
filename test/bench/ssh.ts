// The cost of real play over SSH. docs/performance.md gives the method.
import { setTimeout as sleep } from 'node:timers/promises';
import { generateKey } from '../../src/ssh/keys.ts';
import { UNAMBIGUOUS_ESCAPE } from '../../src/terminal/keys.ts';
import { KEYS } from '../support/terminal-emulator.ts';
import { percentile, progress } from './figures.ts';
import { type Game, loadGame, recordStretches, type Stretch } from './recorded-play.ts';
import { arrive, MOVE_MS, type Player, play, seat, seatAll, standBy } from './ssh-players.ts';
import { keepToCores, type Server, startServer } from './ssh-server.ts';

const STRETCH = 50;
export const CROWD = { players: Number(process.env.PLAYERS ?? 200), warmUp: 25, moves: 25, timesSavesOfOneIn: 4 };
/** So many must all see their moves promptly. The whole crowd need only be played and saved on time. */
export const BRISK_PLAYERS = Math.ceil(CROWD.players / 2);
const AUDIENCE = { size: 50, moves: 16 };
const QUIET_MS = 12_000;
/** A long animation, and the idle motion after it. */
const SETTLE_MS = 10_000;
const IDLE_MS = 4000;
/** Compiled code counts as heap, and goes on growing for the first thousand connections or so. */
const CONNECTS = 1000;

const everyNth = <Item>(items: readonly Item[], count: number) =>
  Array.from({ length: count }, (_, index) => items[Math.floor((index * items.length) / count)]);
const sum = (values: readonly number[]) => values.reduce((total, value) => total + value, 0);

async function leave(server: Server, clients: readonly Pick<Player, 'leave'>[], staying = 0) {
  await Promise.all(clients.map((client) => client.leave()));
  for (let waited = 0; server.players() > staying; waited += 100) {
    if (waited > 60_000) throw new Error('The server never let go of its players.');
    await sleep(100);
  }
}

/** Once they have left, their saves must hold every move that they sent. */
async function leaveAndCheck(server: Server, players: readonly Player[], staying = 0) {
  await leave(server, players, staying);
  const lost = sum(players.map((player) => Math.abs(player.movesLost())));
  if (lost > 0) throw new Error(`${lost} moves were sent and not saved.`);
}

/** The main thread's time for one move by each of these players. */
async function roundMs(server: Server, players: readonly Player[], moves: number) {
  const before = server.busyMs();
  await play(players, moves);
  await sleep(MOVE_MS);
  return (server.busyMs() - before) / moves;
}

async function fullServer(server: Server, game: Game, stretches: readonly Stretch[], inBattle: Stretch) {
  const bystander = await seat(server, game, inBattle);
  const emptyMb = await server.heapMb();
  const players = await seatAll(server, game, stretches);
  await standBy(bystander, play(players, CROWD.warmUp));
  await sleep(MOVE_MS);

  const saves: number[] = [];
  const timed = everyNth(players, Math.ceil(players.length / CROWD.timesSavesOfOneIn));
  const watchers = timed.map((player) => player.timeSaves(saves));
  const playing = play(players, CROWD.moves);
  const [busy, moves] = await Promise.all([standBy(bystander, playing), playing]);
  await sleep(SETTLE_MS);
  for (const watcher of watchers) watcher.close();
  // A save that has yet to come is the slowest of all.
  while (saves.length < timed.length * CROWD.moves) saves.push(Infinity);

  const heapPerPlayerMb = ((await server.heapMb()) - emptyMb) / players.length;
  // Achievements are announced one after another, for two seconds each.
  await sleep(SETTLE_MS);
  const sent = () => sum(players.map(({ received }) => received.bytes));
  const sentBefore = sent();
  await sleep(IDLE_MS);
  const idleBytes = sent() - sentBefore;
  await leaveAndCheck(server, players, 1);

  // The crowd's garbage must not slow the baseline.
  await server.heapMb();
  await sleep(SETTLE_MS);
  const quiet = await standBy(bystander, sleep(QUIET_MS));
  await leave(server, [bystander]);
  const [quietMs, bystanderMs, moveMs, saveMs] = [quiet, busy, moves, saves].map((it) => percentile(it, 0.95));
  return { quietMs, bystanderMs, moveMs, saveMs, heapPerPlayerMb, idleBytes };
}

async function audience(server: Server, game: Game, stretches: readonly Stretch[], inBattle: Stretch) {
  const players = await seatAll(server, game, everyNth(stretches, AUDIENCE.size));
  const playersMs = await roundMs(server, players, AUDIENCE.moves / 2);
  await leaveAndCheck(server, players);

  const performer = await seat(server, game, inBattle, `o2${UNAMBIGUOUS_ESCAPE}`);
  const watchers = [];
  while (watchers.length < AUDIENCE.size) {
    const watcher = await arrive(server);
    await watcher.press('o1\f', 'HP');
    await watcher.press(`${KEYS.enter}\f`, '(live)');
    watchers.push(watcher);
  }
  const framesSeen = watchers.map(({ received }) => received.frames);
  const watchersMs = await roundMs(server, [performer], AUDIENCE.moves);
  if (watchers.some(({ received }, index) => received.frames - framesSeen[index] < AUDIENCE.moves / 2)) {
    throw new Error('A watcher missed most of the game.');
  }
  await leave(server, watchers, 1);
  await leaveAndCheck(server, [performer]);
  return { playersMs, watchersMs };
}

/** Two at a time, so that the client and the server each keep a core busy. */
async function heapAfterVisits(server: Server) {
  const firstFrames: number[] = [];
  const visitAll = async () => {
    for (let visit = 0; visit < CONNECTS / 2; visit++) {
      const key = generateKey();
      const start = performance.now();
      const visitor = await arrive(server, key);
      firstFrames.push(performance.now() - start);
      await visitor.leave();
    }
  };
  await Promise.all([visitAll(), visitAll()]);
  await leave(server, []);
  await sleep(500);
  return { heapMb: await server.heapMb(), connectMs: percentile(firstFrames, 0.5) };
}

/** `root` is the installed game. */
export async function benchSsh(root: string) {
  keepToCores(1);
  progress("Recording the planner's runs");
  const game = await loadGame(process.cwd());
  // Stretches overlap, to halve the planning, but no two players are measured on the same moves.
  const stretches = recordStretches(game, CROWD.players, STRETCH, CROWD.moves);
  const inBattle = stretches.findLast(({ startsInBattle }) => startsInBattle);
  const server = await startServer(root);
  try {
    progress(`${CROWD.players} players`);
    const crowd = await fullServer(server, game, stretches, inBattle);
    progress(`${BRISK_PLAYERS} players`);
    const brisk = await fullServer(server, game, everyNth(stretches, BRISK_PLAYERS), inBattle);
    progress(`${AUDIENCE.size} players, and then as many watchers`);
    const watching = await audience(server, game, stretches, inBattle);
    progress(`${CONNECTS} connects, twice`);
    const [warm, later] = [await heapAfterVisits(server), await heapAfterVisits(server)];
    return { brisk, crowd, watching, warm, later };
  } finally {
    await server.stop();
    keepToCores(0);
  }
}

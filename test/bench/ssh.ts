// The cost of players over SSH. Alone: npm run build && npx tsx test/bench/ssh.ts [--players N] [--seconds N] [--connects N]
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs, stripVTControlCharacters } from 'node:util';
import { generateKey } from '../../src/ssh/keys.ts';
import { logIn, openShell } from '../support/ssh-client.ts';
import { KEYS } from '../support/terminal-emulator.ts';
import { END_OF_FRAME } from './pty.ts';
import { startBundledServer } from './ssh-server.ts';

/** Ends with Ctrl+L, since only a full repaint is sure to spell out the words that are waited for. */
const INTO_BATTLE = `1${KEYS.enter}\f`;
const PATIENCE_MS = 60_000;
const IDLE_MS = 5000;
/** Compiled code counts as heap, and goes on growing for the first thousand connections or so. */
const WARM_UP = { keys: 200, connects: 1000 };

const percentile = (values: number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];

/** A player with a key, at 80x24. It keeps no emulator, which would compete with the server for the machine. */
async function arrive(port: number, privateKey = generateKey()) {
  const client = await logIn(port, { privateKey, readyTimeout: PATIENCE_MS });
  const channel = await openShell(client);
  let unread = '';
  let bytes = 0;
  let presses = 0;
  channel.on('data', (chunk: Buffer) => {
    unread += chunk;
    bytes += chunk.length;
  });

  async function frameAfter(keys: string, text = '') {
    unread = '';
    if (keys) channel.write(keys);
    const signal = AbortSignal.timeout(PATIENCE_MS);
    while (!unread.includes(END_OF_FRAME) || (text && !stripVTControlCharacters(unread).includes(text))) {
      await once(channel, 'data', { signal });
    }
  }

  await frameAfter('', 'Quit');
  return {
    bytes: () => bytes,
    enterBattle: () => frameAfter(INTO_BATTLE, 'Turn 1'),
    /** Moves along the hand, and gives the milliseconds until the frame that shows it. */
    async press() {
      const start = performance.now();
      await frameAfter(presses++ % 2 ? KEYS.left : KEYS.right);
      return performance.now() - start;
    },
    leave: () => once(client.end(), 'close'),
  };
}

/** Each player presses a key at a random moment of every second, or as soon after as their last frame has come. */
async function keyToFrame(players: Awaited<ReturnType<typeof arrive>>[], seconds: number) {
  const start = performance.now();
  const delays: number[] = [];
  await Promise.all(
    players.map(async (player) => {
      for (let second = 0; second < seconds && performance.now() < start + seconds * 1000; second++) {
        await sleep(Math.max(0, start + (second + Math.random()) * 1000 - performance.now()));
        delays.push(await player.press());
      }
    }),
  );
  return { keys: delays.length, medianMs: percentile(delays, 0.5), p95Ms: percentile(delays, 0.95) };
}

export async function benchSsh({ players = 100, seconds = 60, connects = 1000 } = {}) {
  const server = await startBundledServer(players + 10);

  async function emptyHeapMb() {
    for (let waited = 0; server.players() > 0; waited += 100) {
      if (waited > PATIENCE_MS) throw new Error('The server never let go of its players.');
      await sleep(100);
    }
    await sleep(500);
    return server.heapMb();
  }

  async function heapAfterVisits(count: number) {
    const firstFrames: number[] = [];
    for (let visit = 0; visit < count; visit++) {
      const key = generateKey();
      const start = performance.now();
      const player = await arrive(server.port, key);
      firstFrames.push(performance.now() - start);
      await player.leave();
    }
    return { heapMb: await emptyHeapMb(), connectMs: percentile(firstFrames, 0.5) };
  }

  async function seat() {
    const player = await arrive(server.port);
    await player.enterBattle();
    return player;
  }

  try {
    const first = await seat();
    await sleep(IDLE_MS);
    for (let key = 0; key < WARM_UP.keys; key++) await first.press();
    const lone = await keyToFrame([first], seconds);
    await first.leave();

    const emptyMb = await emptyHeapMb();
    const room = [];
    while (room.length < players) room.push(await seat());
    await sleep(IDLE_MS);
    const crowd = await keyToFrame(room, seconds);
    const heapPerPlayerMb = ((await server.heapMb()) - emptyMb) / players;

    const sent = () => room.reduce((sum, player) => sum + player.bytes(), 0);
    const sentBefore = sent();
    await sleep(IDLE_MS);
    const idleBytes = sent() - sentBefore;
    await Promise.all(room.map((player) => player.leave()));

    const before = await heapAfterVisits(Math.min(WARM_UP.connects, connects));
    const after = await heapAfterVisits(connects);
    return {
      players,
      lone,
      crowd,
      p95Ratio: crowd.p95Ms / lone.p95Ms,
      heapPerPlayerMb,
      idleBytes,
      connects,
      connectToTitleMs: after.connectMs,
      heapBeforeConnectsMb: before.heapMb,
      heapAfterConnectsMb: after.heapMb,
    };
  } finally {
    await server.stop();
  }
}

if (process.argv[1] === import.meta.filename) {
  const count = { type: 'string' } as const;
  const { values } = parseArgs({ options: { players: count, seconds: count, connects: count } });
  const sizes = Object.fromEntries(Object.entries(values).map(([name, text]) => [name, Number(text)]));
  console.log(JSON.stringify(await benchSsh(sizes), null, 2));
}

// A full match and its projector on one core. docs/performance.md gives the method.
import { setTimeout as sleep } from 'node:timers/promises';
import { COUNTDOWN_MS, PODIUM_MS } from '../../src/matches/match.ts';
import { generateKey } from '../../src/ssh/keys.ts';
import { UNAMBIGUOUS_ESCAPE } from '../../src/terminal/keys.ts';
import { join } from '../support/ssh-client.ts';
import { KEYS } from '../support/terminal-emulator.ts';
import { percentile, progress } from './figures.ts';
import { loadGame, recordRun } from './recorded-play.ts';
import { arrive, MOVE_MS, play, SKIP } from './ssh-players.ts';
import { keepToCores, type Server, startServer } from './ssh-server.ts';

export const FIELD = { players: Number(process.env.PLAYERS ?? 100), moves: Number(process.env.MOVES ?? 80) };
const WARM_UP_MOVES = Math.min(25, FIELD.moves);
/** No client is told the seed, so the server is loaded with dice that always give the first of a seed's 31 letters. */
const SEED = 'aaaaaaa';
const FIXED_SEED = `import crypto from 'node:crypto';
const { randomInt } = crypto;
crypto.randomInt = (...range) => (range.join() === '31' ? 0 : randomInt(...range));`;

type Steps = ReturnType<typeof recordRun>;
type Projector = Awaited<ReturnType<typeof join>>;

/** The HP in a racer's lane, if the projector has room to show it. */
function hpShown({ screen }: Projector, name: string) {
  const hp = new RegExp(` ${name} .*? (\\d+) HP`).exec(screen.text())?.[1];
  return hp === undefined ? undefined : Number(hp);
}

/** One player of the field. Where a move changes an HP that is on the projector, it times the change. */
function racerOf(client, name: string, steps: Steps, projector: Projector, ages: Promise<number>[]) {
  let taken = 0;
  async function timeStanding(before: number) {
    const start = performance.now();
    while (hpShown(projector, name) === before && performance.now() - start < 10_000) await sleep(20);
    return performance.now() - start;
  }
  return {
    move() {
      const [{ keys, view }, next] = [steps[taken], steps[++taken]];
      const { hp } = view.player;
      if (next.view.player.hp !== hp && hpShown(projector, name) === hp) ages.push(timeStanding(hp));
      return client.press(SKIP + keys).catch(() => Infinity);
    },
  };
}

async function holdMatch(server: Server, runs: readonly Steps[]) {
  const host = await arrive(server, generateKey(), 'match', 'start');
  const code = /([A-Z]{4})@/.exec(await host.look('Match'))[1];
  const clients = [host];
  while (clients.length < FIELD.players) clients.push(await arrive(server, generateKey(), code, 'Waiting'));
  for (const [index, client] of clients.entries()) {
    const toCharacter = (client === host ? KEYS.up.repeat(2) : '') + KEYS.right.repeat(index % runs.length);
    await client.press(`nR${index}${KEYS.enter}${toCharacter}\f`, 'Joining');
  }
  const env = { COLORTERM: 'truecolor' };
  const projector = await join(server.port, { username: `screen-${code}`, columns: 120, rows: 36, env });

  async function round(moves: number) {
    const started = clients.map((client) => client.press(client === host ? KEYS.enter : '', 'Gold'));
    const startMs = Math.max(...(await Promise.all(started))) - COUNTDOWN_MS;
    const ages: Promise<number>[] = [];
    const racers = clients.map((it, index) => racerOf(it, `R${index}`, runs[index % runs.length], projector, ages));
    const delays = await play(racers, moves);
    await sleep(MOVE_MS);
    for (const [index, client] of clients.entries()) {
      const { gold, hp, maxHp } = runs[index % runs.length][moves].view.player;
      const screen = await client.look('Gold');
      if (!screen.includes(`Gold ${gold}`) || !screen.includes(`${hp}/${maxHp}`)) {
        throw new Error(`R${index} is not where their moves lead:\n${screen}`);
      }
    }
    return { startMs, delays, ages: await Promise.all(ages) };
  }

  progress(`${FIELD.players} racers, warming up`);
  const first = await round(WARM_UP_MOVES);
  await host.press(`${UNAMBIGUOUS_ESCAPE}\f`, 'Resume');
  await host.press('4\f', 'Leave');
  await host.press('2\f', 'Points');
  await sleep(PODIUM_MS + MOVE_MS);
  progress(`${FIELD.players} racers`);
  const { startMs, delays, ages } = await round(FIELD.moves);
  if (ages.length === 0) throw new Error('No change of HP was seen on the projector.');
  return {
    startMs: Math.max(first.startMs, startMs),
    moveMs: percentile(delays, 0.95),
    standingsMs: Math.max(...ages),
    standingsTimed: ages.length,
  };
}

/** `root` is the installed game. */
export async function benchMatch(root: string) {
  keepToCores(1);
  progress("Recording the planner's sprints");
  const game = await loadGame(process.cwd());
  const setup = { seed: SEED, mode: game.engine.SPRINT_MODE, informing: true };
  const runs = [...game.content.characters.keys()]
    .slice(0, FIELD.players)
    .map((character) => recordRun(game, { ...setup, character }));
  if (runs.some(({ length }) => length <= FIELD.moves)) throw new Error('A sprint ended too soon. Lower MOVES.');
  const server = await startServer(root, ['--import', `data:text/javascript,${encodeURIComponent(FIXED_SEED)}`]);
  try {
    return await holdMatch(server, runs);
  } finally {
    await server.stop();
    keepToCores(0);
  }
}

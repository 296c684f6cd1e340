import { once } from 'node:events';
import { readFileSync, watch } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { stripVTControlCharacters } from 'node:util';
import { generateKey, identityOf, readKey } from '../../src/ssh/keys.ts';
import { CTRL_L } from '../../src/terminal/keys.ts';
import { logIn, openShell } from '../support/ssh-client.ts';
import { Emulator, KEYS } from '../support/terminal-emulator.ts';
import { END_OF_FRAME } from './pty.ts';
import { type Game, type Stretch, writeSave } from './recorded-play.ts';
import type { Server } from './ssh-server.ts';

export const MOVE_MS = 1500;
const PATIENCE_MS = 30_000;
/** A key of no meaning. It skips what is left of the last move's animation, which might swallow the move's own key. */
export const SKIP = '~';

/** A client at 80x24 in true colour. It keeps no emulator, which would be slower than the server. */
export async function arrive(server: Server, privateKey = generateKey(), username = 'player', firstText = 'Quit') {
  const client = await logIn(server.port, { username, privateKey, readyTimeout: PATIENCE_MS });
  const channel = await openShell(client, { env: { COLORTERM: 'truecolor' } });
  const received = { bytes: 0, frames: 0 };
  let unread = '';
  // On a server that has fallen behind, many moves wait for a frame at once.
  channel.setMaxListeners(0).on('data', (chunk: Buffer) => {
    unread += chunk;
    received.bytes += chunk.length;
    if (chunk.includes(END_OF_FRAME)) received.frames++;
  });

  /** Gives the milliseconds until the next frame, or until one with the text in it. */
  async function press(keys: string, text = '') {
    const start = performance.now();
    unread = '';
    if (keys) channel.write(keys);
    const signal = AbortSignal.timeout(PATIENCE_MS);
    while (!unread.includes(END_OF_FRAME) || (text && !stripVTControlCharacters(unread).includes(text))) {
      await once(channel, 'data', { signal }).catch(() => {
        throw new Error(`No frame came for ${JSON.stringify(keys)}. Since then: ${JSON.stringify(unread)}`);
      });
    }
    return performance.now() - start;
  }

  /** The whole screen, from a repaint that holds this word. */
  async function look(anchor: string) {
    await press(SKIP + CTRL_L, anchor);
    const screen = new Emulator();
    screen.write(unread);
    await screen.flush();
    return screen.text();
  }

  await press('', firstText);
  return {
    received,
    press,
    look,
    leave: () => once(client.end(), 'close'),
  };
}

/** A player who has come back to their save, with the moves of a stretch ahead of them. */
export async function seat(server: Server, game: Game, stretch: Stretch, keysAtTitle = '') {
  const key = generateKey();
  const folder = join(server.folder, 'players', identityOf(readKey(key)));
  await writeSave(game, stretch, folder, join(server.folder, 'rules'));
  const client = await arrive(server, key);
  // Only a repaint is sure to spell out the words that are waited for.
  await client.press(`${keysAtTitle}${KEYS.enter}\f`, 'help');
  const sentAt: number[] = [];
  const movesSaved = () =>
    JSON.parse(readFileSync(join(folder, 'save.json'), 'utf8')).run.recording.actions.length - stretch.taken.length;

  return {
    ...client,
    move() {
      sentAt.push(performance.now());
      // A server that has fallen far behind is a result too.
      return client.press(SKIP + stretch.moves[sentAt.length - 1]).catch(() => Infinity);
    },
    movesLost: () => sentAt.length - movesSaved(),
    /** Notes how long each move takes to reach the save, until the watcher is closed. */
    timeSaves(delays: number[]) {
      let timed = sentAt.length;
      return watch(folder, (_change, name) => {
        if (name !== 'save.json') return;
        const now = performance.now();
        for (const saved = movesSaved(); timed < saved; timed++) delays.push(now - sentAt[timed]);
      });
    },
  };
}

export type Player = Awaited<ReturnType<typeof seat>>;

export async function seatAll(server: Server, game: Game, stretches: readonly Stretch[]) {
  const players: Player[] = [];
  for (const stretch of stretches) players.push(await seat(server, game, stretch));
  return players;
}

/** Each player moves by a clock of their own, however slow the server is. Gives each move's time to its first frame. */
export async function play(players: readonly Pick<Player, 'move'>[], moves: number, everyMs = MOVE_MS) {
  const start = performance.now();
  const playAlone = async (player: Pick<Player, 'move'>) => {
    const offset = Math.random();
    const delays = [];
    for (let move = 0; move < moves; move++) {
      await sleep(start + (move + offset) * everyMs - performance.now());
      delays.push(player.move());
    }
    return Promise.all(delays);
  };
  return (await Promise.all(players.map(playAlone))).flat();
}

/** Moves along the hand about ten times a second for as long as something else goes on. Gives each key's time. */
export async function standBy(player: Player, meanwhile: Promise<unknown>) {
  const delays: number[] = [];
  const isOver = meanwhile.then(() => true);
  while (!(await Promise.race([isOver, sleep(50 + Math.random() * 100)]))) delays.push(await player.press(KEYS.right));
  return delays;
}

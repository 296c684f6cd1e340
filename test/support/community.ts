import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { legalActions } from '../../engine/index.ts';
import { openCommunity } from '../../src/community/community.ts';
import { createMemorySession, openSavedSession } from '../../src/session/index.ts';
import { freeCard } from '../profile/player.ts';
import { contentWith, shipped } from './game.ts';
import { temporaryFolder } from './terminal-process.ts';

export const ALL_FEATURES = { watching: true, boards: true, sharedRivals: true, names: true, matches: true };

export const identityOf = (key: string) => createHash('sha256').update(key).digest('hex');

/** Stops the clock at this time until the test ends. Each visit then moves it on by a second. */
export function setClock(time: string) {
  vi.setSystemTime(time);
  onTestFinished(() => void vi.useRealTimers());
}

/** What a server's players share, on a real disk but with no network. It closes when the test ends. */
export async function communityForTest({ dataDir = temporaryFolder(), content = shipped, ...features } = {}) {
  const [communityDir, playersDir, rulesDir] = ['community', 'players', 'rules'].map((it) =>
    join(dataDir, 'server', it),
  );
  const log: string[] = [];
  const record = (line) => log.push(line);
  const folders = { communityDir, playersDir, rulesDir };
  const options = { content, features: { ...ALL_FEATURES, ...features }, ...folders, log: record };
  const community = await openCommunity(options, 'secret');
  await community.start();
  const visits = new Set();

  /** Comes as the holder of a key, or as a guest without one. `saving` is as for a saved session. */
  async function visit(key?: string | { identity: string }, saving = {}) {
    // A run is named after the millisecond in which it began, and no two real visits share one.
    if (vi.getMockedSystemTime()) vi.setSystemTime(Date.now() + 1000);
    const identity = typeof key === 'string' ? identityOf(key) : (key?.identity ?? null);
    const session = identity
      ? await openSavedSession(content, join(playersDir, identity), { rulesDir, ...saving })
      : createMemorySession(content);
    const player = {
      session,
      wakings: 0,
      async leave() {
        if (!visits.delete(player)) return;
        await player.community.leave();
        await session.close?.();
      },
    };
    player.community = community.join({ identity, session, log: record, stayAwake: () => player.wakings++ });
    visits.add(player);
    return player;
  }

  async function close() {
    for (const player of visits) await player.leave();
    await community.close();
  }
  onTestFinished(close);

  async function restart(changes = {}) {
    await close();
    return communityForTest({ dataDir, content, ...features, ...changes });
  }
  return { dataDir, ...folders, log, visit, close, restart };
}

/** One step of a player who never fights back, and so soon dies under any content. */
export function drift(session) {
  const { content, run } = session.snapshot();
  const actions = legalActions(content, run);
  const wanted = ['endTurn', 'leave'].flatMap((type) => actions.filter((action) => action.type === type));
  session.act(wanted[0] ?? actions[0]);
}

export function driftUntil(session, isThere) {
  for (let step = 0; !isThere(session.snapshot().run); step++) {
    // A loop that never yields cannot be timed out, and the demo cannot be lost.
    if (step > 10_000) throw new Error('Drifting never got there.');
    drift(session);
  }
}

export const die = (session) => driftUntil(session, ({ ending }) => ending);

export const PATIENTLY = { timeout: 60_000, interval: 10 };

export function changeRun(session, change) {
  const { run } = session.profile;
  session.profile = { ...session.profile, run: { ...run, state: { ...run.state, ...change } } };
}

/** Steps straight into a rival's room, with these changes to the run. */
export function enterRivalRoom(session, id: string, change = {}) {
  driftUntil(session, ({ encounter, picks }) => !encounter && picks.length === 0);
  const { nodes } = session.snapshot().run.map;
  const room = nodes.find(({ rival }) => rival === id);
  const map = { nodes: nodes.map((node) => (node === room ? { ...node, state: 'AVAILABLE' } : node)) };
  changeRun(session, { ...change, map });
  session.act({ type: 'enterNode', node: room.id });
}

/** The shipped content, with a card that wins any fight. */
export const contentWithRout = () =>
  contentWith({
    cards: [freeCard('rout', 'SKILL', [{ type: 'LOSE_HP', value: 9999, target: 'allFoes' }], { name: 'Finish' })],
  });
export const ROUT = { id: 'rout', uid: 1000, upgraded: false };

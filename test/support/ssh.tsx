import { join as joinPath } from 'node:path';
import { Text, useApp, useInput, useWindowSize } from 'ink';
import { useState, useSyncExternalStore } from 'react';
import { onTestFinished } from 'vitest';
import { generateKey, readKey } from '../../src/ssh/keys.ts';
import { DEFAULT_LIMITS, type Limits } from '../../src/ssh/limits.ts';
import { startServer } from '../../src/ssh/server.ts';
import type { ServerContext } from '../../src/ssh/server-context.ts';
import { ALL_FEATURES } from './community.ts';
import { shipped } from './game.ts';
import { type Caller, join } from './ssh-client.ts';
import { temporaryFolder } from './terminal-process.ts';

/**
 * Shows what the server gave it. `s` starts a run, `m` mutes the bell, `b` fills the screen afresh, `!` and `#`
 * throw, `o` opens the game to watchers, and `w` watches the first that is open.
 */
function Probe({ session, display, community }) {
  const { run, message } = useSyncExternalStore(session.subscribe, session.snapshot);
  const { columns, rows } = useWindowSize();
  const { exit } = useApp();
  const [keys, setKeys] = useState('');
  useInput((input) => {
    if (input === '!') throw new Error('bad key in /secret/source.ts');
    if (input === 'q') exit();
    if (input === 's') session.startRun({ seed: `after-${keys}` });
    if (input === 'm') session.changeSettings({ bell: false });
    if (input === 'o') community.setOpen(true);
    if (input === 'w') community.watch(community.openGames()[0].id, () => {});
    setKeys(keys + input);
  });
  if (keys.endsWith('#')) throw new Error('bad frame in /secret/source.ts');
  const filler = keys.endsWith('b') ? String(keys.length % 10).repeat(columns * (rows - 5)) : '';
  const facts = `size ${columns}x${rows} colour ${display.colourLevel} ascii ${display.ascii} run ${run?.seed}.`;
  return <Text>{`${facts}\nkeys [${keys.slice(-60)}]\n${message ?? ''}\n${filler}`}</Text>;
}

/** A real server on loopback, which stops when the test ends. Unless given the real app, it runs a small one. */
export async function serveForTest(limits: Partial<Limits> = {}, context: Partial<ServerContext> = {}) {
  const playersDir = joinPath(temporaryFolder(), 'players');
  const log: string[] = [];
  const server = await startServer(
    {
      App: Probe,
      content: shipped,
      planner: async (_view, actions) => actions[0],
      limits: { ...DEFAULT_LIMITS, ...limits },
      hostKey: readKey(generateKey()),
      playersDir,
      rulesDir: joinPath(playersDir, '../rules'),
      communityDir: joinPath(playersDir, '../community'),
      features: ALL_FEATURES,
      log: (line) => log.push(line),
      ...context,
    },
    '127.0.0.1',
    0,
  );
  onTestFinished(server.close);

  /** Joins and waits for the first frame. */
  async function play(caller: Caller = {}) {
    const player = await join(server.port, caller);
    await player.screen.waitFor(/\S/);
    return player;
  }
  return { ...server, playersDir, log, play };
}

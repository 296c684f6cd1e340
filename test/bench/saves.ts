// What it costs to keep a run: the processor's time for each move, and the size of the replay at the end.
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { percentile, progress } from './figures.ts';
import { type Game, loadGame } from './recorded-play.ts';

const ROUNDS = 3;

/** The planner's first win with each character, since a won run is the longest kind. */
function wonRuns({ engine, content }: Game) {
  return [...content.characters.keys()].map((character) => {
    for (let number = 0; ; number++) {
      const setup = { seed: `saves-${number}`, character };
      const planner = engine.createBot(content, 'planner', setup.seed);
      const actions = [];
      let run = engine.createRun(content, setup).state;
      while (!run.ending) {
        actions.push(planner(engine.viewOf(content, run), engine.legalActions(content, run)));
        run = engine.reduce(content, run, actions.at(-1)).state;
      }
      if (run.ending.outcome === 'victory') return { setup, actions };
    }
  });
}

/** All the process's threads count, and so do the backups, the packing and the filing of the finished run. */
async function msForEachMove({ content, openSavedSession }: Game, runs, folder: string) {
  const before = process.cpuUsage();
  const session = await openSavedSession(content, folder);
  session.setPlaying(true);
  for (const { setup, actions } of runs) {
    session.startRun(setup);
    for (const action of actions) {
      session.act(action);
      await session.flush();
      // A player is slower than the backup, so each move gets its own.
      await new Promise((resolve) => setTimeout(resolve, 5));
    }
  }
  await session.close();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000 / runs.flatMap(({ actions }) => actions).length;
}

/** `releaseRoot` is a checkout to compare with. The two take turns, so that both meet the same machine. */
export async function benchSaves(root: string, releaseRoot: string, folder: string) {
  progress('Playing a won run of each character');
  const sides = [await loadGame(root), await loadGame(releaseRoot)].map((game) => ({
    game,
    runs: wonRuns(game),
    ms: [],
  }));
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, { game, runs, ms }] of sides.entries()) {
      ms.push(await msForEachMove(game, runs, join(folder, `saves-${index}-${round}`)));
    }
  }
  const replays = join(folder, 'saves-0-0', 'replays');
  const sizes = readdirSync(replays).map((name) => statSync(join(replays, name)).size / 1000);
  const [moveMs, releaseMoveMs] = sides.map(({ ms }) => percentile(ms, 0.5));
  return {
    moveMs,
    releaseMoveMs,
    largestKb: Math.max(...sizes),
    mostActions: Math.max(...sides[0].runs.map(({ actions }) => actions.length)),
  };
}

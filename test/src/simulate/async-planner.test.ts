import { spawnSync } from 'node:child_process';
import { Worker } from 'node:worker_threads';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createBot, legalActions } from '../../../engine/index.ts';
import { createAsyncPlanner } from '../../../src/planner/index.ts';
import * as workers from '../../../src/system/start-worker.ts';
import { Game, shipped } from '../../support/game.ts';

/** On the built thread, which starts at once. The last test starts one from source. */
function openPilot(pack) {
  vi.spyOn(workers, 'startWorker').mockImplementation(
    (name, workerData) => new Worker(`./dist/${name}-worker.js`, { workerData }),
  );
  const { planner, close } = createAsyncPlanner(pack);
  onTestFinished(close);
  return { planner, close, ask: (game) => planner(game.view, legalActions(shipped, game.state)) };
}

test('watchers who share a planner each get what the planner would do in their own game', async () => {
  const { ask } = openPilot();
  const watch = async (game) => {
    while (!game.state.ending) {
      const action = await ask(game);
      expect(action).toEqual(createBot(shipped, 'planner', 'planner')(game.view, legalActions(shipped, game.state)));
      game.act(action);
    }
    return game.view.screen;
  };
  const games = [new Game({ mode: 'demo' }), new Game({ fight: ['dark-acolyte'] })];
  expect(await Promise.all(games.map(watch))).toEqual(['victory', 'victory']);
});

test('a question that cannot be answered fails alone', async () => {
  const { planner, ask } = openPilot();
  const game = new Game();
  const [bad, good] = await Promise.allSettled([planner(game.view, []), ask(game)]);
  expect(bad.reason.message).toContain('needs a legal action');
  expect(good.value.type).toBe('choose');
});

test('nobody is left waiting when the thread fails or is closed', async () => {
  await expect(openPilot('/no/such/pack').ask(new Game())).rejects.toThrow('/no/such/pack');
  const { ask, close } = openPilot();
  await Promise.all([expect(ask(new Game())).rejects.toThrow('closed'), close()]);
});

test('a planner keeps the process alive while it thinks, and not once it is idle', () => {
  const script = `
    import { legalActions } from './engine/index.ts';
    import { createAsyncPlanner } from './src/planner/index.ts';
    import { Game, shipped } from './test/support/game.ts';
    const { view, state } = new Game();
    console.log((await createAsyncPlanner().planner(view, legalActions(shipped, state))).type);`;
  const args = ['--import', 'tsx', '--input-type=module', '--eval', script];
  expect(spawnSync(process.execPath, args, { encoding: 'utf8', timeout: 100_000 })).toMatchObject({
    status: 0,
    stdout: 'choose\n',
  });
});

import { spawnSync } from 'node:child_process';
import { expect, onTestFinished, test } from 'vitest';
import { createBot, legalActions } from '../../../engine/index.ts';
import { createPilot } from '../../../src/pilot/index.ts';
import { Game, shipped } from '../../support/game.ts';

function openPilot(pack) {
  const { pilot, close } = createPilot(pack);
  onTestFinished(close);
  return { pilot, close, ask: (game) => pilot(game.view, legalActions(shipped, game.state)) };
}

test('watchers who share a pilot each get what the planner would do in their own game', async () => {
  const { ask } = openPilot();
  const watch = async (game) => {
    while (!game.state.ending) {
      const action = await ask(game);
      expect(action).toEqual(createBot(shipped, 'planner', 'pilot')(game.view, legalActions(shipped, game.state)));
      game.act(action);
    }
    return game.view.screen;
  };
  const games = [new Game({ mode: 'demo' }), new Game({ fight: ['dark-acolyte'] })];
  expect(await Promise.all(games.map(watch))).toEqual(['victory', 'victory']);
});

test('a question that cannot be answered fails alone', async () => {
  const { pilot, ask } = openPilot();
  const game = new Game();
  const [bad, good] = await Promise.allSettled([pilot(game.view, []), ask(game)]);
  expect(bad.reason.message).toContain('needs a legal action');
  expect(good.value.type).toBe('enterNode');
});

test('nobody is left waiting when the thread fails or is closed', async () => {
  await expect(openPilot('/no/such/pack').ask(new Game())).rejects.toThrow('/no/such/pack');
  const { ask, close } = openPilot();
  await Promise.all([expect(ask(new Game())).rejects.toThrow('closed'), close()]);
});

test('a pilot keeps the process alive while it thinks, and not once it is idle', () => {
  const script = `
    import { legalActions } from './engine/index.ts';
    import { createPilot } from './src/pilot/index.ts';
    import { Game, shipped } from './test/support/game.ts';
    const { view, state } = new Game();
    console.log((await createPilot().pilot(view, legalActions(shipped, state))).type);`;
  const args = ['--import', 'tsx', '--input-type=module', '--eval', script];
  expect(spawnSync(process.execPath, args, { encoding: 'utf8', timeout: 100_000 })).toMatchObject({
    status: 0,
    stdout: 'enterNode\n',
  });
});

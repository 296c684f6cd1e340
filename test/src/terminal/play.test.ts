import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it, onTestFinished } from 'vitest';
import { legalActions, viewOf } from '../../../engine/index.ts';
import { openSavedSession } from '../../../src/session/index.ts';
import { shipped } from '../../support/game.ts';
import { KEYS, UNTOUCHED } from '../../support/terminal-emulator.ts';
import { CLI, HAS_PTY, runInTerminal, temporaryFolder } from '../../support/terminal-process.ts';

async function savedTurn(dataDir) {
  const session = await openSavedSession(shipped, dataDir);
  await session.close();
  return viewOf(shipped, session.snapshot().run).battle.turn;
}

async function playATurn() {
  const dataDir = temporaryFolder();
  const session = await openSavedSession(shipped, dataDir);
  session.startRun({ seed: 'ways-out' });
  const run = () => session.snapshot().run;
  while (run().encounter?.kind !== 'battle') session.act(legalActions(shipped, run())[0]);
  await session.close();
  const game = runInTerminal(CLI, '--no-animation', '--data-dir', dataDir);
  // Typed before the game has started, while the terminal is still in line mode.
  game.type(`${KEYS.enter}e`);
  await game.screen.waitFor('Turn 2');
  return { ...game, dataDir };
}

it('gives one line and a failure without a terminal', () => {
  const dataDir = temporaryFolder();
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, '--data-dir', dataDir], { encoding: 'utf8' });
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
  expect(stderr).toMatch(/^Grudgekeep needs a terminal\..*\n$/);
  expect(readdirSync(dataDir)).toEqual([]);
});

describe.skipIf(!HAS_PTY)('the command, on a real terminal', () => {
  it.each([
    ['q', ({ type }) => type('q')],
    ['SIGTERM', ({ signal }) => signal('SIGTERM')],
  ])('saves and restores the terminal on %s', async (_name, leave) => {
    const game = await playATurn();
    leave(game);
    await game.closed;
    expect(game.screen.text()).toMatch(/Your run is saved\. Choose Continue to go on\.\nstatus 0, mode restored$/);
    expect(game.screen.modes()).toEqual(UNTOUCHED);
    expect(await savedTurn(game.dataDir)).toBe(2);
  });

  it('saves a move made just before Ctrl+Z without waiting for fg', async () => {
    const { type, screen, closed, dataDir } = await playATurn();
    type(`e${KEYS.ctrlZ}`);
    await screen.waitFor(/status \d+, mode restored/);
    expect(JSON.parse(readFileSync(`${dataDir}/save.json`, 'utf8')).run.state.encounter.turn).toBe(3);
    type('\n');
    await screen.waitFor('Turn 3');
    type('q');
    await closed;
  });

  it('saves and ends when the window is closed', async () => {
    const game = await playATurn();
    game.hangUp();
    await expect.poll(game.status, { timeout: 60_000 }).toBe('0');
    expect(await savedTurn(game.dataDir)).toBe(2);
  });

  it.each([['demo'], ['watch'], ['--fight', 'dark-acolyte']])('%s follows the saved settings', async (...args) => {
    const dataDir = temporaryFolder();
    const saved = await openSavedSession(shipped, dataDir);
    saved.changeSettings({ glyphs: 'ascii', colour: 'off' });
    await saved.close();
    // Another copy of the game has the profile open.
    onTestFinished((await openSavedSession(shipped, dataDir)).close);
    const { screen, type, closed } = runInTerminal(CLI, ...args, '--data-dir', dataDir);
    await screen.waitFor(/HP|Energy/);
    type('q');
    await closed;
    expect(screen.raw).toMatch(/^\p{ASCII}+$/u);
    expect(screen.raw).not.toContain('38;5');
  });

  it('touches no saves in practice, and claims none', async () => {
    const dataDir = temporaryFolder();
    const { screen, type, closed } = runInTerminal(CLI, '--fight', 'dark-acolyte', '--data-dir', dataDir);
    await screen.waitFor('Turn 1');
    type('eq');
    await closed;
    expect(screen.text()).toBe('status 0, mode restored');
    expect(readdirSync(dataDir)).toEqual([]);
  });
});

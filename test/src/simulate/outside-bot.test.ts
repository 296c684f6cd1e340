import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { createRun } from '../../../engine/index.ts';
import { OutsideBot } from '../../../src/protocol/outside-bot.ts';
import { playOutside } from '../../../src/simulate/outside-runs.ts';
import { playRun } from '../../../src/simulate/play-run.ts';
import { reportOn } from '../../../src/simulate/report.ts';
import { shipped } from '../../support/game.ts';
import { CLI, grudgekeep } from '../cli/command.ts';
import { packOf } from '../content/packs.ts';

vi.mock('../../../src/system/exit-on-signals.ts');

const FIGHT = ['--fight', 'dark-acolyte'];
const END_TURN = '{"type":"endTurn"}';
const SAVE = '{"type":"save","slot":0}';
const RESTORE = '{"type":"restore","slot":0}';
const PASSIVE = `while read -r line; do echo '${END_TURN}'; done`;
const saying = (...lines) => lines.map((line) => `read -r line; echo '${line}'; `).join('');

async function score(botCommand, { runs = 1, ...more } = {}) {
  const experiment = {
    botCommand,
    botTimeout: 60,
    seed: 's',
    memory: true,
    setup: { fight: ['dark-acolyte'] },
    ...more,
  };
  return reportOn(shipped, experiment, await playOutside(shipped, experiment, botCommand, { runs, workers: 1 }));
}

/** A child that the bot leaves running, and a check that it has since been ended. */
function straggler() {
  const file = join(packOf(), 'pid');
  const stateOf = () =>
    spawnSync('ps', ['-o', 'stat=', '-p', readFileSync(file, 'utf8').trim()], { encoding: 'utf8' }).stdout;
  return {
    start: `sleep 100 & echo $! > '${file}.new'; mv '${file}.new' '${file}'; `,
    started: () => vi.waitUntil(() => existsSync(file), { timeout: 60_000 }),
    ended: () => expect.poll(stateOf, { timeout: 60_000 }).toMatch(/^\s*(Z|$)/),
  };
}

test('a bot is scored on the seeds that ours are, and what it leaves running is ended', async () => {
  const child = straggler();
  let actions = 0;
  for (const seed of ['s-1', 's-2']) {
    const { state } = createRun(shipped, { seed, fight: ['dark-acolyte'] });
    playRun(
      shipped,
      state,
      () => ({ type: 'endTurn' }),
      () => actions++,
    );
  }
  const results = ['s-1', 's-2'].map((seed) => ({ seed, won: false, floor: 0 }));
  expect(await score(child.start + PASSIVE, { runs: 2 })).toMatchObject({
    actions,
    errors: 0,
    fights: 2,
    peeked: 0,
    results,
  });
  await child.ended();
});

test('moves that were taken back are not scored, but are reported', async () => {
  const plain = await score(PASSIVE);
  const stopAtEnd = `while read -r line; do case $line in *'"actions":[]'*) exit;; esac; echo '${END_TURN}'; done`;
  const report = await score(saying(SAVE, END_TURN, END_TURN, RESTORE) + stopAtEnd);
  expect(report).toEqual({ ...plain, bot: report.bot, peeked: 1 });
});

test('a watcher gets each move as soon as no restore can take it back', async () => {
  const command = `${saying(SAVE, END_TURN, RESTORE, END_TURN, SAVE)} exit 3`;
  const bot = new OutsideBot(shipped, { seed: 's', fight: ['dark-acolyte'] }, command, { botTimeout: 60 });
  expect(await bot.nextAction()).toEqual({ type: 'endTurn' });
  await expect(bot.nextAction()).rejects.toThrow('exited with status 3');
});

test.each([
  ['echo oops >&2; exit 3', 'exited with status 3 before the run was over. Its standard error ends: oops'],
  ['true', 'exited before the run was over.'],
  ['no-such-bot', 'exited with status 127'],
  ['echo hello; wait', "sent 'hello' (bad-json)"],
  [`echo '{"type":"rest"}'; wait`, '(not-now)'],
  [`echo '{"type":"reset"}'; wait`, 'sent "reset"'],
  ["yes | tr -d '\\n'", '(line-too-long)'],
  [`yes '${SAVE}' & cat >/dev/null`, 'requests in a row'],
  [saying(SAVE, '{"type":"restore","slot":0,"reshuffle":"x"}'), 'in a reshuffled game, which is not scored'],
])('%s is an error that says why', async (command, words) => {
  const child = straggler();
  const { results, wins } = await score(child.start + command);
  expect({ results, wins }).toMatchObject({ wins: 0, results: [{ error: expect.stringContaining(words) }] });
  await child.ended();
});

test('a bot that stalls is given up on', async () => {
  const { failures } = await score('sleep 100', { botTimeout: 0.05, runs: 2 });
  expect(failures.map(({ message }) => message)).toEqual(
    Array(2).fill(expect.stringContaining('gave no answer in 0.05 s')),
  );
});

test('the other runs go on after one fails, and the command exits with 1', async () => {
  const command = `mkdir '${packOf()}/once' 2>/dev/null && exit 3; ${PASSIVE}`;
  const args = ['simulate', ...FIGHT, '--runs', '3', '--workers', '1', '--json', '--bot-command', command];
  const { stdout, stderr, status } = await grudgekeep(args);
  expect(JSON.parse(stdout)).toMatchObject({ runs: 3, errors: 1, fights: 2 });
  expect({ stderr, status }).toEqual({
    stderr: 'Seed "simulate-1": The bot exited with status 3 before the run was over.\n',
    status: 1,
  });
});

test('Ctrl+C leaves no bot behind', async () => {
  const child = straggler();
  const game = spawn(process.execPath, [
    CLI,
    'simulate',
    '--runs',
    '1',
    '--bot-timeout',
    '99',
    '--bot-command',
    `${child.start} wait`,
  ]);
  await child.started();
  game.kill('SIGINT');
  expect(await once(game, 'exit')).toEqual([130, null]);
  await child.ended();
});

test('the Python example plays the same fight as a driver and as a --bot-command', async () => {
  const args = [
    'docs/examples/bot.py',
    process.execPath,
    CLI,
    'agent',
    '--lean',
    '--seed',
    's-1',
    ...FIGHT,
    '--hp',
    '60',
  ];
  const { stdout } = spawnSync('python3', args, { encoding: 'utf8' });
  const report = await score('python3 docs/examples/bot.py', {
    lean: true,
    setup: { fight: ['dark-acolyte'], hp: 60 },
  });
  expect(report).toMatchObject({ wins: 1, errors: 0, peeked: 0 });
  expect(stdout).toBe(`victory on floor 0 with ${60 - report.encounters[0].meanHpLost} HP\n`);
});

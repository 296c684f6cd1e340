import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { shipped } from '../../support/game.ts';

const node = (...args) => spawnSync(process.execPath, args, { encoding: 'utf8' });
const simulate = (...args) => node('dist/cli.js', 'simulate', ...args);

test('the report is the same for any number of workers, and differs by seed', () => {
  const play = (bot, workers, seed) =>
    simulate('--bot', bot, '--runs', '13', '--json', '--workers', workers, '--seed', seed);
  const one = play('greedy', '1', 'a');
  expect(one).toMatchObject({ status: 0, stderr: '' });
  expect(JSON.parse(one.stdout)).toMatchObject({ runs: 13, errors: 0 });
  expect(play('greedy', '3', 'a').stdout).toBe(one.stdout);
  const [a, b] = ['a', 'b'].map((seed) => JSON.parse(play('random', '1', seed).stdout).actions);
  expect(b).not.toBe(a);
});

test('the text report has every section, within 80 columns', () => {
  const flags = ['--style', 'droids', '--ignore-tells', '--no-memory', '--ascii'];
  const { stdout } = simulate('--runs', '2', '--workers', '1', ...flags);
  expect(stdout).toMatch(/^planner, held to droids, ignoring tells, enemy memory off.*\nWon \d of 2: .*95% interval/);
  for (const heading of ['Deaths by floor', 'Encounter ', 'Card ', 'Tell ']) expect(stdout).toContain(`\n${heading}`);
  expect(stdout.split('\n').filter((line) => !/^[ -~]{0,80}$/.test(line))).toEqual([]);
});

test('a stalled run is counted, printed with its seed, and fails the command', () => {
  const pack = mkdtempSync(join(tmpdir(), 'grudgekeep-stall-'));
  onTestFinished(() => rmSync(pack, { recursive: true }));
  const write = (kind, entries) => writeFileSync(join(pack, `${kind}.json`), JSON.stringify(entries));
  const moves = [{ id: 'wait', name: 'Wait', effects: [] }];
  write('enemies', [{ id: 'post', name: 'Post', hp: 10, moves, ai: { type: 'cycle', cycle: ['wait'] } }]);
  write(
    'encounters',
    [...shipped.encounters.values()].filter(({ pool }) => pool === 'easy').map((it) => ({ ...it, enemies: ['post'] })),
  );
  write('modes', [{ ...shipped.modes.get('standard'), deck: ['guard'] }]);

  const { status, stdout, stderr } = simulate(
    '--bot',
    'greedy',
    '--runs',
    '1',
    '--seed',
    'stuck',
    '--content',
    pack,
    '--json',
  );
  expect(stderr).toBe('Seed "stuck-1": Stalled: not over after 10000 actions\n');
  expect(JSON.parse(stdout)).toMatchObject({ runs: 1, wins: 0, errors: 1 });
  expect(status).toBe(1);
});

test("the planner's flags are refused for another bot", () => {
  const { status, stderr } = simulate('--bot', 'greedy', '--style', 'blades');
  expect(stderr).toContain('--style is for the planner');
  expect(status).toBe(1);
});

test('the example bot plays a run to its end', () => {
  const { status, stdout } = node(
    'docs/examples/bot.mjs',
    process.execPath,
    'dist/cli.js',
    'agent',
    '--seed',
    'example',
  );
  expect(stdout).toMatch(/^(victory|defeat) on floor \d+ with \d+ HP\n$/);
  expect(status).toBe(0);
});

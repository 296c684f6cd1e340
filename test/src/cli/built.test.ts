import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { cpSync, existsSync, openSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import manifest from '../../../package.json' with { type: 'json' };
import { CHECKED_CONFIGS } from '../../../src/content/shipped.ts';
import { rulesOf } from '../../../src/saves/rules.ts';
import { shipped } from '../../support/game.ts';
import { packOf, TAP } from '../content/packs.ts';
import { CLI, grudgekeep, repliesOf } from './command.ts';

describe('the built command', () => {
  it("gives the version of the changelog's top entry", async () => {
    const [, latest] = /^## (.+)$/m.exec(readFileSync('CHANGELOG.md', 'utf8'));
    expect((await grudgekeep(['--version'])).stdout).toBe(`${latest}\n`);
  });

  it('names the shipped rules by the hash of their text', () => {
    const { rulesId } = JSON.parse(readFileSync(join(CLI, '..', CHECKED_CONFIGS), 'utf8'));
    expect(rulesId).toBe(createHash('sha256').update(rulesOf(shipped).text).digest('hex'));
  });

  it('gives its version and its help', async () => {
    expect(await grudgekeep(['--version'])).toEqual({ stdout: `${manifest.version}\n`, stderr: '', status: 0 });
    expect(await grudgekeep(['serve', '--help'])).toMatchObject({
      stdout: expect.stringContaining('--port'),
      status: 0,
    });
  });

  it.each([
    [['--fight', 'wardn'], '--fight: there is no enemy or encounter "wardn". Did you mean "warden"?\n'],
    [['--sed'], "Unknown option '--sed'\n(Did you mean --seed?)\n"],
    [['--\u001b[2J'], "Unknown option '--\\u001b[2J'\n"],
    [['check'], "Missing required argument 'dir'\n"],
    [['demo'], expect.stringMatching(/^.*needs a terminal.*\n$/)],
  ])('answers %j on standard error alone', async (args, stderr) => {
    expect(await grudgekeep(args)).toEqual({ stdout: '', stderr, status: 1 });
  });

  it('says what a sound pack holds', async () => {
    const pack = packOf({
      'cards.json': [
        { ...TAP, rarity: 'rare' },
        { ...TAP, id: 'strike' },
      ],
    });
    expect(await grudgekeep(['check', pack])).toEqual({
      stdout: `${pack}/cards.json:15: card "strike": This replaces the game's own.\n${pack} is valid: 2 cards (replacing 1).\n`,
      stderr: '',
      status: 0,
    });
  });

  it('stacks packs, on worker threads too', async () => {
    const script = [{ roomType: 'REST' }, { roomType: 'FINAL', encounter: 'den' }];
    const den = { id: 'den', name: 'Den', motto: '', colour: 'red', ground: '_', ceiling: '-', script };
    const lower = packOf({ 'dungeons.json': [den], 'encounters.json': [{ id: 'den', enemies: ['dark-acolyte'] }] });
    const upper = packOf({
      'dungeons.json': [{ ...den, id: 'nook', insteadOf: 'den' }],
      'modes.json': [{ id: 'standard', patch: true, dungeons: ['den'] }],
    });
    const flags = ['--bot', 'greedy', '--runs', '8', '--workers', '2', '--json'];
    const { stdout } = await grudgekeep(['--content', lower, 'simulate', '--content', upper, ...flags]);
    const { dungeons } = JSON.parse(stdout);
    expect(dungeons.filter(({ reached }) => reached > 0).map(({ id }) => id)).toEqual(['den', 'nook']);
  });

  it('refuses a broken pack in the same words, whether checking or playing', async () => {
    const pack = packOf({ 'cards.json': [{ ...TAP, cost: 10 }] });
    const stderr = `${join(pack, 'cards.json')}:6: card "tap", cost: 10 is out of range. Use at most 9.\nFound 1 problem.\n`;
    expect(await grudgekeep(['check', pack])).toEqual({ stdout: '', stderr, status: 1 });
    expect(await grudgekeep(['agent', '--content', pack])).toEqual({ stdout: '', stderr, status: 1 });
  });
});

describe('a failure is one line', () => {
  it
    .skipIf(!existsSync('/dev/full'))
    .each([['agent'], ['simulate', '--bot', 'random', '--runs', '1'], ['check', 'configs'], ['--help'], ['--version']])(
    'when %s cannot write its output',
    (...args) => {
      const stdio = ['ignore', openSync('/dev/full', 'w'), 'pipe'];
      expect(spawnSync(process.execPath, [CLI, ...args], { stdio, encoding: 'utf8' })).toMatchObject({
        status: 1,
        stderr: expect.stringMatching(/^Grudgekeep cannot write its output: .*no space left.*\n$/),
      });
    },
  );

  it.each([
    ['a throw', 'process.stdout.write = () => { throw new Error("Bang."); }'],
    ['a late throw', 'process.stdout.write = () => setImmediate(() => { throw new Error("Bang."); })'],
    ['a rejection', 'process.stdout.write = () => Promise.reject(new Error("Bang."))'],
  ])('for %s that nothing expects', async (_name, fault) => {
    const env = { NODE_OPTIONS: `--import data:text/javascript,${encodeURIComponent(fault)}` };
    const stderr = 'Grudgekeep stopped on an error: Bang.\n';
    expect(await grudgekeep(['agent'], { env })).toMatchObject({ stderr, status: 1 });
  });
});

it.each(['/dev/null/home', '/proc', '', 'relative'])(
  'starts with its home, cache and temporary folders at %j',
  async (path) => {
    const env = { HOME: path, XDG_CACHE_HOME: path, TMPDIR: path };
    expect(await grudgekeep(['--version'], { env })).toEqual({
      stdout: `${manifest.version}\n`,
      stderr: '',
      status: 0,
    });
    expect(['.cache', 'relative'].filter(existsSync)).toEqual([]);
  },
);

describe('a copy of the package with no node_modules', () => {
  function install() {
    const root = packOf();
    for (const name of [...manifest.files, 'package.json']) {
      cpSync(name, join(root, name), { recursive: true, filter: (file) => !file.endsWith('.tmp') });
    }
    const edit = (name, change) => {
      const data = JSON.parse(readFileSync(join(root, name), 'utf8'));
      change(data);
      writeFileSync(join(root, name), JSON.stringify(data));
    };
    return { edit, run: (...args) => grudgekeep(args, { cli: join(root, 'dist/cli.js') }) };
  }
  const standard = (modes) => modes.find(({ id }) => id === 'standard');

  it('runs its worker threads', async () => {
    const { stdout } = await install().run('simulate', '--bot', 'random', '--runs', '2', '--workers', '2', '--json');
    expect(JSON.parse(stdout)).toMatchObject({ runs: 2, errors: 0 });
  });

  it("trusts the build's check of configs/ only until they are edited", async () => {
    const { edit, run } = install();
    const startingHp = async (...flags) => repliesOf(await run('agent', ...flags))[0].view.player.hp;
    const withPack = ['--content', packOf({ 'cards.json': [TAP] })];
    edit('dist/checked-configs.json', ({ entries }) => Object.assign(standard(entries.modes), { hp: 111 }));
    expect([await startingHp(), await startingHp(...withPack)]).toEqual([111, 111]);
    edit('configs/modes.json', (modes) => Object.assign(standard(modes), { hp: 222 }));
    expect([await startingHp(), await startingHp(...withPack)]).toEqual([222, 222]);
    edit('configs/modes.json', (modes) => Object.assign(standard(modes), { hp: 0 }));
    expect(await run('agent')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('modes.json:1: mode "standard", hp'),
    });
  });
});

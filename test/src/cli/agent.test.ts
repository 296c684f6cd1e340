import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { expect, it } from 'vitest';
import { MAX_LINE_LENGTH } from '../../../src/protocol/lines.ts';
import { packOf } from '../content/packs.ts';
import { CLI, grudgekeep, repliesOf } from './command.ts';

const END_TURN = '{"type":"endTurn"}';
const FIGHT = ['agent', '--seed', 'test', '--fight', 'dark-acolyte'];

it('opens with the view, the legal actions and the events of the start', async () => {
  const result = await grudgekeep([...FIGHT, '--deck', 'strike,strike+', '--hp', '12']);
  expect(result).toMatchObject({ status: 0, stderr: '' });
  const [first, ...others] = repliesOf(result);
  expect(others).toEqual([]);
  expect(first.view).toMatchObject({
    screen: 'battle',
    player: { hp: 12, maxHp: 12, deck: [{ id: 'strike' }, { id: 'strike' }] },
  });
  expect(first.actions).toContainEqual({ type: 'endTurn' });
  expect(first.events.map(({ type }) => type)).toContain('cardDrawn');
});

it('answers every bad line with an error, changes nothing, and carries on', async () => {
  const bad = [
    ['', 'bad-json'],
    ['{"type":', 'bad-json'],
    ['null', 'bad-action'],
    ['{"type":"dance"}', 'bad-action'],
    ['{"type":"playCard","card":"1"}', 'bad-action'],
    ['['.repeat(20_000) + ']'.repeat(20_000), 'bad-action'],
    [END_TURN.padEnd(20 * MAX_LINE_LENGTH), 'line-too-long'],
    ['{"type":"playCard","card":999}', 'card-not-in-hand'],
  ];
  const input = [...bad.map(([line]) => line), `\ufeff${END_TURN}\r`, END_TURN].join('\n');
  const [first, ...replies] = repliesOf(await grudgekeep(FIGHT, { input }));
  expect(replies.slice(0, bad.length)).toEqual(
    bad.map(([, code]) => ({ ...first, events: [], error: { code, message: expect.any(String) } })),
  );
  expect(replies.slice(bad.length).map(({ view, error }) => [view.battle.turn, error])).toEqual([
    [2, undefined],
    [3, undefined],
  ]);
});

it('plays a whole run line by line, and touches no saves', async () => {
  const saves = packOf();
  const child = spawn(process.execPath, [CLI, 'agent', '--seed', 'test', '--hp', '20', '--data-dir', saves]);
  const screens = [];
  for await (const line of createInterface({ input: child.stdout })) {
    const { view, actions, error } = JSON.parse(line);
    screens.push(error?.code ?? view.screen);
    if (error) child.stdin.end();
    else child.stdin.write(`${actions.length > 0 ? JSON.stringify(actions.at(-1)) : END_TURN}\n`);
  }
  expect([screens[0], ...screens.slice(-2)]).toEqual(['chance', 'defeat', 'game-over']);
  expect(readdirSync(saves)).toEqual([]);
});

it('unlocks achievements on a blank profile', async () => {
  const args = ['agent', '--content', 'docs/examples/pack', '--fight', 'wick-thief', '--deck', 'snuff+,'.repeat(5)];
  const [{ actions }] = repliesOf(await grudgekeep(args));
  const input = actions
    .filter(({ type }) => type === 'playCard')
    .map((it) => JSON.stringify(it))
    .join('\n');
  const last = repliesOf(await grudgekeep(args, { input })).at(-1);
  expect(last).toMatchObject({ view: { screen: 'victory' }, actions: [] });
  expect(last.events).toContainEqual(expect.objectContaining({ type: 'achievementUnlocked', name: 'Lights Out' }));
});

it('repeats itself on one seed, and takes a fresh one when given none', async () => {
  const starts = [['--seed', 'Same'], ['--seed', ' same '], [], []].map((seed) => grudgekeep(['agent', ...seed]));
  const [a, b, c, d] = (await Promise.all(starts)).map((result) => repliesOf(result)[0].view.map);
  expect(a).toEqual(b);
  expect(c).not.toEqual(d);
});

it('stops quietly when its reader goes away', async () => {
  const child = spawn(process.execPath, [CLI, ...FIGHT]);
  await once(child.stdout, 'data');
  child.stdout.destroy();
  await once(child.stdout, 'close');
  child.stdin.write('\n');
  const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, 'exit')]);
  expect({ stderr, status }).toEqual({ stderr: '', status: 0 });
});

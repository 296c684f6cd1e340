import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { describe, expect, it } from 'vitest';
import { createBot, createRun, viewOf } from '../../../engine/index.ts';
import { parseLine } from '../../../src/protocol/lines.ts';
import { MAX_SLOTS, Referee } from '../../../src/protocol/referee.ts';
import { playRun } from '../../../src/simulate/play-run.ts';
import { shipped } from '../../support/game.ts';
import { packOf } from '../content/packs.ts';
import { CLI, grudgekeep, repliesOf } from './command.ts';

const FIGHT = { seed: 'test', fight: ['dark-acolyte'] };
const END_TURN = { type: 'endTurn' };
const SAVE = { type: 'save' };

function open(setup, isLean = false) {
  const referee = new Referee(shipped, setup, isLean);
  const send = (message) => JSON.parse(referee.reply(referee.obey(parseLine(JSON.stringify(message)))));
  return { first: JSON.parse(referee.reply(referee.opening)), send };
}

function randomRun(seed) {
  const actions = [];
  const { state } = createRun(shipped, { seed });
  playRun(shipped, state, createBot(shipped, 'random', seed), ({ action }) => actions.push(action));
  return actions;
}

describe('requests', () => {
  it('restores a position, from which the same action brings the same reply', () => {
    const { first, send } = open(FIGHT);
    const { slot, ...rest } = send(SAVE);
    expect(rest).toEqual({ ...first, events: [] });
    const next = send(END_TURN);
    expect(send({ type: 'restore', slot })).toEqual(rest);
    expect(send(END_TURN)).toEqual(next);
  });

  it('reshuffles the same way for the same text, and leaves the slot alone', () => {
    const { send } = open(FIGHT);
    const { slot } = send(SAVE);
    const nextHand = (reshuffle) => send({ type: 'restore', slot, reshuffle }) && send(END_TURN).view.battle.hand;
    const [real, a, b] = [nextHand(null), nextHand('a'), nextHand('b')];
    expect(new Set([real, a, b].map((hand) => JSON.stringify(hand))).size).toBe(3);
    expect([nextHand('a'), nextHand(undefined)]).toEqual([a, real]);
  });

  it('bounds the slots, which can be written over or freed', () => {
    const { send } = open(FIGHT, true);
    for (let slot = 0; slot < MAX_SLOTS; slot++) expect(send(SAVE).slot).toBe(slot);
    expect(send(SAVE).error.code).toBe('too-many-slots');
    send(END_TURN);
    expect(send({ ...SAVE, slot: 3 }).slot).toBe(3);
    expect([0, 3].map((slot) => send({ type: 'restore', slot }).view.battle.turn)).toEqual([1, 2]);
    send({ type: 'free', slot: 3 });
    expect(send(SAVE).slot).toBe(MAX_SLOTS);
    expect(send({ type: 'restore', slot: 3 }).error.code).toBe('unknown-slot');
  });

  it('resets to what a new process would show, keeping the flags and dropping the slots', () => {
    const { send } = open(FIGHT);
    const { slot } = send(SAVE);
    const reset = { type: 'reset', seed: ' Other ', character: 'wanderer', notoriety: 0 };
    expect(send(reset)).toEqual(open({ ...FIGHT, seed: 'other' }).first);
    expect(send({ type: 'restore', slot }).error.code).toBe('unknown-slot');
  });

  it.each([
    [{ type: 'reset', seed: 7 }, '"seed" is missing or wrong'],
    [{ type: 'reset', seed: ' ' }, '"seed" cannot be empty'],
    [{ type: 'reset', character: 'wandrer' }, 'Did you mean "wanderer"?'],
    [{ type: 'reset', notoriety: 99 }, 'there is no level 99'],
    [{ type: 'restore' }, '"slot" is missing or wrong'],
    [{ type: 'restore', slot: 0, reshuffle: true }, '"reshuffle" is missing or wrong'],
  ])('refuses %j and changes nothing', (request, words) => {
    const { first, send } = open(FIGHT);
    const error = { code: 'bad-request', message: expect.stringContaining(words) };
    expect(send(request)).toEqual({ ...first, events: [], error });
  });

  it('describes every definition, with its text', () => {
    const { content } = open(FIGHT).send({ type: 'describe' });
    for (const kind of ['cards', 'relics', 'potions', 'statuses', 'droids', 'tells', 'enemies', 'events']) {
      expect(content[kind].map(({ id }) => id)).toEqual([...shipped[kind].keys()]);
      expect(content[kind].filter(({ text }) => typeof text !== 'string')).toEqual([]);
    }
    const strike = content.cards.find(({ id }) => id === 'strike');
    expect([strike.text, strike.upgraded.text]).toEqual(['Deal 6 damage.', 'Deal 9 damage.']);
  });
});

it("a line holds the engine's whole view", () => {
  const { send } = open({ seed: 'whole' });
  const { state: start } = createRun(shipped, { seed: 'whole' });
  playRun(shipped, start, createBot(shipped, 'random'), ({ action, state }) => {
    expect(send(action).view).toEqual(viewOf(shipped, state));
  });
});

it('--lean leaves out the map, except on the map screen, and nothing else', () => {
  const [whole, lean] = [open({ seed: 'lean' }), open({ seed: 'lean' }, true)];
  for (const action of randomRun('lean')) {
    const { view, ...rest } = whole.send(action);
    expect(lean.send(action)).toEqual({
      ...rest,
      view: { ...view, map: view.screen === 'map' ? view.map : undefined },
    });
  }
});

describe('--record', () => {
  const ACTIONS = randomRun('kept');
  const newFile = () => join(packOf(), 'run.json');
  const replayed = async (file) =>
    JSON.parse((await grudgekeep(['replay', file, '--json', '--data-dir', packOf()])).stdout);
  async function record(flags, messages) {
    const file = newFile();
    const input = messages.map((it) => JSON.stringify(it)).join('\n');
    const replies = repliesOf(await grudgekeep(['agent', ...flags, '--record', file], { input }));
    expect(replies.filter(({ error }) => error)).toEqual([]);
    return { view: replies.at(-1).view, end: await replayed(file) };
  }

  it('keeps the last run, without the moves that were taken back', async () => {
    const [first, second] = ACTIONS;
    const detour = [first, SAVE, second, { type: 'restore', slot: 0, reshuffle: 'x' }, { type: 'restore', slot: 0 }];
    const { view, end } = await record([], [{ type: 'reset', seed: 'kept' }, ...detour, ...ACTIONS.slice(1)]);
    expect(end).toEqual({ result: view.screen, floor: view.floor, actions: ACTIONS.length });
  });

  it('stops at a reshuffle, and needs neither the flags nor the pack to be shown', async () => {
    const [relic] = shipped.relics.keys();
    const flags = [
      '--content',
      'docs/examples/pack',
      '--fight',
      'wick-thief',
      '--relics',
      relic,
      '--character',
      'wanderer',
    ];
    const { end } = await record(flags, [END_TURN, SAVE, { type: 'restore', slot: 0, reshuffle: 'x' }, END_TURN]);
    expect(end).toEqual({ result: 'abandoned', floor: 0, actions: 1 });
  });

  it('is written when the game is told to end', async () => {
    const file = newFile();
    const child = spawn(process.execPath, [CLI, 'agent', '--seed', 'kept', '--record', file]);
    const replies = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
    child.stdin.write(`${JSON.stringify(ACTIONS[0])}\n`);
    await replies.next();
    await replies.next();
    child.kill();
    await once(child, 'exit');
    expect(await replayed(file)).toMatchObject({ actions: 1 });
    expect(await grudgekeep(['agent', '--record', file])).toMatchObject({ status: 0, stderr: '' });
  });

  it('refuses at once a file that it cannot or must not write', async () => {
    const file = newFile();
    writeFileSync(file, '{"format":2,"mine":true}');
    const results = await Promise.all(
      [file, join(packOf(), 'no/run.json')].map((it) => grudgekeep(['agent', '--record', it])),
    );
    expect(results).toEqual([
      { status: 1, stdout: '', stderr: expect.stringContaining('is not a replay') },
      { status: 1, stdout: '', stderr: expect.stringContaining('its folder does not exist') },
    ]);
    expect(readFileSync(file, 'utf8')).toContain('mine');
  });
});

import { expect, test } from 'vitest';
import { createBot, createRun, legalActions, reduce, reshuffle, viewOf } from '../../../engine/index.ts';
import { playRun } from '../../../src/simulate/play-run.ts';
import { contentWith, shipped } from '../../support/game.ts';

const states = [];
playRun(shipped, createRun(shipped, { seed: 'hidden' }).state, createBot(shipped, 'greedy'), ({ state }) =>
  states.push(state),
);
const variety = (values) => new Set(values.map((value) => JSON.stringify(value))).size;
const TEXTS = [...'abcdefgh'];

test('nothing that the player sees changes, on any screen', () => {
  expect(variety(states.map((state) => viewOf(shipped, state).screen))).toBeGreaterThan(4);
  for (const [index, state] of states.entries()) {
    const other = reshuffle(shipped, state, `${index}`);
    expect(JSON.stringify(viewOf(shipped, other))).toBe(JSON.stringify(viewOf(shipped, state)));
    expect(legalActions(shipped, other)).toEqual(legalActions(shipped, state));
  }
});

test('a battle keeps no trace of its seed, its streams or its draw order', () => {
  const state = states.find(({ encounter }) => encounter?.draw?.length > 3);
  const { draw, enemies } = state.encounter;
  const stream = [1, 2, 3, 4];
  const encounter = {
    ...state.encounter,
    stream,
    draw: draw.toReversed(),
    enemies: enemies.map((it) => ({ ...it, stream })),
  };
  const { foretold } = reshuffle(shipped, state, 'a');
  expect(reshuffle(shipped, { ...state, foretold, seed: 'another', encounter }, 'a')).toEqual(
    reshuffle(shipped, state, 'a'),
  );
  expect(variety(TEXTS.map((text) => reshuffle(shipped, state, text).encounter.draw))).toBeGreaterThan(4);
});

test('the next room is dealt afresh', () => {
  const { state } = createRun(shipped, { seed: 'hidden' });
  const onMap = [state, ...states].find((it) => viewOf(shipped, it).fightsAhead?.length > 1);
  const [{ node }] = viewOf(shipped, onMap).fightsAhead;
  const enter = (text) => reduce(shipped, reshuffle(shipped, onMap, text), { type: 'enterNode', node }).state;
  expect(variety(TEXTS.map((text) => enter(text).encounter.hand))).toBe(TEXTS.length);
});

test('cards that are being looked at stay on top', () => {
  const peek = { id: 'peek', name: 'Peek', type: 'SKILL', cost: 0, effects: [{ type: 'LOOK', value: 2 }] };
  const content = contentWith({ cards: [peek] });
  const { state } = createRun(content, { seed: 'look', fight: ['dark-acolyte'], deck: Array(15).fill('peek') });
  const looking = reduce(content, state, legalActions(content, state)[0]).state;
  const { draw } = reshuffle(content, looking, 'a').encounter;
  expect(draw.slice(-2)).toEqual(looking.encounter.draw.slice(-2));
  expect(draw).not.toEqual(looking.encounter.draw);
});

test('an event shows the cost and the odds of each choice', () => {
  const outcomes = [
    { weight: 3, text: 'Heads.', changes: [{ type: 'GOLD', value: 20 }] },
    { weight: 1, text: 'Tails.' },
  ];
  const choices = [
    { label: 'Bet', cost: { gold: 5 }, outcomes },
    { label: 'Go', outcomes: [{ text: 'Gone.' }] },
  ];
  const content = contentWith({ events: [{ id: 'toss', name: 'Toss', text: 'A coin.', choices }] });
  const { state } = createRun(content, { seed: 'odds' });
  const { chance } = viewOf(content, { ...state, encounter: { kind: 'chance', event: 'toss', result: null } });
  expect(chance.choices).toMatchObject([
    {
      cost: { gold: 5 },
      odds: [
        { chance: 0.75, text: '75%: +20 gold' },
        { chance: 0.25, text: '25%: nothing' },
      ],
    },
    { cost: null, odds: [{ chance: 1, text: 'nothing', changes: [] }] },
  ]);
});

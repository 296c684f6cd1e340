import { describe, expect, test } from 'vitest';
import { BOT_NAMES, createBot, createRun, DECK_STYLES, legalActions, viewOf } from '../../engine/index.ts';
import { playRun } from '../../src/simulate/play-run.ts';
import { contentWith, Game, shipped } from '../support/game.ts';

function actionsOf(name, botSeed, setup = {}) {
  const actions = [];
  const { state } = createRun(shipped, { seed: 'bots', ...setup });
  const end = playRun(shipped, state, createBot(shipped, name, botSeed), ({ action }) => actions.push(action));
  return { actions, end };
}

function deepFreeze(value) {
  for (const part of Object.values(value)) if (part && typeof part === 'object') deepFreeze(part);
  return Object.freeze(value);
}

describe.each(BOT_NAMES)('%s', (name) => {
  test('plays the same run from the same seed', () => {
    const { actions, end } = actionsOf(name, 'one', { mode: 'demo' });
    expect(end.ending).not.toBeNull();
    expect(actionsOf(name, 'one', { mode: 'demo' }).actions).toEqual(actions);
  });

  test('needs only the view as JSON, leaves it alone, and answers with a listed action', () => {
    const game = new Game({ mode: 'demo' });
    const bot = createBot(shipped, name, 'json');
    while (!game.state.ending) {
      const actions = legalActions(shipped, game.state);
      const action = bot(deepFreeze(JSON.parse(JSON.stringify(game.view))), deepFreeze(actions));
      expect(actions).toContainEqual(action);
      game.act(action);
    }
  });

  test('gets through a battle with a card that can be played for ever', () => {
    const loop = {
      id: 'loop',
      name: 'Loop',
      type: 'SKILL',
      cost: 0,
      effects: [
        { type: 'ARMOUR', value: 1 },
        { type: 'DRAW', value: 1 },
      ],
    };
    const ogre = {
      id: 'ogre',
      name: 'Ogre',
      hp: 50,
      moves: [{ id: 'hit', name: 'Hit', effects: [{ type: 'DAMAGE', value: 60 }] }],
      ai: { type: 'cycle', cycle: ['hit'] },
    };
    const content = contentWith({ cards: [loop], enemies: [ogre] });
    const { state } = createRun(content, { seed: 'loop', fight: ['ogre'], deck: ['loop', 'loop'] });
    expect(playRun(content, state, createBot(content, name, 'loop')).ending.outcome).toBe('defeat');
  });
});

test('what the planner has learnt in one run changes nothing in another', () => {
  const play = (content, seed) => {
    const actions = [];
    const { state } = createRun(content, { seed, mode: 'demo' });
    playRun(content, state, createBot(content, 'planner', seed), ({ action }) => actions.push(action));
    return actions;
  };
  const seasoned = contentWith({});
  play(seasoned, 'earlier');
  expect(play(seasoned, 'later')).toEqual(play(contentWith({}), 'later'));
});

test('random plays differently from another seed', () => {
  expect(actionsOf('random', 'one').actions).not.toEqual(actionsOf('random', 'two').actions);
});

test('the view that a bot gets is the same whatever the draw order and the streams', () => {
  const { state } = new Game({ fight: ['dark-acolyte'] });
  const encounter = { ...state.encounter, draw: state.encounter.draw.toReversed(), stream: [1, 2, 3, 4] };
  expect(encounter.draw).not.toEqual(state.encounter.draw);
  expect(viewOf(shipped, { ...state, seed: 'other', encounter })).toEqual(viewOf(shipped, state));
});

test.each(DECK_STYLES)('held to %s, the planner takes and buys cards of no other style', (style) => {
  const taken = [];
  const game = new Game({ seed: 'style' });
  const bot = createBot(shipped, 'planner', 'style', { style });
  while (!game.state.ending && game.state.dungeonIndex === 0) {
    const action = bot(game.view, legalActions(shipped, game.state));
    const gained = game.act(action).filter(({ type }) => type === 'cardGained');
    if (action.type !== 'takeCard' && action.type !== 'buy') continue;
    for (const { card } of gained) taken.push(shipped.cards.get(card.id).style ?? style);
  }
  expect([...new Set(taken)]).toEqual([style]);
});

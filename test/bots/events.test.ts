import { describe, expect, it } from 'vitest';
import { createBot, legalActions, viewOf } from '../../engine/index.ts';
import { contentWith, Game } from '../support/game.ts';

const choice = (label, ...changes) => ({ label, outcomes: [{ text: 'So.', changes }] });
const content = contentWith({
  events: [
    {
      id: 'pump',
      name: 'The Pump',
      text: 'People talk.',
      choices: [
        choice('Boast', { type: 'GOSSIP', tell: 'burst' }, { type: 'GOLD', value: 2 }),
        choice('Pass by', { type: 'GOLD', value: 1 }),
        choice('Hush them', { type: 'GOSSIP' }),
      ],
    },
  ],
});

function choiceOf(name, event, state) {
  const run = { ...new Game({}, content).state, encounter: { kind: 'chance', event, result: null }, ...state };
  const view = viewOf(content, run);
  return view.chance.choices[createBot(content, name)(view, legalActions(content, run)).index].label;
}

describe.each(['greedy', 'planner'])('%s', (name) => {
  it('hushes gossip, and starts none for a trifle', () => {
    expect(choiceOf(name, 'pump', { gossip: 'flurry' })).toBe('Hush them');
    expect(choiceOf(name, 'pump', {})).toBe('Pass by');
  });

  it('takes the rest that a link offers when it is nearly dead', () => {
    expect(choiceOf(name, 'the-last-inch', { hp: 15 })).toBe('Sit and look at it with him');
  });
});

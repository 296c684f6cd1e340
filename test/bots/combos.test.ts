import { expect, test } from 'vitest';
import { createRun, legalActions, reduce } from '../../engine/index.ts';
import { runState } from '../../engine/state/run.ts';
import { findCombos } from '../bench/combos.ts';
import { contentWith, shipped } from '../support/game.ts';
import { contentOffering, withdrawn } from './support.ts';

const skill = (id, rarity, cost, effects, more) => ({ id, name: id, type: 'SKILL', rarity, cost, effects, ...more });
const draw = (value) => ({ type: 'DRAW', value });
const energy = (value) => ({ type: 'ENERGY', value });

/** The combos of a character who is offered only these. */
function combosAmong({ cards, relics = [] }) {
  const content = contentOffering({
    cards,
    relics: [...withdrawn(shipped.relics), ...relics],
    characters: [{ ...shipped.characters.get('wanderer'), deck: ['strike', 'guard'], relics: [] }],
  });
  return findCombos(content, 'wanderer', 8);
}

const fetch = skill('fetch', 'common', 1, [draw(2)]);

test('cards that only nearly pay for each other are no combo', () => {
  const once = skill('once', 'common', 0, [energy(1)], { exhaust: true });
  const dear = skill('dear', 'common', 0, [energy(1), { type: 'LOSE_HP', value: 2 }]);
  expect(combosAmong({ cards: [fetch, once, dear] })).toEqual([]);
});

test('finds a loop of two commons, and calls it cheap', () => {
  expect(combosAmong({ cards: [fetch, skill('spark', 'common', 0, [energy(1)])] })).toEqual([
    { cards: ['fetch', 'spark'], relics: [], needsTheMoment: false, isCheap: true },
  ]);
});

test('names only the upgrades that a loop needs', () => {
  const spark = skill('spark', 'rare', 1, [energy(1)], { upgrade: { cost: 0 } });
  expect(combosAmong({ cards: [{ ...fetch, upgrade: { effects: [draw(3)] } }, spark] })).toEqual([
    { cards: ['fetch', 'spark+'], relics: [], needsTheMoment: false, isCheap: false },
  ]);
});

test('finds a loop of two cards and a relic, that goes on only against a wrong-footed enemy', () => {
  const isOpen = { of: 'targetStatus', status: 'wrong-footed' };
  const jeer = skill('jeer', 'common', 2, [
    { type: 'DAMAGE', value: 1 },
    { ...draw(2), if: isOpen },
  ]);
  const purse = { id: 'purse', name: 'Purse', rarity: 'rare', modifiers: { skillCost: -1 } };
  const spark = skill('spark', 'common', 1, [energy(1)]);
  expect(combosAmong({ cards: [jeer, spark], relics: [purse] })).toEqual([
    { cards: ['jeer', 'spark'], relics: ['purse'], needsTheMoment: true, isCheap: false },
  ]);
});

test('an endless turn that makes, grows and gains for ever stops growing the state, which stays valid', () => {
  const engine = skill('engine', 'rare', 0, [
    { type: 'ADD_CARD', card: 'rubble', value: 5, pile: 'draw' },
    { type: 'CHOOSE', verb: 'recall', random: true },
    { type: 'GROW', value: 999, lasts: 'run' },
    { type: 'BLOCK', value: 999 },
    { type: 'STATUS', status: 'strength', value: 999, target: 'self' },
    { type: 'GOLD', value: 999 },
    energy(9),
  ]);
  const content = contentWith({ cards: [engine] });
  let { state } = createRun(content, { seed: 'endless', fight: ['dark-acolyte'], deck: ['engine', 'engine'] });
  const sizeAfter = (plays) => {
    for (let play = 0; play < plays; play++) state = reduce(content, state, legalActions(content, state)[0]).state;
    return JSON.stringify(state).length;
  };
  const [early, late] = [sizeAfter(500), sizeAfter(1500)];
  expect(state.encounter.turn).toBe(1);
  expect(late).toBeLessThan(1.02 * early);
  expect(runState.safeParse(state).error).toBeUndefined();
});

import { expect, it } from 'vitest';
import { tallyOf } from '../../engine/memory/memory.ts';
import { shipped, TELLS } from '../support/game.ts';
import { live, swapped } from './cards-arena.ts';
import { expectLedger, Oracle, outcomeOf } from './cards-oracle.ts';
import { scenesFor } from './cards-scenes.ts';

const potions = [...shipped.potions.values()];
const scenesWith = (potion) => [...scenesFor(potion, ({ state }) => Object.assign(state, { potions: [potion.id] }))];
const drink = (game) => [...game.act(game.aimed({ type: 'usePotion', slot: 0 })), ...game.answer()];

it.each(potions)('$name does what it says, once, and is not counted as a card', (potion) => {
  const oracle = new Oracle(potion.effects);
  for (const game of scenesWith(potion)) {
    const { cards } = tallyOf(TELLS, game.board.memory);
    const prediction = oracle.predict(game);
    expectLedger(drink(game), prediction);
    expect(game.state.potions).toEqual([]);
    expect(tallyOf(TELLS, game.board.memory)).toMatchObject({ cards, defended: false });
  }
  oracle.expectEveryWayTaken();
});

it.each(potions)('$name leaves a battle otherwise than water would', (potion) => {
  const watered = swapped(live, 'potions', { ...potion, effects: [] });
  const after = (game) => drink(game) && outcomeOf(game);
  expect(scenesWith(potion).some((scene) => after(scene.copy(live)) !== after(scene.copy(watered)))).toBe(true);
});

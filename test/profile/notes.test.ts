import { expect, test } from 'vitest';
import { createRun } from '../../engine/index.ts';
import { followNotes, NO_NOTES } from '../../engine/profile/notes.ts';
import { shipped } from '../support/game.ts';

test("damage dealt as a fight begins is not added to the last fight's last turn", () => {
  const lastTurn = { damage: 17, cards: 1, against: 'Lidlurker' };
  const start = createRun(shipped, { seed: 'notes', fight: ['rattlejack'], relics: ['doorstop-novel'] });
  expect(start.events.some(({ type }) => type === 'damaged')).toBe(true);
  const notes = followNotes(shipped, { ...NO_NOTES, thisTurn: lastTurn, bestTurn: lastTurn }, start);
  expect(notes.bestTurn).toEqual(lastTurn);
});

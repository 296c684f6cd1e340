import { describe, expect, it } from 'vitest';
import { DEMO_MODE } from '../../engine/index.ts';
import { shipped } from '../support/game.ts';
import { NEWCOMERS, playDemo } from './demo-players.ts';

const PLAYERS = 12;
const demosOf = (name) => Array.from({ length: PLAYERS }, (_, player) => playDemo(shipped, NEWCOMERS[name], player));

describe('the demo', () => {
  it('passes an event, a shop and a rest on the way to its boss, with a hint in every room', () => {
    const { dungeons, gold } = shipped.modes.get(DEMO_MODE);
    const { script } = shipped.dungeons.get(dungeons[0]);
    expect(script.map(({ roomType }) => roomType)).toEqual(['COMBAT', 'COMBAT', 'EVENT', 'SHOP', 'REST', 'FINAL']);
    expect(script.filter(({ hint }) => !hint)).toEqual([]);
    expect(gold).toBeGreaterThan(2 * shipped.tuning.shop.cardPrices.common);
  });

  it.each(Object.keys(NEWCOMERS))(
    'reads a newcomer who is %s on the first turn, makes them Known, and is short',
    (name) => {
      const demos = demosOf(name);
      expect(demos.filter(({ readAfter, becameKnown }) => readAfter !== 1 || !becameKnown)).toEqual([]);
      expect(demos.reduce((total, { turns }) => total + turns, 0) / PLAYERS).toBeLessThanOrEqual(16);
    },
  );

  it.each(['reading', 'leftmost', 'rightmost'])(
    'has a newcomer who is %s wrong-foot the first enemy on turn two',
    (name) => {
      expect(playDemo(shipped, NEWCOMERS[name], 0).wrongFootedOn).toBe(2);
    },
  );

  it('is won by reading the screen, and lost by pressing 1 and E', () => {
    expect(demosOf('reading').filter(({ won }) => won).length).toBeGreaterThanOrEqual(PLAYERS - 2);
    expect(playDemo(shipped, NEWCOMERS.mashing, 0).won).toBe(false);
  });
});

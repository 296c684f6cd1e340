import { describe, expect, it } from 'vitest';
import { DEMO_MODE } from '../../engine/index.ts';
import { shipped } from '../support/game.ts';
import { HABITS, playDemo } from './demo-players.ts';

const PLAYERS = 20;

describe('the demo', () => {
  it('passes an event and a shop on the way to the Knight, with a hint in every room', () => {
    const { dungeons, gold } = shipped.modes.get(DEMO_MODE);
    const { script } = shipped.dungeons.get(dungeons[0]);
    expect(script.map(({ roomType }) => roomType)).toEqual(['COMBAT', 'COMBAT', 'EVENT', 'SHOP', 'REST', 'FINAL']);
    expect(shipped.encounters.get(script.at(-1).encounter).enemies).toEqual(['void-knight']);
    expect(script.filter(({ hint }) => !hint)).toEqual([]);
    expect(gold).toBeGreaterThan(2 * shipped.tuning.shop.cardPrices.common);
  });

  describe.each(Object.entries(HABITS))('for newcomers who play %s', (_, habit) => {
    const demos = Array.from({ length: PLAYERS }, (_, player) => playDemo(shipped, habit, player));

    it('shows a droid fire in the first fight, and is won', () => {
      expect(demos.filter(({ droidFired, won }) => !droidFired || !won)).toEqual([]);
    });

    it('shows the Acolyte adapt', () => {
      expect(demos.filter(({ acolyteAdapted }) => acolyteAdapted).length).toBe(PLAYERS);
    });

    it('takes about 15 turns', () => {
      expect(demos.reduce((total, { turns }) => total + turns, 0) / PLAYERS).toBeLessThanOrEqual(16);
    });
  });
});

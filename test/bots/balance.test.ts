import { expect, test } from 'vitest';
import { reportOn } from '../../src/simulate/report.ts';
import { playBatch } from '../../src/simulate/tally.ts';
import { extraLoss, measureMemoryCost } from '../bench/memory-cost.ts';
import { shipped } from '../support/game.ts';

// The bands catch only a real break. test/bench/balance.ts measures against the targets themselves.
function simulate(bot, runs) {
  const experiment = { bot, seed: 'quick', memory: true };
  const report = reportOn(shipped, experiment, playBatch(shipped, experiment, { first: 1, last: runs }));
  expect(report.failures).toEqual([]);
  return report;
}

test('random play does not win', () => {
  expect(simulate('random', 100).wins).toBeLessThanOrEqual(1);
});

test('greedy wins now and then, sets off every tell, and dies in many places', () => {
  const { winRate, tells, encounters } = simulate('greedy', 150);
  expect(winRate).toBeGreaterThan(0.01);
  expect(winRate).toBeLessThan(0.35);
  expect(tells.filter(({ fired }) => fired === 0)).toEqual([]);
  expect(encounters.filter(({ pool, shareOfDeaths }) => pool !== 'boss' && shareOfDeaths > 0.25)).toEqual([]);
});

test('the planner wins often, but not always', () => {
  const { winRate } = simulate('planner', 24);
  expect(winRate).toBeGreaterThanOrEqual(0.25);
  expect(winRate).toBeLessThan(0.92);
});

test('enemy memory costs a creature of habit HP', () => {
  expect(extraLoss(measureMemoryCost(shipped, 'quick', 10).encounters)).toBeGreaterThan(0.1);
});

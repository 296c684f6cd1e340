import { describe, expect, test } from 'vitest';
import { createBot, createRun, legalActions } from '../../engine/index.ts';
import { reportOn } from '../../src/simulate/report.ts';
import { playBatch } from '../../src/simulate/tally.ts';
import { extraLoss, measureMemoryCost } from '../bench/memory-cost.ts';
import { stageFight, sum } from '../bench/staged-fights.ts';
import { Game, shipped } from '../support/game.ts';

// These catch only a real break. test/bench/balance.ts measures against the targets themselves.
function simulate(bot, runs, setup) {
  const experiment = { bot, seed: 'quick', memory: true, setup };
  const report = reportOn(shipped, experiment, playBatch(shipped, experiment, { first: 1, last: runs }));
  expect(report.failures).toEqual([]);
  return report;
}

describe.each([...shipped.characters.keys()])('the %s', (character) => {
  test('does not win by playing at random, at either end of the ladder', () => {
    for (const notoriety of [0, 10]) expect(simulate('random', 10, { character, notoriety }).wins).toBe(0);
  });

  test('wins every opening fight under the planner, for under half of what random play loses', () => {
    const { state } = createRun(shipped, { seed: 'opening fights', character });
    const lineups = [...shipped.encounters.values()]
      .filter(({ dungeon, pool }) => dungeon === state.rules.dungeons[0] && pool === 'easy')
      .map(({ id, enemies }) => ({ encounter: id, tier: 'normal', enemies }));
    const [planned, random] = ['planner', 'random'].map((bot) =>
      lineups.map((lineup) => stageFight(shipped, bot, state, lineup)),
    );
    const lost = (fights) => sum(fights.map(({ hpLost }) => hpLost));
    expect(lineups.length).toBeGreaterThan(2);
    expect(planned.filter(({ won }) => !won)).toEqual([]);
    expect(lost(planned)).toBeLessThan(lost(random) / 2);
  });

  test('builds a deck that gets through the first dungeon, given HP to spare', () => {
    const game = new Game({ character, hp: 250 });
    const starting = game.state.deck.map(({ uid }) => uid);
    const bot = createBot(shipped, 'planner', 'first dungeon');
    while (!game.state.ending && !game.events.some(({ type }) => type === 'dungeonCleared')) {
      game.act(bot(game.view, legalActions(shipped, game.state)));
    }
    expect(game.state.ending).toBeNull();
    expect(game.state.deck.filter(({ uid }) => !starting.includes(uid)).length).toBeGreaterThan(1);
  });
});

test('greedy often gets past the first dungeon, and seldom wins', () => {
  const { winRate, dungeons, runs } = simulate('greedy', 30);
  expect(dungeons[1].reached / runs).toBeGreaterThan(0.25);
  expect(winRate).toBeLessThan(0.5);
});

test('enemy memory costs a creature of habit HP', () => {
  expect(extraLoss(measureMemoryCost(shipped, { seed: 'quick' }, 1).encounters)).toBeGreaterThan(0.1);
});

import { expect, test } from 'vitest';
import { createBot, createRun, PLAYER, viewOf } from '../../../engine/index.ts';
import { loadContent } from '../../../src/content/load.ts';
import { MET_KINDS } from '../../../src/simulate/met.ts';
import { playRun } from '../../../src/simulate/play-run.ts';
import { progressBar } from '../../../src/simulate/progress.ts';
import { confidenceInterval, reportOn } from '../../../src/simulate/report.ts';
import { reportText } from '../../../src/simulate/report-text.ts';
import { playBatch } from '../../../src/simulate/tally.ts';
import { shipped } from '../../support/game.ts';
import { packOf, TAP } from '../content/packs.ts';

const RUNS = 30;
const experiment = { bot: 'greedy', seed: 'report', memory: true };
const reportFor = (content, wanted, last) => reportOn(content, wanted, playBatch(content, wanted, { first: 1, last }));
const report = reportFor(shipped, experiment, RUNS);
const sum = (items, key = (it) => it) => items.reduce((total, item) => total + key(item), 0);

const moves = [];
const ends = Array.from({ length: RUNS }, (_, index) => {
  const seed = `report-${index + 1}`;
  return playRun(shipped, createRun(shipped, { seed }).state, createBot(shipped, 'greedy', seed), (move) =>
    moves.push(move),
  );
});
const hasReached = ({ rules, dungeonIndex }, id) => rules.dungeons.slice(0, dungeonIndex + 1).includes(id);

test('the figures agree with the same runs played one by one', () => {
  const events = moves.flatMap((move) => move.events);
  const losses = ends.filter(({ ending }) => ending.outcome === 'defeat');
  expect(report).toMatchObject({ runs: RUNS, wins: RUNS - losses.length, actions: moves.length, errors: 0 });
  expect(sum(report.encounters, ({ fights }) => fights)).toBe(
    events.filter(({ type }) => type === 'battleStarted').length,
  );
  expect(sum(report.encounters, (it) => it.fights * it.meanHpLost)).toBeCloseTo(
    sum(events, (it) => (it.target === PLAYER && it.hpLost) || 0),
  );
  expect(sum(report.cards, (it) => it.offered * it.pickRate)).toBeCloseTo(
    moves.filter(({ action }) => action.type === 'takeCard').length,
  );
  report.dungeons.forEach(({ id, reached, deathsByFloor }) => {
    const here = losses.filter(({ rules, dungeonIndex }) => rules.dungeons[dungeonIndex] === id);
    expect(reached).toBe(ends.filter((end) => hasReached(end, id)).length);
    expect(sum(deathsByFloor)).toBe(here.length);
    expect(deathsByFloor.at(-1)).toBe(here.filter(({ ending }) => ending.battle?.tier === 'boss').length);
  });
});

test('a card is compared with the runs that reached the dungeon in which it was picked', () => {
  for (const [index, { id, reached, winRate }] of report.dungeons.entries()) {
    const wins = ends.filter((end) => end.ending.outcome === 'victory' && hasReached(end, id));
    expect(winRate * reached).toBeCloseTo(wins.length);
    expect(Math.max(...report.cards.map(({ dungeons }) => dungeons[index].runsPicked))).toBeLessThanOrEqual(reached);
  }
});

test('with memory off, tells are watched and never fire', () => {
  const { tells } = reportFor(shipped, { ...experiment, memory: false }, 5);
  expect(sum(tells, ({ watched }) => watched)).toBeGreaterThan(0);
  expect(sum(tells, ({ fired }) => fired)).toBe(0);
  expect(sum(report.tells, ({ fired }) => fired)).toBeGreaterThan(0);
});

test('a run that throws is an error with its seed, and neither a win nor a death', () => {
  const { runs, wins, errors, failures, dungeons } = reportFor({ ...shipped, encounters: new Map() }, experiment, 2);
  expect({ runs, wins, errors }).toEqual({ runs: 2, wins: 0, errors: 2 });
  expect(failures.map(({ seed }) => seed)).toEqual(['report-1', 'report-2']);
  expect(sum(dungeons.flatMap(({ deathsByFloor }) => deathsByFloor))).toBe(0);
});

test('an illegal action stops a run', () => {
  const { state } = createRun(shipped, { seed: 'illegal' });
  expect(() => playRun(shipped, state, () => ({ type: 'endTurn' }))).toThrow('Refused {"type":"endTurn"}');
});

test.each([
  [50, 100, 0.4038, 0.5962],
  [0, 10, 0, 0.2775],
  [10, 10, 0.7225, 1],
])('the interval for %i of %i is %f to %f', (wins, runs, low, high) => {
  expect(confidenceInterval(wins, runs)).toEqual([expect.closeTo(low, 3), expect.closeTo(high, 3)]);
});

test('the progress bar is drawn and erased on a terminal, and not written to a pipe', () => {
  const drawnOn = (isTTY) => {
    const written = [];
    const bar = progressBar({ isTTY, write: (text) => written.push(text) }, 10, '#');
    bar.show(5);
    bar.clear();
    return written;
  };
  expect(drawnOn(true)).toEqual([`\r\u001b[K[${'#'.repeat(15)}${' '.repeat(15)}] 5/10`, '\r\u001b[K']);
  expect(drawnOn(false)).toEqual([]);
});

test('each run has a result, in order', () => {
  const end = playRun(
    shipped,
    createRun(shipped, { seed: 'report-2' }).state,
    createBot(shipped, 'greedy', 'report-2'),
  );
  const { screen, dungeon, floor } = viewOf(shipped, end);
  expect(report.results).toHaveLength(RUNS);
  expect(report.results[1]).toEqual({ seed: 'report-2', won: screen === 'victory', dungeon, floor });
});

const ELITE = [...shipped.encounters.values()].find(({ id, pool }) => pool === 'elite' && !shipped.enemies.has(id));
test.each([
  [['dark-acolyte', 'void-knight'], 'practice'],
  [[ELITE.id], ELITE.id],
])('the practice fight %j is counted from its first event', (fight, id) => {
  const setup = { fight, deck: ['strike', 'strike', 'strike+'], hp: 200 };
  const fights = [1, 2, 3].map((run) => {
    const seed = `report-${run}`;
    const start = createRun(shipped, { ...setup, seed });
    const events = [...start.events];
    playRun(shipped, start.state, createBot(shipped, 'greedy', seed), (move) => events.push(...move.events));
    return (type) => events.filter((event) => event.type === type).length;
  });
  const practice = reportFor(shipped, { ...experiment, setup }, 3);
  expect(practice).toMatchObject({
    fights: 3,
    dungeons: [],
    encounters: [{ id, fights: 3 }],
    turns: sum(fights, (count) => count('turnStarted')),
    reactions: sum(fights, (count) => count('tellNoticed')),
    wrongFooted: sum(fights, (count) => count('wrongFooted')),
    fightsWithReaction: fights.filter((count) => count('tellNoticed') > 0).length,
  });
  expect(sum(practice.tells, ({ watched }) => watched)).toBeGreaterThan(0);
});

test("a report leads with a pack's own entries, those never met included", () => {
  const content = loadContent(
    packOf({
      'pack.json': { name: 'Taps' },
      'cards.json': [TAP, { ...TAP, id: 'unused' }],
      'relics.json': [{ id: 'pebble', name: 'Pebble' }],
      'enemies.json': [
        {
          id: 'post',
          name: 'Post',
          hp: 3,
          moves: [{ id: 'wait', name: 'Wait', effects: [] }],
          ai: { type: 'cycle', cycle: ['wait'] },
        },
      ],
    }),
  );
  const modded = reportFor(content, { ...experiment, setup: { fight: ['post'], deck: ['tap'] } }, 2);
  expect(modded.packs[0].entries[0]).toEqual({ kind: 'cards', id: 'tap', runsMet: 2, winRateWhenMet: 1, plays: 6 });
  const text = reportText(content, modded, '#');
  expect(text.split('\n\n')[1].split('\n')).toEqual([
    'Taps: the runs met 2 of 4',
    'Entry          Runs met   Won  Offered  Picked  Played',
    'card tap              2  100%        0       -       6',
    'card unused   never met',
    'relic pebble  never met',
    'enemy post            2  100%',
  ]);
  expect(report.packs).toEqual([]);
});

test('whole runs meet every kind of entry that the report counts', () => {
  const deployer = [...shipped.cards.values()].find(({ effects }) => effects.some(({ droid }) => droid));
  const wanted = {
    ...experiment,
    setup: { character: 'wanderer', notoriety: 1, deck: [...shipped.modes.get('standard').deck, deployer.id] },
  };
  const keys = [...playBatch(shipped, wanted, { first: 1, last: 5 }).counts.keys()];
  expect(MET_KINDS.filter((kind) => !keys.some((key) => key.startsWith(`met ${kind} `)))).toEqual([]);
});

test('a report with no reactions says so in words', () => {
  const calm = reportFor(shipped, { ...experiment, memory: false, setup: { fight: ['dark-acolyte'] } }, 1);
  expect(reportText(shipped, calm, '#')).toContain('\n\nNo enemy reacted to a tell.\nTell ');
});

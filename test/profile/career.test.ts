import { describe, expect, test } from 'vitest';
import { dailyOf, isComparable, ladderOf, playedAs, runScore, summarise, summariseBy } from '../../engine/index.ts';
import { MemorySession } from '../../src/session/memory-session.ts';
import { block, damage, dungeon, enemy, skill, status, TUNING, testContent } from '../engine/kit.ts';
import { Game } from '../support/game.ts';

const SCORE = {
  floor: 1,
  normal: 10,
  elite: 100,
  boss: 1000,
  unhurt: 2,
  baited: 3,
  victory: 5000,
  hpLeft: 1,
  notoriety: 0.5,
};
const achievement = (type, name, more) => ({ type, name, description: '', category: 'Career', target: 2, ...more });
const EXTRA = {
  tuning: [
    { ...TUNING, score: SCORE, openings: { status: 'tripped', energy: 1, damageShare: 0.1, damageRange: [1, 9] } },
  ],
  statuses: [status('tripped')],
  cards: [skill('wall', block(99))],
  enemies: [
    enemy('brute', [damage(10)], {
      reactions: [{ tell: 'hesitant', note: 'pounces', multiplier: 2, opening: { type: 'block' } }],
    }),
  ],
  characters: ['wanderer', 'monk'].map((id) => ({ id, name: id, blurb: '' })),
  dungeons: [dungeon('cellar', [{ roomType: 'COMBAT' }, { roomType: 'ELITE' }, { roomType: 'FINAL' }])],
  modes: [{ id: 'standard', hp: 70, gold: 0, deck: ['smite', 'wall'], dungeons: ['cellar', 'cellar'] }],
  twists: [{ notoriety: 1 }, { notoriety: 2 }, {}, {}].map((it, index) => ({
    id: `t${index}`,
    name: `T${index}`,
    text: '',
    ...it,
  })),
  achievements: [
    achievement('winStreak', 'Streak'),
    achievement('dailies', 'Dailies'),
    achievement('collection', 'Cards', { shelf: 'cards', target: 99 }),
  ],
};
const content = testContent(EXTRA);
const modded = { ...content, packs: { changingRules: ['Pack'], achievements: [] } };
const DAILY = 'daily-2030-01-01';

function nextMove({ encounter, map }, wins) {
  if (!encounter) return { type: 'enterNode', node: map.nodes.find(({ state }) => state === 'AVAILABLE').id };
  if (encounter.kind !== 'battle') return { type: 'leave' };
  return wins ? { type: 'playCard', card: encounter.hand.find(({ id }) => id === 'smite').uid } : { type: 'endTurn' };
}

function playOut(session, setup, wins = true) {
  session.startRun(setup);
  while (!session.snapshot().run.ending) expect(session.act(nextMove(session.snapshot().run, wins))).toBeNull();
  return session;
}

const opened = (session, character) => ladderOf(session.snapshot().career, character).opened;
const tally = (session, name) => session.achievements().find((it) => it.name === name).tally;

describe('the ladder', () => {
  test("a win opens its character's next step, up to the top, and nothing closes one", () => {
    const session = new MemorySession(content);
    const openedBy = (setup, wins) => opened(playOut(session, { character: 'monk', ...setup }, wins), 'monk');
    expect([
      openedBy({}, false),
      openedBy({}),
      openedBy({}),
      openedBy({ notoriety: 1 }),
      openedBy({ notoriety: 2 }),
      openedBy({}),
    ]).toEqual([0, 1, 1, 2, 2, 2]);
    expect(opened(session, 'wanderer')).toBe(0);
  });

  test.each([
    ['a seeded run', content, { seed: 'ember' }],
    ['the daily', content, { seed: DAILY }],
    ['a step that is not open', content, { notoriety: 1 }],
    ['a deck of its own', content, { deck: ['smite'] }],
    ['a modded run', modded, {}],
  ])('%s opens nothing', (_, played, setup) => {
    const session = playOut(new MemorySession(played), setup);
    expect(session.snapshot().run.ending.outcome).toBe('victory');
    expect([opened(session, 'wanderer'), opened(session, 'monk')]).toEqual([0, 0]);
  });

  test('with rivals switched off a win still counts, and the last choice is remembered', () => {
    const session = new MemorySession(content);
    session.changeSettings({ rivals: false });
    playOut(session, { character: 'monk' }).startRun({ character: 'wanderer' });
    session.startRun({ character: 'monk', notoriety: 1 });
    session.startRun({ seed: DAILY });
    expect(session.snapshot().career.ladders).toEqual([
      { character: 'monk', opened: 1, chosen: 1 },
      { character: 'wanderer', opened: 0, chosen: 0 },
    ]);
  });
});

describe('the daily', () => {
  const standings = async (session) => (await session.history()).map(({ daily }) => daily.isPractice).reverse();

  test('counts at the first attempt only, even if that was abandoned, and afresh on the next day', async () => {
    const session = new MemorySession(content);
    session.startRun({ seed: DAILY });
    playOut(playOut(session, { seed: DAILY.toUpperCase() }), { seed: 'daily-2030-01-02' });
    expect(await standings(session)).toEqual([false, true, false]);
    expect(tally(session, 'Dailies')).toBe('1/2');
    expect((await session.history())[0]).toMatchObject({ daily: { date: '2030-01-02' }, twists: ['T2', 'T3'] });
  });

  test.each([
    ['another character', content, { character: dailyOf(content, DAILY).character === 'monk' ? 'wanderer' : 'monk' }],
    ['Notoriety', content, { notoriety: 1 }],
    ['a pack', modded, {}],
  ])('with %s is practice, and uses up the day', async (_, played, setup) => {
    const session = playOut(new MemorySession(played), { seed: DAILY, ...setup });
    session.content = content;
    expect(await standings(playOut(session, { seed: DAILY }))).toEqual([true, true]);
  });
});

describe('the score', () => {
  const linesOf = ({ lines }) => lines.map(({ label, count, points }) => `${label} ${count} ${points}`);

  test('itemises a win, and is kept in the history', async () => {
    const [{ score, notoriety }] = await playOut(new MemorySession(content), { notoriety: 1 }).history();
    expect(linesOf(score)).toEqual([
      'Floors cleared 6 6',
      'Fights won 2 20',
      'Elites beaten 2 200',
      'Bosses beaten 2 2000',
      'Won unhurt 6 12',
      'Victory 1 5000',
      'HP left 70 70',
      'Notoriety 1 3654',
    ]);
    expect([score.total, notoriety]).toEqual([10_962, 1]);
  });

  test('counts a fight once however often it wrong-footed, and not the floor of a death', () => {
    const game = new Game({}, content);
    game.act(nextMove(game.state));
    game.endTurn();
    for (let turn = 0; turn < 3; turn++) {
      game.play('wall');
      game.endTurn();
    }
    expect(game.events.filter(({ type }) => type === 'wrongFooted')).toHaveLength(3);
    game.play('smite');
    while (!game.state.ending) game.act(nextMove(game.state, false));
    expect(linesOf(runScore(content, game.state))).toEqual([
      'Floors cleared 1 1',
      'Fights won 1 10',
      'Wrong-footing wins 1 3',
    ]);
  });

  test('is not given in a practice battle, or under a tuning without one', () => {
    expect(runScore(content, new Game({ fight: ['dummy'] }, content).state)).toBeNull();
    expect(runScore(testContent(), new Game({}, testContent()).state)).toBeNull();
  });
});

test('abandoning a run ends a streak, and a practice battle does not add to one', () => {
  const session = playOut(new MemorySession(content), {});
  expect(tally(playOut(session, { fight: ['dummy'] }), 'Streak')).toBe('1/2');
  session.startRun({});
  expect(tally(playOut(session, {}), 'Streak')).toBe('1/2');
  expect(tally(playOut(session, {}), 'Streak')).toBe('2/2');
});

test('a collection counts what the compendium holds, from the start of a run', () => {
  const session = new MemorySession(content);
  session.startRun({});
  expect(tally(session, 'Cards')).toBe('2/99');
  expect(tally(playOut(session, {}), 'Cards')).toBe(`${session.snapshot().compendium.cards.length}/99`);
});

describe('statistics', () => {
  const record = (result, more) => ({ result, packs: [], elapsedMs: 10, ...more });
  const [won, lost] = [(more) => record('victory', more), (more) => record('defeat', more)];

  test('give the streak now and the best, and bests from the records that have them', () => {
    const newestFirst = [
      won({ notoriety: 2, score: { total: 7 } }),
      record('abandoned'),
      won({ elapsedMs: 9 }),
      won(),
      lost({ notoriety: 5, score: { total: 8 }, elapsedMs: 1 }),
    ];
    expect(summarise(newestFirst)).toEqual({
      runs: 5,
      wins: 3,
      playedMs: 40,
      quickestWinMs: 9,
      bestScore: 8,
      highestWin: 2,
      streak: 1,
      bestStreak: 2,
    });
    expect(summarise([lost(), won()])).toMatchObject({ streak: 0, bestStreak: 1, bestScore: null, highestWin: 0 });
    expect(summarise([])).toMatchObject({ runs: 0, streak: 0, quickestWinMs: null, highestWin: null });
  });

  test("count a record with no character as the default's, and list a character with no runs", () => {
    const groups = summariseBy([won(), lost({ character: 'gone' })], (it) => [playedAs(content, it)], ['monk']);
    expect(groups.map(([name, { wins, runs }]) => `${name} ${wins}/${runs}`)).toEqual([
      'monk 0/0',
      'wanderer 1/1',
      'gone 0/1',
    ]);
  });

  test('leave out modded runs and practice', () => {
    const records = [{}, { daily: { isPractice: false } }, { daily: { isPractice: true } }, { packs: ['Pack'] }].map(
      won,
    );
    expect(records.map(isComparable)).toEqual([true, true, false, false]);
  });
});

import { describe, expect, test } from 'vitest';
import { progressOf, recordFacts } from '../../engine/achievements/ledger.ts';
import { achievement } from '../../engine/content/schemas/achievements.ts';
import { createSnapshot, entryId, standingsOf } from '../../engine/index.ts';
import { TELLS } from '../support/game.ts';

const define = (fields) => achievement.parse({ name: 'Test', description: '', category: 'Combat', ...fields });
const contentOf = (...defs) => ({ achievements: new Map(defs.map(define).map((def) => [entryId(def), def])) });

function shown(fields, facts, ledger = []) {
  const content = contentOf(fields);
  const recorded = recordFacts(content.achievements, ledger, facts);
  return { ...recorded, standing: standingsOf(content, recorded.ledger)[0] };
}

const kill = (enemy) => ({ type: 'enemyKilled', enemy });
const gold = (amount) => ({ type: 'goldPickedUp', amount });
const reached = (dungeon) => ({ type: 'dungeonReached', dungeon });
const cleared = (dungeon, elapsedMs) => ({ type: 'dungeonCleared', dungeon, elapsedMs });
const played = (values) => ({ type: 'finalMemory', memory: createSnapshot(TELLS, values) });
const met = (challenge) => ({ type: 'challengeMet', challenge });
const won = (tier, tellsNoticed) => ({ type: 'battleWon', tier, tellsNoticed });
const noticed = (tell) => ({ type: 'tellNoticed', tell });
const [hurt, potion, blinded] = [{ type: 'playerHurt' }, { type: 'potionUsed' }, { type: 'tellBlinded' }];
const ENDING = { character: 'monk', notoriety: 2, cards: 20, gold: 100, hp: 10, known: ['burst'] };
const runWon = (fields) => ({ type: 'runWon', ...ENDING, ...fields });
const filled = (shelf, count) => ({ type: 'shelfFilled', shelf, count });
const daily = (isWon) => ({ type: 'dailyEnded', won: isWon });

// The last fact of `earns` unlocks it. `ignores` are facts of the right kind that are about something else.
const CASES = [
  { def: { type: 'dungeonReached', dungeonId: 'a' }, earns: [reached('a')], ignores: [reached('b')] },
  { def: { type: 'dungeonClear', dungeonId: 'a' }, earns: [cleared('a', 5)], ignores: [cleared('b', 5)] },
  {
    def: { type: 'speedRun', dungeonId: 'a', maxSeconds: 60 },
    earns: [cleared('a', 60_001), cleared('a', 60_000)],
    ignores: [cleared('b', 1)],
  },
  { def: { type: 'enemyKillCount', target: 2 }, earns: [kill('a'), kill('b')] },
  { def: { type: 'enemyKillCount', target: 2, enemyType: 'a' }, earns: [kill('a'), kill('a')], ignores: [kill('b')] },
  { def: { type: 'killStreak', target: 3 }, earns: [kill('a'), kill('a'), hurt, kill('a'), kill('b'), kill('a')] },
  { def: { type: 'gold', target: 2 }, earns: [gold(500), gold(1)] },
  { def: { type: 'goldTotal', target: 100 }, earns: [gold(99), gold(1)] },
  { def: { type: 'enemySet', enemyTypes: ['a', 'b'] }, earns: [kill('a'), kill('a'), kill('b')], ignores: [kill('c')] },
  { def: { type: 'potionUsed', target: 2 }, earns: [potion, potion] },
  {
    def: { type: 'cardsPlayed', cardType: 'ATTACK', target: 100 },
    earns: [23, 31, 46].map((attackCardsPlayed) => played({ attackCardsPlayed })),
    ignores: [played({ skillCardsPlayed: 100 })],
  },
  {
    def: { type: 'cardsPlayed', cardType: 'SKILL', target: 2 },
    earns: [played({ skillCardsPlayed: 2 })],
    ignores: [played({ attackCardsPlayed: 100 })],
  },
  {
    def: { type: 'snake', bossAchievementId: 'snakeExposedHit' },
    earns: [met('snakeExposedHit')],
    ignores: [met('snakeStageTwoShieldPickup')],
  },
  {
    def: { type: 'finalBoss', bossAchievementId: 'finalBossBreakRespected' },
    earns: [met('finalBossBreakRespected')],
    ignores: [met('snakeExposedHit')],
  },
  {
    def: { type: 'unreadWin', tier: 'elite', target: 1 },
    earns: [won('elite', 0)],
    ignores: [won('elite', 1), won('boss', 0)],
  },
  { def: { type: 'readWin', tellsNoticed: 5 }, earns: [won('normal', 4), won('boss', 4), won('normal', 5)] },
  { def: { type: 'tellBlinded', target: 2 }, earns: [blinded, blinded] },
  {
    def: { type: 'tellSet', tells: ['flurry', 'burst'] },
    earns: [noticed('burst'), noticed('burst'), noticed('flurry')],
    ignores: [noticed('hexer')],
  },
  {
    def: { type: 'wrongFoot', by: 'block', target: 2 },
    earns: ['block', 'block'].map((opening) => ({ type: 'wrongFooted', opening })),
    ignores: [{ type: 'wrongFooted', opening: 'change' }],
  },
  {
    def: { type: 'wrongFootWin', target: 3 },
    earns: [2, 2, 3].map((wrongFooted) => ({ ...won('boss', 4), wrongFooted })),
  },
  {
    def: { type: 'trick', trick: 'chain', target: 4 },
    earns: [2, 3, 4].map((size) => ({ type: 'trick', trick: 'chain', size })),
    ignores: [{ type: 'trick', trick: 'friendlyFire', size: 4 }],
  },
  {
    def: { type: 'trick', trick: 'metersEmptied', target: 2 },
    earns: [1, 1].map((size) => ({ type: 'trick', trick: 'metersEmptied', size })),
  },
  {
    def: { type: 'knownSet', target: 2 },
    earns: ['burst', 'burst', 'hexer'].map((tell) => ({ type: 'becameKnown', tell })),
  },
  {
    def: { type: 'reputationSet', target: 2 },
    earns: ['a', 'a', 'b'].map((reputation) => ({ type: 'reputationGained', reputation })),
  },
  { def: { type: 'stampSet', target: 2 }, earns: ['a', 'a', 'b'].map((stamp) => ({ type: 'cardStamped', stamp })) },
  { def: { type: 'marksStruck', target: 5 }, earns: [4, 1].map((amount) => ({ type: 'marksStruck', amount })) },
  {
    def: { type: 'rivalBeaten', rank: 2, target: 2 },
    earns: [2, 3].map((rank) => ({ type: 'rivalBeaten', rank })),
    ignores: [{ type: 'rivalBeaten', rank: 1 }],
  },
  {
    def: { type: 'challenge', enemy: 'a', met: { on: 'won' } },
    earns: [{ type: 'trialPassed', achievement: 'Test' }],
    ignores: [{ type: 'trialPassed', achievement: 'Another' }],
  },
  {
    def: {
      type: 'runsWon',
      target: 2,
      character: 'monk',
      notoriety: 2,
      cardsAtLeast: 20,
      cardsAtMost: 20,
      goldAtLeast: 100,
      hpAtMost: 10,
      knownAtMost: 1,
    },
    earns: [runWon(), runWon({ notoriety: 3 })],
    ignores: [
      { character: 'nun' },
      { notoriety: 1 },
      { cards: 19 },
      { cards: 21 },
      { gold: 99 },
      { hp: 11 },
      { known: ['burst', 'hexer'] },
    ].map(runWon),
  },
  {
    def: { type: 'winSet', across: 'characters', notoriety: 2, target: 2 },
    earns: [runWon(), runWon(), runWon({ character: 'nun' })],
    ignores: [runWon({ character: 'nun', notoriety: 1 })],
  },
  {
    def: { type: 'winSet', across: 'habits', target: 3 },
    earns: [runWon(), runWon(), runWon({ known: ['hexer', 'flurry'] })],
  },
  { def: { type: 'winStreak', target: 2 }, earns: [runWon(), { type: 'runLost' }, runWon(), runWon()] },
  { def: { type: 'score', target: 100 }, earns: [60, 99, 100].map((score) => ({ type: 'runScored', score })) },
  { def: { type: 'dailies', target: 2 }, earns: [daily(false), daily(true)] },
  { def: { type: 'dailies', won: true, target: 1 }, earns: [daily(true)], ignores: [daily(false)] },
  {
    def: { type: 'threadsEnded', target: 2 },
    earns: [1, 1, 2].map((count) => ({ type: 'threadsEnded', count })),
    ignores: [filled('cards', 9)],
  },
  {
    def: { type: 'collection', shelf: 'relics', target: 3 },
    earns: [filled('relics', 2), filled('relics', 2), filled('relics', 3)],
    ignores: [filled('cards', 9)],
  },
];
const EVERY_FACT = CASES.flatMap(({ earns }) => earns);

test('every type has a case', () => {
  const types = achievement.options.map(({ shape }) => shape.type.value);
  expect(new Set(CASES.map(({ def }) => def.type))).toEqual(new Set(types));
});

describe.each(CASES)('$def.type', ({ def, earns, ignores = [] }) => {
  test('unlocks on its last fact, not before, and only once', () => {
    expect(shown(def, earns.slice(0, -1)).unlocked).toEqual([]);
    expect(shown(def, earns).standing).toMatchObject({ unlocked: true, progress: 1 });
    expect(shown(def, [...earns, ...earns]).unlocked).toHaveLength(1);
  });

  test('ignores facts that are not about it', () => {
    const otherKinds = EVERY_FACT.filter(({ type }) => !earns.some((fact) => fact.type === type));
    const before = shown(def, earns.slice(0, -1));
    const { ledger, unlocked } = shown(def, [...otherKinds, ...ignores], before.ledger);
    expect(unlocked).toEqual([]);
    expect(progressOf(ledger, 'Test')).toEqual(progressOf(before.ledger, 'Test'));
  });
});

test('progress shows as a tally, or as the best time', () => {
  expect(shown({ type: 'goldTotal', target: 50 }, [gold(12)]).standing).toMatchObject({
    tally: '12/50',
    progress: 0.24,
  });
  const speedRun = { type: 'speedRun', dungeonId: 'a', maxSeconds: 300 };
  expect(shown(speedRun, []).standing).toMatchObject({ tally: '', progress: 0 });
  const times = [cleared('a', 700_000), cleared('a', 600_000), cleared('a', 650_000)];
  expect(shown(speedRun, times).standing).toMatchObject({ tally: 'best 10:00', progress: 0.5, unlocked: false });
});

test('progress follows the id through a rename, starts at 0 for a newcomer, and outlives its definition', () => {
  const counter = { type: 'potionUsed', target: 9 };
  const first = recordFacts(
    contentOf({ ...counter, id: 'kept' }, { ...counter, name: 'Gone' }).achievements,
    [],
    [potion],
  );
  const later = contentOf({ ...counter, id: 'kept', name: 'Renamed' }, { ...counter, name: 'New' });
  const { ledger } = recordFacts(later.achievements, first.ledger, [potion]);
  expect(standingsOf(later, ledger).map(({ tally }) => tally)).toEqual(['2/9', '1/9']);
  expect(progressOf(ledger, 'Gone').count).toBe(1);
});

test.each([{ type: 'bravery' }, { type: 'gold' }, { type: 'snake', bossAchievementId: 'finalBossBreakRespected' }])(
  '%j is a content error',
  (fields) => expect(() => define(fields)).toThrow(),
);

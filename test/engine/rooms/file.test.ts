import { describe, expect, it } from 'vitest';
import { changeMarks } from '../../../engine/run/file.ts';
import { shipped } from '../../support/game.ts';
import {
  attack,
  choice,
  damage,
  enemy,
  enterNext,
  event,
  foe,
  give,
  legal,
  ofType,
  playTurn,
  refusal,
  runThrough,
  skill,
  status,
  TELLS,
  TUNING,
  times,
} from '../kit.ts';

const FILE = {
  knownAt: 3,
  mostKnown: 2,
  prepared: ['elite', 'boss'],
  lieLowHealing: 0.1,
  forger: { price: 40, marks: 2 },
};
const answering = (id, more) => ({
  ...TELLS.get(id),
  prepared: { note: 'was ready', extra: [give('weak', 1)] },
  ...more,
});
const RULES = {
  tuning: [{ ...TUNING, file: FILE, parley: { event: 'parley' } }],
  tells: [
    answering('flurry', { perk: 'quick' }),
    answering('burst'),
    { ...TELLS.get('hesitant'), fedAt: 9 },
    { ...TELLS.get('predictable'), fedAt: 9 },
    { ...TELLS.get('undefended'), fedAt: 9 },
    { ...TELLS.get('hexer'), fedAt: 1 },
  ],
  statuses: [status('quick', { kind: 'trait', modifiers: { draw: 1 } })],
  cards: [skill('hex', give('weak', 1)), attack('finish', { type: 'LOSE_HP', value: 999, target: 'allFoes' })],
  lines: [...shipped.lines.values()],
};
const deckOf = (...ids) => ids.map((id, index) => ({ uid: 900 + index, id, upgraded: false }));
const fileWith = (marks) => ({ marks, known: Object.keys(marks).filter((tell) => marks[tell] >= 3) });
const start = (floors, state = {}, extra = {}) =>
  runThrough(floors, { ...RULES, ...extra }, { nextUid: 1000, ...state });

describe('a won fight', () => {
  it('marks the habit that was fed on most turns, and not the one that showed longest, though nobody watched', () => {
    const game = enterNext(start(['COMBAT'], { deck: deckOf('hex', 'hex', 'hex', 'wait', 'finish') }));
    playTurn(game, 'hex', 'hex', 'hex');
    expect(game.battle.leadingHabit).toBe('hexer');
    game.state = {
      ...game.state,
      encounter: { ...game.state.encounter, hand: deckOf(...times(4, 'wait'), 'finish'), draw: [], discard: [] },
    };
    for (const _ of times(2)) playTurn(game, ...times(4, 'wait'));
    expect([game.battle.leadingHabit, game.battle.memory.debuffsApplied]).toEqual(['flurry', 3]);
    game.play('finish');
    expect(game.view.file).toEqual({ marks: { flurry: 1 }, known: [] });
    expect(game.view.reward.gains).toContainEqual({ type: 'marksChanged', tell: 'flurry', amount: 1, marks: 1 });
  });

  it('leaves no mark if nothing was fed', () => {
    const game = enterNext(start(['COMBAT'], { deck: deckOf('finish') }));
    game.play('finish');
    expect(game.view.file.marks).toEqual({});
  });
});

it.each([
  [{ flurry: 2 }, 'flurry', 1, ['flurry']],
  [{ flurry: 5, burst: 3, hexer: 2 }, 'hexer', 1, ['flurry', 'hexer']],
  [{ flurry: 5, burst: 4, hexer: 2 }, 'hexer', 1, ['flurry', 'burst']],
  [{ flurry: 3, burst: 3 }, 'flurry', -1, ['burst']],
])('with %j, a change of %s by %i leaves Known %j', (marks, tell, change, known) => {
  const { content, state } = start(['REST']);
  const draft = { content, run: { ...state, file: fileWith(marks) }, events: [] };
  changeMarks(draft, tell, change);
  expect(draft.run.file.known).toEqual(known);
});

describe('a Known habit', () => {
  const state = { file: fileWith({ flurry: 3, burst: 4 }), deck: deckOf(...times(9, 'wait')) };

  it('gives its perk, and finds an elite prepared but an ordinary enemy not', () => {
    const [plain, elite] = ['COMBAT', 'ELITE'].map((room) => enterNext(start([room], state)));
    expect([plain.battle.hand.length, foe(plain).watching]).toEqual([6, []]);
    playTurn(elite, ...times(4, 'wait'));
    expect(foe(elite).intent).toMatchObject({ reason: 'flurry', note: 'was ready' });
  });

  it('never makes a fight watch more than four tells, and the map says which', () => {
    const reactions = ['mending', 'digging', 'hexer', 'hesitant'].map((tell) => ({
      tell,
      note: 'minds',
      multiplier: 2,
    }));
    const game = start(['ELITE'], state, { enemies: [enemy('brute', [damage(1)], { reactions })] });
    const [ahead] = game.view.fightsAhead;
    expect(ahead).toMatchObject({ watches: ['flurry', 'burst', 'mending', 'digging'], prepared: ['flurry', 'burst'] });
    expect(foe(enterNext(game)).watching.map(({ tell }) => tell)).toEqual(ahead.watches);
    expect(ofType(game.endTurn(), 'tellNoticed')).toEqual([]);
  });
});

describe('the player steers it', () => {
  const state = { file: fileWith({ flurry: 4, burst: 1 }), hp: 30 };

  it('by lying low', () => {
    const game = enterNext(start(['REST'], state));
    expect(ofType(legal(game), 'lieLow').map(({ tell }) => tell)).toEqual(['flurry', 'burst']);
    expect(refusal(game, { type: 'lieLow', tell: 'constructor' }).code).toBe('bad-choice');
    game.act({ type: 'lieLow', tell: 'flurry' });
    expect(game.view).toMatchObject({ screen: 'map', file: { marks: { burst: 1 }, known: [] }, player: { hp: 37 } });
  });

  it('by paying the forger, once', () => {
    const game = enterNext(start(['SHOP'], { ...state, gold: 99 }));
    game.act({ type: 'forge', from: 'flurry', to: 'burst' });
    expect([game.view.file, game.state.gold]).toEqual([{ marks: { flurry: 2, burst: 3 }, known: ['burst'] }, 59]);
    expect(ofType(legal(game), 'forge')).toEqual([]);
  });

  it('by events that read it and write in it', () => {
    const strike = choice([{ type: 'MARK', value: -2 }], { requires: { known: 1 } });
    const events = [event('clerk', [strike, choice([])], { text: 'It says {habit}.' })];
    const [marked, clean] = [state, {}].map((it) =>
      enterNext(start([{ roomType: 'EVENT', event: 'clerk' }], it, { events })),
    );
    expect([marked.view.chance.text, clean.view.chance.choices[0].disabled]).toEqual([
      'It says Flurry.',
      'Needs a Known tell.',
    ]);
    marked.act({ type: 'choose', index: 0 });
    expect(marked.view.file).toEqual({ marks: { flurry: 2, burst: 1 }, known: [] });
  });
});

it.each([
  ['by far', { guard: 2, jab: 7 }],
  ['of equals', { guard: 7, jab: 7 }],
])(
  'a boss that has read the File answers the leading habit, and pockets the favourite card that it named, %s',
  (_, plays) => {
    const onEnter = [{ type: 'PREPARE' }, { type: 'POCKET', value: 3, over: 'run' }];
    const ai = { type: 'staged', stages: [{ id: 'last', name: 'Last', cycle: ['usual'], onEnter }] };
    const extra = {
      enemies: [enemy('brute', [], { tier: 'boss', readsFile: true, ai })],
      events: [event('parley', [choice([])], { dungeons: [] })],
    };
    const game = enterNext(
      start(['REST'], { file: fileWith({ flurry: 3 }), plays, deck: deckOf('jab', 'jab', 'guard') }, extra),
    );
    expect(game.view.fightsAhead).toBeUndefined();
    game.act({ type: 'rest' });
    expect(game.view.fightsAhead).toMatchObject([{ boss: 'brute' }]);
    expect(enterNext(game).view.chance.text).toMatch(/Flurry: 3 marks.*jab, played 7 times/);
    game.act({ type: 'choose', index: 0 });
    expect([game.battle.hand.map(({ id }) => id), game.battle.statuses, foe(game).prepared]).toEqual([
      ['guard'],
      [],
      ['flurry'],
    ]);
  },
);

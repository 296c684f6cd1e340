import { describe, expect, it } from 'vitest';
import { runState } from '../../../engine/index.ts';
import { changeMarks, marksToKnown } from '../../../engine/run/file.ts';
import {
  choice,
  enterNext,
  event,
  foe,
  give,
  legal,
  ofType,
  refusal,
  runThrough,
  skill,
  status,
  TELLS,
  TUNING,
} from '../kit.ts';

const FILE = {
  knownAt: 3,
  mostKnown: 2,
  prepared: ['elite', 'boss'],
  perkEvent: 'asked',
  depths: [
    { marks: 5, status: 'briefed' },
    { marks: 7, prepared: ['normal'] },
  ],
  cover: { event: 'asked', price: 30, card: 'unmask' },
  lieLowHealing: 0.1,
  forger: { price: 40, marks: 2 },
};
const giving = (id, more) => ({ ...TELLS.get(id), prepared: { note: 'was ready', extra: [give('weak', 1)] }, ...more });
const RULES = {
  tuning: [{ ...TUNING, file: FILE }],
  tells: [
    giving('flurry', { perks: ['quick', 'busy'] }),
    giving('burst', { perks: ['loud', 'rude'] }),
    giving('hexer', { perks: ['loud', 'rude'], perk: 'sly' }),
  ],
  statuses: ['quick', 'busy', 'loud', 'rude', 'sly', 'briefed', 'famous'].map((id) => status(id, { kind: 'trait' })),
  reputations: [{ id: 'star', name: 'The Star', blurb: 'Shines.', pairs: [['flurry', 'burst']], status: 'famous' }],
  cards: [skill('unmask', { type: 'BLOW_COVER' }), skill('boast', { type: 'MARK', tell: 'flurry', value: 3 })],
  events: [event('asked', [choice([])], { dungeons: [] })],
};
const start = (floors, state = {}) => runThrough(floors, RULES, { nextUid: 1000, gold: 100, ...state });
const choose = (game, index) => game.act({ type: 'choose', index });

/** Returns the types of what followed. */
function mark(game, tell, change) {
  const draft = { content: game.content, run: { ...game.state }, events: [] };
  changeMarks(draft, tell, change);
  game.state = draft.run;
  return draft.events.slice(1).map(({ type }) => type);
}

describe('becoming Known', () => {
  it('asks for a perk as a chance screen, before anything else, and then goes on where it was', () => {
    const game = enterNext(start(['REST', 'COMBAT']));
    mark(game, 'flurry', 3);
    expect(game.view).toMatchObject({
      screen: 'chance',
      chance: { question: { about: 'perk', tell: 'flurry' }, choices: [{ perk: 'quick' }, { perk: 'busy' }] },
    });
    expect(game.view.rest).toBeUndefined();
    expect(legal(game)).toEqual([0, 1].map((index) => ({ type: 'choose', index })));
    expect([{ type: 'rest' }, { type: 'choose', index: 2 }].map((it) => refusal(game, it).code)).toEqual([
      'not-now',
      'bad-choice',
    ]);
    game.state = runState.parse(JSON.parse(JSON.stringify(game.state)));
    expect(choose(game, 1)).toEqual([{ type: 'perkChosen', tell: 'flurry', perk: 'busy' }]);
    game.act({ type: 'rest' });
    expect(enterNext(game).battle.statuses).toEqual([{ id: 'busy', stacks: 1 }]);
  });

  it('in the middle of a battle does not interrupt it', () => {
    const game = enterNext(start(['COMBAT'], { deck: [{ uid: 900, id: 'boast', upgraded: false }] }));
    game.play('boast');
    expect([game.view.screen, game.view.file.questions]).toEqual(['battle', [{ about: 'perk', tell: 'flurry' }]]);
  });

  it('asks nothing for a lone perk, which never deepens or costs more', () => {
    const game = start(['COMBAT']);
    expect([...mark(game, 'hexer', 3), ...mark(game, 'hexer', 9)]).toEqual(['habitKnown']);
    enterNext(game);
    expect([game.battle.statuses, foe(game).prepared]).toEqual([[{ id: 'sly', stacks: 1 }], []]);
  });

  it('again asks only if the tell had lost its marks, and not if it was displaced', () => {
    const game = start(['COMBAT']);
    mark(game, 'flurry', 3);
    choose(game, 1);
    for (const tell of ['hexer', 'mending']) mark(game, tell, 4);
    expect([mark(game, 'flurry', 1).at(-1), game.view.screen]).toEqual(['habitKnown', 'map']);
    mark(game, 'flurry', -4);
    mark(game, 'flurry', 4);
    expect(game.view.screen).toBe('chance');
  });

  it('in the place of another takes the lead that the tuning asks, as the File said it would', () => {
    const file = { marks: { hexer: 3, digging: 9, mending: 3 }, known: ['digging', 'hexer'] };
    const game = runThrough(['COMBAT'], { ...RULES, tuning: [{ ...TUNING, file: { ...FILE, lead: 2 } }] }, { file });
    expect(marksToKnown({ content: game.content, run: game.state }, 'mending')).toBe(2);
    expect([1, 1].map((marks) => mark(game, 'mending', marks))).toEqual([[], ['habitForgotten', 'habitKnown']]);
  });

  it('withdraws the question if the tell is forgotten first', () => {
    const game = start(['COMBAT']);
    mark(game, 'flurry', 3);
    mark(game, 'flurry', -1);
    expect(game.view.screen).toBe('map');
  });
});

describe('more marks', () => {
  it.each([
    [4, 'ELITE', 1, ['flurry'], []],
    [5, 'ELITE', 2, ['flurry'], ['briefed']],
    [6, 'COMBAT', 2, [], []],
    [7, 'COMBAT', 3, ['flurry'], ['briefed']],
  ])('deepen the perk, at a price that the map shows: %i before %s', (marks, room, stacks, prepared, statuses) => {
    const game = start([room], { file: { marks: { flurry: marks }, known: ['flurry'] } });
    expect(game.view.fightsAhead[0].prepared).toEqual(prepared);
    enterNext(game);
    expect(game.battle.statuses).toEqual([{ id: 'quick', stacks }]);
    expect([foe(game).prepared, foe(game).statuses.map(({ id }) => id)]).toEqual([prepared, statuses]);
  });

  it('are announced as they deepen it, and as they make and break a reputation', () => {
    const game = start(['COMBAT']);
    expect([3, 1, 1].map((marks) => mark(game, 'flurry', marks))).toEqual([['habitKnown'], [], ['perkDeepened']]);
    expect(mark(game, 'burst', 3)).toEqual(['habitKnown', 'reputationGained']);
    expect(mark(game, 'burst', -1)).toEqual(['habitForgotten', 'reputationLost']);
  });
});

describe('the forger', () => {
  function forge(to, state = {}) {
    const game = enterNext(start(['SHOP'], { file: { marks: { flurry: 2, burst: 1 }, known: [] }, ...state }));
    game.act({ type: 'forge', from: 'flurry', to });
    return game;
  }

  it('sells a cover story for a tell that had no marks, and the marks go into it', () => {
    const game = forge('mending');
    expect(game.view.chance).toMatchObject({ question: { about: 'cover' }, choices: [{ cost: { gold: 30 } }, {}] });
    expect(ofType(choose(game, 0), 'coverTaken')).toHaveLength(1);
    expect(game.view).toMatchObject({ screen: 'shop', player: { gold: 30 }, file: { cover: 'mending' } });
    expect(game.view.file.marks).toEqual({ burst: 1 });
  });

  it('leaves just the marks to a player who cannot pay', () => {
    const game = forge('mending', { gold: 50 });
    expect(legal(game)).toEqual([{ type: 'choose', index: 1 }]);
    choose(game, 1);
    expect([game.view.file.marks, game.view.file.cover]).toEqual([{ burst: 1, mending: 2 }, undefined]);
  });

  it('offers none for a tell that the player does, on top of another, or after one was blown', () => {
    expect(forge('mending', { file: { marks: { flurry: 2 }, known: [], isBlown: true } }).view.screen).toBe('shop');
    expect(forge('burst').view.chance.question.about).toBe('perk');
    expect(forge('mending', { file: { marks: { flurry: 2 }, known: [], cover: 'digging' } }).view.screen).toBe('shop');
  });

  it('is wasted if the story comes true', () => {
    const game = forge('mending');
    choose(game, 0);
    expect([mark(game, 'mending', 1), game.view.file.cover]).toEqual([['coverLost'], undefined]);
  });
});

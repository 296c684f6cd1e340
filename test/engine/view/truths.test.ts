import { describe, expect, it } from 'vitest';
import { liveCardText, outlookOf, responsesOf } from '../../../engine/index.ts';
import { shipped } from '../../support/game.ts';
import {
  attack,
  battle,
  battleContextOf,
  block,
  card,
  choice,
  damage,
  enemy,
  enterNext,
  event,
  foe,
  give,
  held,
  legal,
  on,
  playTurn,
  relic,
  runThrough,
  skill,
  TUNING,
  times,
} from '../kit.ts';

const outlook = (game) => outlookOf(battleContextOf(game));
const outlookAfter = (game, id) =>
  outlookOf(
    battleContextOf(game),
    legal(game).find((it) => it.card === held(game, id)),
  );
const loseHp = (value) => ({ type: 'LOSE_HP', value });
const opener = (def) => ({ ...def, opener: true });

describe('the draw', () => {
  const snare = card('snare', 'STATUS', [], { unplayable: true, whenDrawn: [loseHp(2)] });

  it('may bring the cards that an enemy is about to slip into the pile', () => {
    const trapper = enemy('trapper', [{ type: 'ADD_CARD', card: 'snare', value: 2, pile: 'draw' }]);
    const game = battle(times(15, 'wait'), ['trapper'], { cards: [snare], enemies: [trapper] }, { hp: 2 });
    expect(outlook(game).forecast).toMatchObject({
      hpLost: { min: 0, max: 4 },
      fatal: 'maybe',
      reasons: ['snare 0-4'],
    });
  });

  it('of a play may bring a card that hurts when it is held', () => {
    const cards = [
      card('bill', 'CURSE', [], { whileHeld: [loseHp(3)] }),
      opener(skill('dig', { type: 'DRAW', value: 1 })),
      opener(skill('idle')),
    ];
    const game = battle(['dig', ...times(4, 'idle'), 'bill', ...times(9, 'wait')], ['dummy'], { cards });
    expect(outlookAfter(game, 'dig').forecast.hpLost).toEqual({ min: 0, max: 3 });
  });
});

it('a preview allows for every answer to the question that the card asks', () => {
  const cards = [
    skill('sift', { type: 'CHOOSE', verb: 'discard', upTo: true }),
    card('dart', 'SKILL', [], { whenDiscarded: [damage(4, { target: 'allFoes' })] }),
  ];
  const game = battle(['sift', 'wait', 'dart'], ['dummy'], { cards });
  expect(outlookAfter(game, 'sift').preview.blows).toMatchObject([{ hpAfter: { min: 96, max: 100 } }]);
});

it("a card's own wording has the live numbers of its options", () => {
  const either = {
    ...attack('either', { type: 'ONE_OF', options: [[damage(10)], [block(5)]] }),
    text: 'Deal {0.options.0.0}.',
  };
  const game = battle(['either', 'rage'], ['dummy'], { cards: [either, skill('rage', give('strength', 2, 'self'))] });
  game.play('rage');
  expect(liveCardText(battleContextOf(game), game.battle.hand[0], foe(game).uid)).toBe('Deal 12.');
});

describe('against an enemy that reacts,', () => {
  const openings = { status: 'wrong-footed', energy: 1, damageShare: 0.2, damageRange: [8, 30] };
  const rules = (reaction, passive = {}, usual = [damage(10)]) => ({
    tuning: [{ ...TUNING, openings }],
    statuses: [shipped.statuses.get('wrong-footed')],
    cards: [skill('taint', give('poison', 6)), skill('wall', block(10))],
    relics: [relic('charm', passive)],
    enemies: [enemy('it', usual, { reactions: [{ tell: 'hesitant', note: 'minds', ...reaction }] })],
  });
  const meet = (...terms) => battle(['taint', 'wall'], ['it'], rules(...terms), { relics: ['charm'] });
  function provoke(...terms) {
    const game = meet(...terms);
    playTurn(game);
    return game;
  }

  it('the Block needed does not count Block that comes only to those with none', () => {
    const lid = on('turnEnd', [block(4)], { if: { of: 'block', atMost: 0 } });
    expect(outlook(provoke({ multiplier: 2 }, lid)).openings).toMatchObject([
      { needs: 20, text: 'Block 20 more to wrong-foot it' },
    ]);
  });

  it('no Block is asked for where none would do', () => {
    const game = provoke({ multiplier: 2 }, {}, [damage(10), { ...loseHp(1), target: 'target' }]);
    expect(outlook(game).openings).toMatchObject([{ needs: null, text: 'No Block will wrong-foot it' }]);
  });

  it('the damage needed says that Poison is counted already', () => {
    const game = provoke({ multiplier: 2, opening: { type: 'damage', value: 8 } });
    game.play('taint');
    expect(outlook(game).openings).toMatchObject([
      {
        needs: 2,
        counted: { damage: 6, from: ['poison'] },
        text: expect.stringContaining('Deal 2 more to wrong-foot'),
      },
    ]);
  });

  it('a warning sizes the blow as the next turn will show it', () => {
    const game = meet({ multiplier: 2 }, on('turnStart', [give('weak', 1, 'allFoes')]));
    expect(responsesOf(battleContextOf(game), outlook(game).warnings[0])[0].text).toBe('hits for 15 instead of 7');
    playTurn(game);
    expect(foe(game).intent.value).toBe(15);
  });
});

describe('the mark for a win', () => {
  const file = { knownAt: 3, mostKnown: 2, prepared: [], lieLowHealing: 0, forger: { price: 40, marks: 2 } };
  function fightOf(relics) {
    const deck = ['hex', 'hex', 'hex', 'smite'].map((id, place) => ({ uid: 900 + place, id, upgraded: false }));
    const extra = {
      tuning: [{ ...TUNING, file }],
      cards: [skill('hex', give('weak', 1))],
      relics: [relic('mask', { modifiers: { marks: -1 } })],
    };
    const game = enterNext(runThrough(['COMBAT'], extra, { deck, relics, nextUid: 1000 }));
    for (const id of times(3, 'hex')) game.play(id);
    return game;
  }

  it('is named by the winning play, which may take it from the habit that led', () => {
    const game = fightOf([]);
    const { leadingHabit } = game.battle;
    const { wins, marks } = outlookAfter(game, 'smite').preview;
    game.play('smite');
    expect([wins, marks]).toEqual(['yes', Object.keys(game.view.file.marks)]);
    expect(marks).not.toContain(leadingHabit);
  });

  it('is not spoken of where none will be written', () => {
    const game = fightOf(['mask']);
    expect([game.battle.leadingHabit, outlookAfter(game, 'smite').preview.marks]).toEqual([null, [null]]);
  });
});

it('an event names a card as a relic will give it', () => {
  const extra = {
    cards: [card('gift', 'SKILL', [block(1)], { rarity: 'common', upgrade: { effects: [block(2)] } })],
    relics: [relic('finery', { modifiers: { upgradesCommons: true } })],
    events: [event('giver', [choice([{ type: 'CARD', card: 'gift' }])])],
  };
  const game = enterNext(runThrough([{ roomType: 'EVENT', event: 'giver' }], extra, { relics: ['finery'] }));
  expect(game.view.chance.choices[0].odds[0].text).toBe('gift+ (card)');
});

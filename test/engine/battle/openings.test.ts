import { describe, expect, it } from 'vitest';
import { outlookOf } from '../../../engine/index.ts';
import { shipped } from '../../support/game.ts';
import {
  attack,
  battle,
  battleContextOf,
  block,
  card,
  damage,
  enemy,
  foe,
  give,
  held,
  legal,
  move,
  ofType,
  playTurn,
  refusal,
  skill,
  status,
  TUNING,
  times,
} from '../kit.ts';

const OPENINGS = { status: 'wrong-footed', energy: 1, damageShare: 0.2, damageRange: [8, 30] };
const RULES = {
  tuning: [{ ...TUNING, openings: OPENINGS }],
  statuses: [
    shipped.statuses.get('wrong-footed'),
    status('guarding', { modifiers: { guards: true } }),
    status('gagged', { kind: 'debuff', fades: 'turnEnd', modifiers: { locksSkills: true, jamsDroids: true } }),
    status('aloof', { modifiers: { distance: 3 } }),
  ],
};
const CARDS = [
  attack('ten', damage(10)),
  skill('wall', block(10)),
  skill('taint', give('poison', 9)),
  card('spend', 'POWER', [{ type: 'ENERGY', value: -9 }]),
];

/** Its first turn is ended with energy unspent, so the enemies react to Hesitant on the second. */
function provoked(reaction, deck, { line = ['it'], usual = [damage(10)], first = [], rules, ...more } = {}) {
  const it = enemy('it', usual, { reactions: [{ tell: 'hesitant', note: 'minds', ...reaction }], ...more });
  const game = battle(deck, line, { ...RULES, ...rules, cards: CARDS, enemies: [it] });
  playTurn(game, ...first);
  return game;
}
const openingText = (game) => outlookOf(battleContextOf(game)).openings.map(({ text }) => text);
const isWrongFooted = (events) => ofType(events, 'wrongFooted').length > 0;
const BUFF = { extra: [give('strength', 1, 'self')] };

describe('a reaction that names no opening gets one that fits', () => {
  it.each([
    ['a doubled blow', { multiplier: 2 }, {}, { type: 'block' }],
    ['an answer to last turn', BUFF, {}, { type: 'change' }],
    ['a blow that cannot be blocked', { multiplier: 2 }, { usual: [damage(5, { pierce: true })] }, { type: 'change' }],
    [
      'a block opening on a move that is no attack',
      { ...BUFF, opening: { type: 'block' } },
      { usual: [] },
      { type: 'change' },
    ],
    ['a damage opening with no value', { ...BUFF, opening: { type: 'damage' } }, {}, { type: 'damage', value: 20 }],
  ])('%s', (_, reaction, more, opening) => {
    expect(foe(provoked(reaction, [], more)).intent.opening).toMatchObject(opening);
  });

  it('and an intent that no tell changed has none', () => {
    expect(foe(provoked(BUFF, ['spend'], { first: ['spend'] })).intent.opening).toBeUndefined();
  });
});

describe('block', () => {
  it('is met when the attack takes no HP, and counts the blows that come first', () => {
    const game = provoked({ multiplier: 2 }, times(3, 'wall'), { line: ['brute', 'it'] });
    const said = times(3).map(() => [openingText(game)[0], game.play('wall')][0]);
    expect(said).toEqual([30, 20, 10].map((amount) => `Block ${amount} more to wrong-foot it`));
    expect(openingText(game)).toEqual(['It will be wrong-footed']);
    expect(isWrongFooted(game.endTurn())).toBe(true);
  });

  it('is missed by a single HP', () => {
    const game = provoked({ multiplier: 1.1 }, ['wall']);
    expect(isWrongFooted(playTurn(game, 'wall'))).toBe(false);
  });
});

describe('damage', () => {
  const reaction = { ...BUFF, opening: { type: 'damage', value: 19 } };

  it('is met at once, and the enemy still does what it showed', () => {
    const game = provoked(reaction, times(3, 'ten'));
    game.play('ten');
    expect(openingText(game)).toEqual(['Deal 9 more to wrong-foot it']);
    expect(isWrongFooted(game.play('ten'))).toBe(true);
    game.play('ten');
    expect(foe(game).hp).toBe(65);
    expect(ofType(game.endTurn(), 'damaged')).toMatchObject([{ amount: 10 }]);
  });

  it.each([
    [1, ['strength']],
    [2, ['wrong-footed']],
  ])('under damageFoils, cancels the extra and leaves the usual move: %i blows', (blows, statuses) => {
    const rules = { tuning: [{ ...TUNING, openings: { ...OPENINGS, damageFoils: true } }] };
    const game = provoked(reaction, times(2, 'ten'), { rules });
    expect(openingText(game)).toEqual(['Deal 19 more to wrong-foot and foil it']);
    for (const id of times(blows, 'ten')) game.play(id);
    expect(foe(game).intent.effects).toHaveLength(3 - blows);
    expect(ofType(game.endTurn(), 'damaged')).toMatchObject([{ amount: 10 }]);
    expect(foe(game).statuses.map(({ id }) => id)).toEqual(statuses);
  });

  it.each(['hidden', 'shielded'])('is not offered by an enemy that is %s', (id) => {
    const rules = { statuses: [...RULES.statuses, shipped.statuses.get(id)] };
    const game = provoked(reaction, [], { rules, statuses: [{ id, stacks: 9 }] });
    expect(foe(game).intent.opening.type).toBe('change');
  });

  it('counts any source, up to the moment that it acts', () => {
    expect(isWrongFooted(playTurn(provoked(reaction, ['ten', 'taint']), 'ten', 'taint'))).toBe(true);
  });
});

it('change is met by ending the turn without the tell', () => {
  expect([[], ['spend']].map((ids) => isWrongFooted(playTurn(provoked(BUFF, ['spend']), ...ids)))).toEqual([
    false,
    true,
  ]);
});

it.each([
  ['block', { multiplier: 2 }, ['wall', 'wall', 'wall', 'wall']],
  ['change', BUFF, ['spend']],
])(
  'wrong-footing by %s lasts to the end of the next turn, and gives 1 energy however many there are',
  (_, reaction, plays) => {
    const game = provoked(reaction, [...plays, 'ten'], { line: ['it', 'it'] });
    expect(ofType(playTurn(game, ...plays), 'wrongFooted')).toHaveLength(2);
    const turn = () => [game.battle.energy, ofType(game.play('ten'), 'damaged')[0].amount, game.endTurn()].slice(0, 2);
    expect([turn(), turn()]).toEqual([
      [4, 15],
      [3, 10],
    ]);
  },
);

describe('a reaction can change what the fight is about', () => {
  const acted = (extra, deck, more) => {
    const game = provoked({ extra, cooldown: 9, opening: { type: 'damage', value: 50 } }, deck, more);
    game.endTurn();
    return game;
  };

  it('by guarding the rest of the line', () => {
    const game = acted([give('guarding', 1, 'self')], ['ten'], { line: ['dummy', 'it'] });
    expect(ofType(legal(game), 'playCard').map(({ target }) => target)).toEqual([foe(game, 1).uid]);
  });

  it('by falling back out of range', () => {
    const game = acted([{ type: 'RETREAT' }, give('aloof', 1, 'self')], [], { line: ['it', 'dummy'] });
    expect(foe(game, 1)).toMatchObject({ id: 'it', distance: 5 });
  });

  it('by locking skills and jamming droids for a turn', () => {
    const game = acted([give('gagged', 1)], ['wall', 'jab', 'deploy'], { first: ['deploy'] });
    expect(refusal(game, { type: 'playCard', card: held(game, 'wall') }).message).toBe(
      'You cannot play skills this turn.',
    );
    expect(ofType(game.play('jab'), 'droidActed')).toEqual([]);
    game.endTurn();
    expect(ofType(game.play('wall'), 'droidActed')).not.toEqual([]);
  });

  it('by pocketing the card that is played most, until it dies', () => {
    const game = acted([{ type: 'POCKET', value: 2 }], ['jab', 'jab', 'wait', 'smite', 'ten'], {
      line: ['it', 'dummy'],
      first: ['wait', 'jab', 'jab'],
      hp: 12,
    });
    const jabs = () => game.battle.hand.filter(({ id }) => id === 'jab').length;
    expect([jabs(), game.play('ten') && jabs()]).toEqual([0, 2]);
  });

  it('by copying the last play, which its intent then shows', () => {
    const moves = [move('usual'), move('copy', { type: 'MIMIC' })];
    const game = provoked({ move: 'copy' }, ['ten', 'wait'], { moves, first: ['ten', 'wait'] });
    expect(foe(game).intent).toMatchObject({ type: 'ATTACK', value: 10, hits: 1 });
    expect(ofType(game.endTurn(), 'damaged')).toMatchObject([{ amount: 10 }]);
  });

  it('by stealing gold, which comes back if it dies and not if it flees', () => {
    const robbed = acted([{ type: 'STEAL', value: 20 }], ['smite']);
    expect([robbed.state.gold, robbed.play('smite') && robbed.state.gold]).toEqual([30, 50]);
    const fled = acted([{ type: 'STEAL', value: 20 }, { type: 'FLEE' }], []);
    expect([fled.view.screen, fled.state.gold]).toEqual(['victory', 30]);
  });
});

import { describe, expect, it } from 'vitest';
import {
  attack,
  battle,
  card,
  damage,
  enemy,
  foe,
  give,
  held,
  legal,
  ofType,
  playTurn,
  refusal,
  skill,
  times,
} from '../kit.ts';

const sizes = ({ battle: { hand, draw, discard, exhausted } }) =>
  [hand, draw, discard, exhausted].map((pile) => pile.length);
const withCard = (it, rest = []) => battle(['it', ...rest], ['dummy'], { cards: [it] });

describe('piles', () => {
  it('draws five, discards the hand, and shuffles the discards when the draw runs out', () => {
    const game = battle(times(8, 'wait'));
    expect(sizes(game)).toEqual([5, 3, 0, 0]);
    expect(ofType(game.endTurn(), 'shuffled')).toHaveLength(1);
    expect(sizes(game)).toEqual([5, 3, 0, 0]);
  });

  it('holds ten at most, and discards a new card that does not fit', () => {
    const effects = [
      { type: 'DRAW', value: 20 },
      { type: 'ADD_CARD', card: 'jab' },
    ];
    const game = withCard(card('it', 'SKILL', effects, { opener: true }), times(14, 'wait'));
    game.play('it');
    expect(sizes(game)).toEqual([10, 4, 2, 0]);
  });

  it('starts with every opener in the hand, even beyond five', () => {
    const game = withCard(card('it', 'SKILL', [], { opener: true }), [...times(6, 'it'), ...times(9, 'wait')]);
    expect(game.battle.hand.map(({ id }) => id)).toEqual(times(7, 'it'));
  });

  it.each([
    ['a skill is discarded', 'SKILL', {}, [0, 0, 1, 0]],
    ['a power leaves the piles', 'POWER', {}, [0, 0, 0, 0]],
    ['a card may exhaust', 'SKILL', { exhaust: true }, [0, 0, 0, 1]],
  ])('once played, %s', (_, type, more, expected) => {
    const game = withCard(card('it', type, [], more));
    game.play('it');
    expect(sizes(game)).toEqual(expected);
  });

  it.each([
    ['retain', [6, 4, 0, 0]],
    ['fleeting', [5, 4, 0, 1]],
  ])('honours %s at the end of the turn', (keyword, expected) => {
    const game = withCard(card('it', 'SKILL', [], { opener: true, [keyword]: true }), times(9, 'wait'));
    game.endTurn();
    const [hand, draw, discard, exhausted] = sizes(game);
    expect([hand, draw + discard, 0, exhausted]).toEqual(expected);
  });

  it('lets a held curse do its harm, and names it if it kills', () => {
    const game = withCard(card('it', 'CURSE', [], { whileHeld: [{ type: 'LOSE_HP', value: 70 }] }));
    game.endTurn();
    expect(game.state.ending).toMatchObject({ outcome: 'defeat', cause: 'it' });
  });
});

describe('energy', () => {
  it('is spent, and refilled without carrying over', () => {
    const game = battle(['strike']);
    game.play('strike');
    expect(game.battle.energy).toBe(2);
    game.endTurn();
    expect(game.battle.energy).toBe(3);
  });

  it('taken by an enemy is missing from the next turn', () => {
    const game = battle(['wait'], ['leech'], { enemies: [enemy('leech', [{ type: 'ENERGY', value: -1 }])] });
    playTurn(game);
    expect(game.battle.energy).toBe(2);
  });
});

describe('a refused play', () => {
  const cards = [card('junk', 'STATUS', [], { unplayable: true }), card('dear', 'SKILL', [], { cost: 4 })];
  const enemies = [enemy('mole', [], { statuses: [{ id: 'hidden', stacks: 1 }] })];
  const game = battle(['junk', 'dear', 'strike', 'guard'], ['mole'], { cards, enemies });

  it.each([
    ['junk', undefined, 'junk cannot be played.'],
    ['dear', undefined, 'dear costs 4 energy, and you have 3.'],
    ['strike', undefined, 'strike needs a target.'],
    ['strike', 99, 'There is no such enemy.'],
    ['strike', foe(game).uid, 'mole is hidden, and cannot be targeted.'],
    ['guard', foe(game).uid, 'guard takes no target.'],
  ])('of %s at %s says "%s"', (id, target, message) => {
    expect(refusal(game, { type: 'playCard', card: held(game, id), target }).message).toBe(message);
  });
});

describe('targets', () => {
  const perPoison = { per: 'targetStatus', status: 'poison' };

  it('an area attack that scales with its victims needs none, and scales with each', () => {
    const cards = [skill('gas', give('poison', 3)), attack('burn', damage(perPoison, { target: 'allFoes' }))];
    const game = battle(['gas', 'burn'], ['dummy', 'dummy'], { cards });
    game.play('gas', 1);
    game.act({ type: 'playCard', card: held(game, 'burn') });
    expect(game.battle.enemies.map(({ hp }) => hp)).toEqual([100, 97]);
  });

  it('a card whose number of hits depends on an enemy needs one', () => {
    const game = withCard(attack('it', damage(1, { target: 'allFoes', hits: perPoison })));
    expect(legal(game)[0].target).toBe(foe(game).uid);
  });
});

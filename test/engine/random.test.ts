import { describe, expect, it } from 'vitest';
import { Dice, deriveStream } from '../../engine/index.ts';
import { Game } from '../support/game.ts';
import { battle, enemy, enterNext, move, playTurn, runThrough, testContent, throughJson, times } from './kit.ts';

const rolls = (dice) => times(8).map(() => dice.between(0, 999));

describe('seeds', () => {
  const start = (seed) => new Game({ seed }, testContent()).state;

  it('are compared without case, outer spaces or the way an accent was typed', () => {
    expect(start('  Cafe\u0301 Noir\n')).toEqual(start('caf\u00e9 noir'));
    expect(start('cafe noir').map).not.toEqual(start('cafenoir').map);
  });
});

describe('streams', () => {
  it('differ by seed and by name', () => {
    const pairs = [
      ['a', 'map'],
      ['b', 'map'],
      ['a', 'shop'],
      ['am', 'ap'],
      ['', ''],
    ];
    expect(new Set(pairs.map(([seed, name]) => String(rolls(new Dice(deriveStream(seed, name)))))).size).toBe(
      pairs.length,
    );
  });

  it('carry on from a save as if there had been none', () => {
    const dice = new Dice(deriveStream('a', 'b'));
    rolls(dice);
    expect(rolls(new Dice(throughJson(dice.stream())))).toEqual(rolls(dice));
  });

  it('shuffle fairly from the first roll of neighbouring seeds', () => {
    const orders = times(1200).map((_, seed) =>
      new Dice(deriveStream(String(seed), 'battle')).shuffle([1, 2, 3]).join(''),
    );
    for (const order of ['123', '132', '213', '231', '312', '321']) {
      expect(Math.abs(orders.filter((it) => it === order).length - 200)).toBeLessThan(45);
    }
  });

  it('keep the way that a battle is played from changing anything later', () => {
    const [quick, slow] = [0, 4].map((turns) => {
      const game = enterNext(runThrough(['COMBAT', 'SHOP']));
      for (const _ of times(turns)) playTurn(game, 'guard');
      game.play('smite');
      const { reward } = game.view;
      game.act({ type: 'leave' });
      const { shop } = enterNext(game).view;
      game.act({ type: 'leave' });
      const { encounter, hand } = enterNext(game).battle;
      game.play('smite');
      game.act({ type: 'leave' });
      return { reward, shop, encounter, hand, map: game.state.map };
    });
    expect(slow).toEqual(quick);
  });

  it("are each enemy's own", () => {
    const weights = ['a', 'b'].map((id) => ({ move: id, weight: 1 }));
    const enemies = [
      enemy('fickle', [], { moves: [move('a'), move('b')], ai: { type: 'weighted', weights, maxRepeats: 9 } }),
    ];
    const movesAt = (place, deck, fight) => {
      const game = battle(deck, fight, { enemies });
      return times(10).map(() => playTurn(game) && game.battle.enemies[place].intent.name);
    };
    const alone = movesAt(0, ['wait'], ['fickle']);
    expect(movesAt(0, times(7, 'jab'), ['fickle', 'fickle'])).toEqual(alone);
    expect(movesAt(1, ['wait'], ['fickle', 'fickle'])).not.toEqual(alone);
  });
});

import { describe, expect, it } from 'vitest';
import { bout } from './bouts.ts';

describe('a dared blow', () => {
  it('that is stopped rebounds from the Hard Hat, and sets up a larger Sledge', () => {
    const game = bout({ foes: ['brute'], relics: ['hard-hat'] }).plays('do-your-worst', 'duck', 'duck');
    game.endTurn();
    expect([game.lost, game.dealt, game.board.energy]).toEqual([0, 4, 4]);
    expect(game.plays('sledge').dealt).toBe(4 + 4 * 7 * 1.5);
  });

  it('that gets through costs its doubled size, and gives nothing', () => {
    const game = bout({ foes: ['brute'], relics: ['hard-hat'] }).plays('do-your-worst');
    game.endTurn();
    expect([game.lost, game.dealt, game.board.energy]).toEqual([40 - 14, 0, 3]);
  });

  it('is met exactly by Immovable, and pays each card that waits for it', () => {
    const game = bout({ foes: ['brute'] }).plays('ricochet', 'piecework', 'reclaim', 'immovable');
    game.endTurn();
    expect([game.lost, game.dealt, game.board.player.armour, game.board.energy]).toEqual([0, 40, 20, 5]);
  });

  it('counts for Cut Once, up to its limit', () => {
    const dealtBy = (...cards) => bout({ foes: ['brute'] }).plays(...cards, 'cut-once').dealt;
    expect([dealtBy(), dealtBy('do-your-worst')]).toEqual([11 + 20, 36]);
  });
});

describe('saved energy', () => {
  it('lasts one turn after a Tea Break, and always with a Pension', () => {
    const energies = (card) => {
      const game = bout({ energy: 3 }).plays(card);
      return [1, 2].map(() => game.endTurn() && game.board.energy);
    };
    expect([energies('tea-break'), energies('pension')]).toEqual([
      [6, 3],
      [6, 9],
    ]);
  });

  it.each([
    ['haymaker', 9 + 3 * 7, 2],
    ['battering-ram', 30, 3],
  ])('from Hunker Down counts as unused for %s', (card, damage, energy) => {
    const game = bout({ energy: 3 }).plays('hunker-down');
    expect(game.board.player.armour).toBe(2 + 3 * 4);
    expect(() => game.plays('wait')).toThrow(/Hunkered|cannot/);
    game.endTurn();
    expect([game.plays(card).dealt, game.board.energy]).toEqual([damage, energy]);
  });

  it('is spent twice over by Heavy Lifting, from 3 energy up', () => {
    const dealtWith = (energy) => bout({ energy }).plays('heavy-lifting', 'sledge').dealt;
    expect([dealtWith(2), dealtWith(3)]).toEqual([14, 42]);
  });

  it('in a Hoist falls as the next turn starts', () => {
    const game = bout({ energy: 4 }).plays('hoist');
    expect(game.dealt).toBe(0);
    game.endTurn();
    game.endTurn();
    expect(game.dealt).toBe(4 * 7);
  });
});

describe('Armour and Spikes', () => {
  it('Scaffolding feeds a Landslide, and takes all Armour with it if it is left up', () => {
    expect(bout().plays('scaffolding', 'landslide').dealt).toBe(18 + 3 * 14);
    const game = bout().plays('rivet', 'scaffolding');
    game.endTurn();
    expect(game.board.player.armour).toBe(0);
  });

  it('two Briar Coats stop at 8 Spikes', () => {
    const game = bout().plays('briar-coat', 'briar-coat');
    for (let turn = 0; turn < 8; turn++) game.plays('guard').endTurn();
    expect(game.has('spikes')).toBe(8);
  });

  it('a Portcullis drops on every foe for each gain of Block', () => {
    const game = bout({ foes: ['post', 'post'] }).plays('portcullis', 'guard', 'guard');
    expect(game.board.enemies.map(({ hp, maxHp }) => maxHp - hp)).toEqual([6, 6]);
  });

  it('Counterweight weighs its own blow, or a larger one before it', () => {
    const blockAfter = (...cards) => bout().plays(...cards, 'counterweight').board.player.block;
    expect([blockAfter(), blockAfter('club')]).toEqual([4, 10]);
  });
});

import { describe, expect, it } from 'vitest';
import { attack, battle, block, card, damage, enemy, foe, give, ofType, playTurn, skill, status } from '../kit.ts';

const stacked = (statuses) => Object.entries(statuses).map(([id, stacks]) => ({ id, stacks }));
const giveAll = (statuses, target) => stacked(statuses).map(({ id, stacks }) => give(id, stacks, target));

describe('damage', () => {
  describe.each([
    [6, {}, {}, 6],
    [6, { strength: 2 }, {}, 8],
    [6, { weak: 1 }, {}, 4],
    [7, {}, { vulnerable: 1 }, 10],
    [5, { weak: 1 }, { vulnerable: 1 }, 5],
    [6, { strength: 3, weak: 3 }, { vulnerable: 3 }, 10],
    [2, { strength: -5 }, { vulnerable: 1 }, 0],
  ])('of %i from %o to %o is %i', (base, attacker, target, expected) => {
    it('when the player deals it', () => {
      const cards = [attack('hit', ...giveAll(attacker, 'self'), ...giveAll(target, 'target'), damage(base))];
      const game = battle(['hit'], ['dummy'], { cards });
      game.play('hit');
      expect(100 - foe(game).hp).toBe(expected);
    });

    it('when an enemy deals it, as its intent says', () => {
      const cards = [skill('set', ...giveAll(attacker, 'allFoes'), ...giveAll(target, 'self'))];
      const game = battle(['set'], ['foe'], { cards, enemies: [enemy('foe', [damage(base)])] });
      game.play('set');
      expect(foe(game).intent.value).toBe(expected);
      game.endTurn();
      expect(70 - game.view.player.hp).toBe(expected);
    });
  });

  it('is worked out for each target and each hit', () => {
    const cards = [attack('storm', damage(5, { target: 'allFoes', hits: 2 }))];
    const enemies = [enemy('soft', [], { statuses: stacked({ vulnerable: 1 }) })];
    const game = battle(['storm'], ['soft', 'dummy', 'soft'], { cards, enemies });
    game.play('storm');
    expect(game.battle.enemies.map(({ hp }) => hp)).toEqual([86, 90, 86]);
  });

  it.each([
    [damage(2), [1, 4, 100]],
    [damage(5), [0, 2, 100]],
    [damage(9), [0, 0, 98]],
    [damage(9, { pierce: true }), [3, 4, 91]],
  ])('comes off Block, then Armour, then HP: %o', (effect, expected) => {
    const game = battle(['hit'], ['wall'], {
      cards: [attack('hit', effect)],
      enemies: [enemy('wall', [block(3)], { armour: 4 })],
    });
    playTurn(game);
    game.play('hit');
    expect([foe(game).block, foe(game).armour, foe(game).hp]).toEqual(expected);
  });

  it("lets Block lapse at its owner's next turn, and Armour stay", () => {
    const cards = [skill('brace', block(5), { type: 'ARMOUR', value: 2 })];
    const game = battle(['brace'], ['wall'], { cards, enemies: [enemy('wall', [block(3)])] });
    playTurn(game, 'brace');
    playTurn(game);
    expect([game.battle.block, game.battle.armour, foe(game).block]).toEqual([0, 2, 3]);
  });

  it('adds blade and feint bonuses to their own cards only', () => {
    const statuses = [status('knack', { modifiers: { bladeBonus: 2, feintBonus: 4 } })];
    const cards = [
      skill('learn', give('knack', 1, 'self')),
      card('dirk', 'ATTACK', [damage(1)], { tags: ['blade'] }),
      skill('feint', damage(1)),
    ];
    const game = battle(['learn', 'dirk', 'feint', 'jab'], ['dummy'], { cards, statuses });
    playTurn(game, 'learn', 'dirk', 'feint', 'jab');
    expect(ofType(game.events, 'damaged').map(({ amount }) => amount)).toEqual([3, 5, 1]);
  });
});

describe('statuses', () => {
  it('Poison bites at the start of the turn on both sides, through Block, and fades', () => {
    const cards = [skill('gas', give('poison', 3), give('poison', 3, 'self'), block(9))];
    const game = battle(['gas'], ['dummy'], { cards });
    playTurn(game, 'gas');
    playTurn(game);
    expect([game.view.player.hp, foe(game).hp]).toEqual([65, 95]);
    expect([game.battle.statuses, foe(game).statuses]).toEqual([stacked({ poison: 1 }), stacked({ poison: 1 })]);
  });

  it('an enemy that Poison kills does not act', () => {
    const game = battle(['gas'], ['brute', 'dummy'], { cards: [skill('gas', give('poison', 100))] });
    playTurn(game, 'gas');
    expect(game.view.player.hp).toBe(70);
  });

  it('a cleanse takes debuffs and lost Strength, and leaves buffs', () => {
    const ailments = giveAll({ weak: 2, strength: -2, spikes: 1 }, 'self');
    const game = battle(['wash'], ['dummy'], { cards: [skill('wash', ...ailments, { type: 'CLEANSE' })] });
    game.play('wash');
    expect(game.battle.statuses).toEqual(stacked({ spikes: 1 }));
  });
});

import { describe, expect, it } from 'vitest';
import { attack, battle, damage, enemy, foe, give, ofType, on, playTurn, skill, status } from '../kit.ts';

const line = (game) => game.battle.enemies.map(({ id }) => id);
const callImp = { type: 'SUMMON', enemy: 'imp' };

describe('the line', () => {
  it('gives distance as place plus standoff, and closes up', () => {
    const game = battle(['strike'], ['imp', 'dummy', 'archer'], { enemies: [enemy('archer', [], { standoff: 2 })] });
    const distances = () => game.battle.enemies.map(({ distance }) => distance);
    expect(distances()).toEqual([1, 2, 5]);
    game.play('strike');
    expect(distances()).toEqual([1, 4]);
  });

  it('takes summons at the front, up to five', () => {
    const game = battle(['wait'], ['caller'], { enemies: [enemy('caller', [callImp, callImp, callImp])] });
    playTurn(game);
    playTurn(game);
    expect(line(game)).toEqual(['imp', 'imp', 'imp', 'imp', 'caller']);
  });

  it('never lets a summon act before it has shown an intent', () => {
    const game = battle(['wait'], ['caller'], { enemies: [enemy('caller', [{ type: 'SUMMON', enemy: 'brute' }])] });
    playTurn(game);
    expect([game.view.player.hp, foe(game).intent.value]).toEqual([70, 10]);
  });

  it('loses its minions with their last master', () => {
    const game = battle(['blow'], ['imp', 'dummy'], { cards: [attack('blow', damage(100))] });
    expect(ofType(game.play('blow', 1), 'enemyFled')).toMatchObject([{ id: 'imp' }]);
    expect(game.view.screen).toBe('victory');
  });

  it('fights on when the last enemy splits as it dies', () => {
    const statuses = [status('splits', on('died', [callImp, callImp]))];
    const game = battle(['smite'], ['ooze'], {
      statuses,
      enemies: [enemy('ooze', [], { statuses: [{ id: 'splits', stacks: 1 }] })],
    });
    game.play('smite');
    expect([game.view.screen, ...line(game)]).toEqual(['battle', 'imp', 'imp']);
  });

  it('is reordered by a pull', () => {
    const game = battle(['hook'], ['dummy', 'imp', 'brute'], { cards: [skill('hook', { type: 'PULL' })] });
    game.play('hook', 2);
    expect(line(game)).toEqual(['brute', 'dummy', 'imp']);
  });

  it('lets everyone act exactly once, though one teleports', () => {
    const game = battle(['wait'], ['statue', 'brute'], { enemies: [enemy('statue', [{ type: 'TELEPORT' }])] });
    expect(ofType(game.endTurn(), 'enemyActed')).toHaveLength(2);
    expect([game.view.player.hp, ...line(game)]).toEqual([60, 'brute', 'statue']);
  });

  it('cuts short the move of an enemy that dies making it', () => {
    const cards = [skill('bristle', give('spikes', 100, 'self'))];
    const game = battle(['bristle'], ['biter', 'dummy'], {
      cards,
      enemies: [enemy('biter', [damage(1), give('weak', 5)])],
    });
    playTurn(game, 'bristle');
    expect(game.battle.statuses.map(({ id }) => id)).toEqual(['spikes']);
  });

  it.each([
    ['nearestFoe', [100, 99, 100]],
    ['farthestFoe', [100, 100, 99]],
    ['allFoes', [100, 99, 99]],
  ])('finds %s among those that are not hidden', (target, expected) => {
    const enemies = [enemy('mole', [], { statuses: [{ id: 'hidden', stacks: 1 }] })];
    const game = battle(['shot'], ['mole', 'dummy', 'dummy'], {
      cards: [attack('shot', damage(1, { target }))],
      enemies,
    });
    game.play('shot');
    expect(game.battle.enemies.map(({ hp }) => hp)).toEqual(expected);
  });
});

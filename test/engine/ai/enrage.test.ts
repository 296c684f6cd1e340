import { describe, expect, it } from 'vitest';
import { attack, battle, damage, foe, playTurn, testContent, times } from '../kit.ts';
import { intentsOf, patternOf, UNDEFENDED } from './ask.ts';

const knight = testContent().enemies.get('knight');

describe('the Void Knight', () => {
  it('attacks, defends, attacks, then attacks only if it has Armour', () => {
    expect(patternOf(knight, times(8, {}))).toBe('ADAAADAA');
    expect(patternOf(knight, times(8, { armour: 0 }))).toBe('ADADADAD');
  });

  it.each([
    ['at exactly half HP', { hp: 36 }, 1, undefined],
    ['below half HP', { hp: 35 }, 2, undefined],
    ['against an undefended player', { memory: UNDEFENDED }, 2, 'undefended'],
    ['when both hold', { hp: 35, memory: UNDEFENDED }, 2, undefined],
  ])('%s multiplies its attack by $2', (_, context, multiplier, tell) => {
    const [cleave, brace] = intentsOf(knight, times(2, context));
    expect([cleave.multiplier, cleave.reason?.tell]).toEqual([multiplier, tell]);
    expect(brace).toEqual(intentsOf(knight, times(2, {}))[1]);
  });

  it('hits for 20 after three turns without Block', () => {
    const game = battle(['wait'], ['knight']);
    for (const _ of times(3)) playTurn(game);
    expect(foe(game).intent).toMatchObject({ value: 20, multiplier: 2, reason: 'undefended' });
    playTurn(game);
    expect(game.view.player.hp).toBe(70 - 10 - 10 - 20);
  });

  it('does not enrage an attack that it has already shown', () => {
    const game = battle(['blow'], ['knight'], { cards: [attack('blow', damage(60))] });
    playTurn(game, 'blow');
    expect(game.view.player.hp).toBe(60);
  });
});

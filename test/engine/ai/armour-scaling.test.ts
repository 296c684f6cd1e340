import { describe, expect, it } from 'vitest';
import { battle, foe, ofType, playTurn, testContent, times } from '../kit.ts';
import { patternOf, RUSHING } from './ask.ts';

const acolyte = testContent().enemies.get('acolyte');

describe('the Dark Acolyte', () => {
  it('defends and attacks by turns', () => {
    expect(patternOf(acolyte, times(6, {}))).toBe('DADADA');
  });

  it('defends twice while the player favours attack', () => {
    expect(patternOf(acolyte, times(6, { memory: RUSHING }))).toBe('DDADDA');
  });

  it('never attacks twice or defends three times running, however the tell flips', () => {
    for (let flips = 0; flips < 2 ** 8; flips++) {
      const turns = times(8).map((_, turn) => ((flips >> turn) & 1 ? { memory: RUSHING } : {}));
      expect(patternOf(acolyte, turns)).not.toMatch(/AA|DDD/);
    }
  });

  it('adds 4 Armour, then attacks for 7 plus whatever Armour it still has', () => {
    const game = battle(['jab'], ['acolyte']);
    playTurn(game);
    expect(foe(game)).toMatchObject({ armour: 5, intent: { type: 'ATTACK', value: 12 } });
    game.play('jab');
    expect(foe(game).intent.value).toBe(11);
    game.endTurn();
    expect(game.view.player.hp).toBe(59);
  });

  it('digs in on the turn after a rush, says why, and gains 4 Strength by it', () => {
    const game = battle(times(4, 'jab'), ['acolyte']);
    const noticed = ofType(playTurn(game, ...times(4, 'jab')), 'tellNoticed');
    expect(noticed).toMatchObject([{ tell: 'aggressive', note: 'digs in' }]);
    expect(foe(game).intent).toMatchObject({ type: 'DEFEND', value: 4, reason: 'aggressive' });
    playTurn(game);
    expect(foe(game).intent).toMatchObject({ type: 'ATTACK', value: 7 + 8 + 4 });
    expect(game.state.tellsCaught).toEqual({ aggressive: 1 });
  });
});

import { describe, expect, it } from 'vitest';
import { phaseChange } from '../../../engine/battle/phases.ts';
import { PHASES } from '../../../engine/state/battle.ts';
import { attack, battle, damage, enemy, foe, ofType, playTurn } from '../kit.ts';

const phasesOf = (events) => ofType(events, 'phaseChanged').map(({ to }) => to);

describe('phases', () => {
  it('run in order through a turn', () => {
    const game = battle(['strike']);
    expect(phasesOf(game.events)).toEqual(['REVEAL_INTENTS', 'PLAYER_START', 'PLAYER_TURN']);
    expect(phasesOf(game.play('strike'))).toEqual(['CARD_RESOLVING', 'PLAYER_TURN']);
    expect(phasesOf(game.endTurn())).toEqual([
      'PLAYER_END',
      'ENEMY_TURN',
      'REVEAL_INTENTS',
      'PLAYER_START',
      'PLAYER_TURN',
    ]);
  });

  it('throw on any other transition', () => {
    const loop = [
      'SETUP',
      'REVEAL_INTENTS',
      'PLAYER_START',
      'PLAYER_TURN',
      'CARD_RESOLVING',
      'PLAYER_TURN',
      'PLAYER_END',
      'ENEMY_TURN',
      'REVEAL_INTENTS',
    ];
    for (const from of PHASES) {
      for (const to of PHASES) {
        const isStep = loop.some((phase, index) => phase === from && loop[index + 1] === to);
        const isEnding = loop.includes(from) && !loop.includes(to);
        if (isStep || isEnding) expect(() => phaseChange(from, to)).not.toThrow();
        else expect(() => phaseChange(from, to)).toThrow(`${from} to ${to}`);
      }
    }
  });

  it('end in DEFEAT when both sides fall', () => {
    const enemies = [enemy('urchin', [], { hp: 6, statuses: [{ id: 'spikes', stacks: 70 }] })];
    const game = battle(['strike'], ['urchin'], { enemies });
    game.play('strike');
    expect(game.battle).toMatchObject({ phase: 'DEFEAT', enemies: [] });
    expect(game.state.ending.cause).toBe('urchin');
  });

  it('stop at the blow that kills the player', () => {
    const game = battle(['wait'], ['brute', 'brute'], {}, { hp: 10 });
    expect(ofType(game.endTurn(), 'enemyActed')).toHaveLength(1);
    expect(game.view.screen).toBe('defeat');
  });

  it('end in VICTORY as the last enemy falls', () => {
    const game = battle(['blow'], ['dummy'], { cards: [attack('blow', damage(100))] });
    expect(phasesOf(game.play('blow'))).toEqual(['CARD_RESOLVING', 'VICTORY']);
  });

  it.each([
    ['normal', 12],
    ['boss', 20],
  ])('give a %s enemy Strength on every turn from turn %i', (tier, first) => {
    const game = battle(['wait'], ['slow'], { enemies: [enemy('slow', [damage(1)], { tier })] });
    while (game.battle.turn < first - 1) playTurn(game);
    expect([0, 1, 2].map((index) => (index === 0 || playTurn(game)) && foe(game).intent.value)).toEqual([1, 2, 3]);
  });
});

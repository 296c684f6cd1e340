import { describe, expect, it } from 'vitest';
import { damageBreakdown, forecastTurn, liveCardText, previewPlay } from '../../../engine/index.ts';
import {
  attack,
  battle,
  battleContextOf,
  block,
  card,
  damage,
  droid,
  enemy,
  foe,
  give,
  held,
  legal,
  skill,
  times,
} from '../kit.ts';

const preview = (game, id) =>
  previewPlay(
    battleContextOf(game),
    legal(game).find((action) => action.card === held(game, id)),
  );
const soft = enemy('soft', [], { statuses: [{ id: 'vulnerable', stacks: 1 }] });

describe('secrets', () => {
  const cards = [
    card('gamble', 'ATTACK', [{ type: 'DRAW', value: 1 }, damage(1, { target: 'randomFoe', hits: 9 })], {
      opener: true,
    }),
  ];
  const start = () =>
    battle(['gamble', ...times(5, 'jab'), ...times(5, 'wait')], ['dummy', 'brute'], { cards }, { seed: 'hush' });
  const shown = (game) => [game.view, preview(game, 'gamble'), forecastTurn(battleContextOf(game))];

  it('nothing shown depends on the seed, a stream or the order of the draw', () => {
    const other = start();
    const { encounter } = other.state;
    const stream = [1, 2, 3, 4];
    const enemies = encounter.enemies.map((it) => ({ ...it, stream }));
    other.state = {
      ...other.state,
      seed: 'other',
      encounter: { ...encounter, stream, enemies, draw: encounter.draw.toReversed() },
    };
    expect(shown(other)).toEqual(shown(start()));
  });

  it('a preview owns up to a random target, even if the card shuffles too', () => {
    const game = battle(['gamble', 'jab', 'wait'], ['dummy', 'brute'], { cards });
    game.play('wait');
    expect(['gamble', 'jab'].map((id) => preview(game, id).isRandom)).toEqual([true, false]);
  });
});

describe('a preview', () => {
  it('gives each target its own hits, with droid fire apart', () => {
    const cards = [attack('storm', damage(5, { target: 'allFoes', hits: 2 }), block(3))];
    const game = battle(['deploy', 'wait', 'storm'], ['soft', 'dummy', 'soft'], { cards, enemies: [soft] });
    game.play('deploy');
    game.play('wait');
    expect(preview(game, 'storm')).toMatchObject({
      block: 3,
      blows: [
        { hits: [7, 7], other: 4, hpBefore: 100, hpAfter: 82 },
        { hits: [5, 5], other: 0, hpAfter: 90 },
        { hits: [7, 7], other: 0, hpAfter: 86 },
      ],
      memory: {
        attackCardsPlayed: 1,
        cardsPlayedLastTurn: 3,
        damageDealtLastTurn: 38,
        consecutiveTurnsWithoutBlock: 0,
      },
    });
  });

  it('counts healing that follows a wound', () => {
    const game = battle(['leech'], ['dummy'], {
      cards: [skill('leech', { type: 'LOSE_HP', value: 5 }, { type: 'HEAL', value: 2 })],
    });
    expect(preview(game, 'leech').blows).toMatchObject([{ target: 0, hpAfter: 67 }]);
  });
});

describe('a forecast', () => {
  it('tells what is coming from what will be lost, and whether that is the end', () => {
    const game = battle(['guard'], ['brute', 'brute'], {}, { hp: 20 });
    expect(forecastTurn(battleContextOf(game))).toMatchObject({ incoming: 20, hpLost: 20, isFatal: true });
    game.play('guard');
    expect(forecastTurn(battleContextOf(game))).toMatchObject({ incoming: 20, hpLost: 15, isFatal: false });
  });

  it('includes the rest of a card that is waiting on a choice', () => {
    const game = battle(['ask', 'wait'], ['brute'], {
      cards: [skill('ask', { type: 'CHOOSE', verb: 'discard' }, block(4))],
    });
    game.play('ask');
    expect(forecastTurn(battleContextOf(game))).toMatchObject({
      hpLost: 6,
      memory: { consecutiveTurnsWithoutBlock: 0 },
    });
  });

  it("warns of what a droid's last shot will teach the enemies", () => {
    const tasks = [{ type: 'combat', priority: 1, high: [give('weak', 1)], low: [damage(1)] }];
    const game = battle(['deploy', 'wait'], ['dummy'], { droids: [droid('sentry', { tasks })] });
    game.play('deploy');
    expect(preview(game, 'wait').memory.debuffsApplied).toBe(1);
    game.play('wait');
    expect([game.battle.memory.debuffsApplied, forecastTurn(battleContextOf(game)).memory.debuffsApplied]).toEqual([
      0, 1,
    ]);
  });

  it('of a finished battle is quiet', () => {
    const game = battle(['smite'], ['brute']);
    game.play('smite');
    expect(forecastTurn(battleContextOf(game))).toMatchObject({ incoming: 0, hpLost: 0, isFatal: false });
  });
});

describe('the numbers on a card', () => {
  it('are final, and their workings are shown only when something changes them', () => {
    const cards = [skill('rage', give('strength', 2, 'self'), give('weak', 1, 'self'))];
    const game = battle(['rage', 'strike'], ['soft', 'dummy'], { cards, enemies: [soft] });
    const strike = game.battle.hand.find(({ id }) => id === 'strike');
    expect(damageBreakdown(battleContextOf(game), strike, foe(game, 1).uid)).toBe('');
    game.play('rage');
    expect(damageBreakdown(battleContextOf(game), strike, foe(game).uid)).toBe(
      '6 +2 Strength x0.75 Weak x1.5 Vulnerable',
    );
    expect(liveCardText(battleContextOf(game), strike, foe(game).uid)).toContain('9');
    expect(liveCardText(battleContextOf(game), strike, undefined)).toContain('6');
  });
});

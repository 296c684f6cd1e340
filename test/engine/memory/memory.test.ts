import { describe, expect, it } from 'vitest';
import { createSnapshot } from '../../../engine/index.ts';
import { favoursAttack, isUndefended } from '../../../engine/memory/tells.ts';
import {
  attack,
  battle,
  block,
  card,
  damage,
  enemy,
  enterNext,
  foe,
  give,
  held,
  ofType,
  on,
  playTurn,
  refusal,
  relic,
  runThrough,
  skill,
  TELLS,
  times,
} from '../kit.ts';

const memoryOf = (game) => game.battle.memory;
const core = (game) => {
  const memory = memoryOf(game);
  return [
    memory.attackCardsPlayed,
    memory.skillCardsPlayed,
    memory.cardsPlayedLastTurn,
    memory.consecutiveTurnsWithoutBlock,
  ];
};

describe('recording', () => {
  it('follows the worked example', () => {
    const game = battle(['strike', 'strike', 'strike', 'guard']);
    expect(memoryOf(game)).toEqual(createSnapshot(TELLS));
    playTurn(game, 'strike', 'strike', 'guard');
    expect(core(game)).toEqual([2, 1, 3, 0]);
    playTurn(game, 'strike', 'strike', 'strike');
    expect(core(game)).toEqual([5, 1, 3, 1]);
    expect([favoursAttack(memoryOf(game), TELLS), isUndefended(memoryOf(game), TELLS)]).toEqual([true, false]);
    playTurn(game, 'strike');
    playTurn(game);
    expect(core(game)).toEqual([6, 1, 0, 3]);
    expect(isUndefended(memoryOf(game), TELLS)).toBe(true);
  });

  it("adds to the totals at once, and keeps the turn's count back until it is settled", () => {
    const game = battle(['strike', 'guard']);
    game.play('strike');
    game.play('guard');
    expect(core(game)).toEqual([1, 1, 0, 0]);
  });

  it.each(['POWER', 'STATUS', 'CURSE'])('counts a %s as a card, but as neither attack nor skill', (type) => {
    const game = battle(['odd'], ['dummy'], { cards: [card('odd', type, [])] });
    playTurn(game, 'odd');
    expect(core(game)).toEqual([0, 0, 1, 1]);
  });

  it('records nothing of a refused play', () => {
    const game = battle(['dear', 'strike'], ['dummy'], { cards: [card('dear', 'ATTACK', [], { cost: 4 })] });
    const plays = [{ card: held(game, 'dear') }, { card: held(game, 'strike'), target: 99 }, { card: 99 }];
    const codes = plays.map((play) => refusal(game, { type: 'playCard', ...play }).code);
    expect(codes).toEqual(['not-enough-energy', 'bad-target', 'card-not-in-hand']);
    playTurn(game);
    expect(core(game)).toEqual([0, 0, 0, 1]);
  });

  it.each([
    ['won', [damage(100)], true],
    ['lost', [{ type: 'LOSE_HP', value: 100 }], false],
  ])('records the card by which the battle is %s', (_, effects, won) => {
    const game = battle(['last'], ['dummy'], { cards: [attack('last', ...effects)] });
    expect(ofType(game.play('last'), 'battleEnded')).toMatchObject([{ won, memory: { attackCardsPlayed: 1 } }]);
  });

  it('starts every battle empty', () => {
    const game = enterNext(runThrough(['COMBAT', 'COMBAT']));
    playTurn(game, 'strike');
    game.play('smite');
    game.act({ type: 'leave' });
    expect(memoryOf(enterNext(game))).toEqual(createSnapshot(TELLS));
  });
});

describe('defence', () => {
  it.each([
    ['an attack that blocks', card('it', 'ATTACK', [damage(1), block(1)]), 0],
    ['a power that blocks', card('it', 'POWER', [block(1)]), 0],
    ['a block of 0', skill('it', block(0)), 1],
    ['a block that scales to 0', skill('it', block({ per: 'droids', times: 5 })), 1],
    ['a block that scales to more', skill('it', block({ per: 'enemies' })), 0],
    ['a block whose condition fails', skill('it', block(5, { if: { of: 'droids' } })), 1],
    ['Armour', skill('it', { type: 'ARMOUR', value: 5 }), 1],
  ])('%s leaves a no-block streak of $2', (_, it, streak) => {
    const game = battle(['it', 'jab'], ['dummy'], { cards: [it] });
    playTurn(game, 'it', 'jab');
    expect(memoryOf(game).consecutiveTurnsWithoutBlock).toBe(streak);
  });

  it('does not see Block from a relic or a potion', () => {
    const relics = [relic('charm', on('cardPlayed', [block(3)]))];
    const game = enterNext(runThrough(['COMBAT'], { relics }, { relics: ['charm'], potions: ['common-0'] }));
    game.act({ type: 'usePotion', slot: 0 });
    game.play('strike');
    expect(game.battle.block).toBe(8);
    game.endTurn();
    expect(core(game)).toEqual([1, 0, 1, 1]);
  });

  it('ends a streak with one defended turn, and does not carry the mark over', () => {
    const game = battle(['guard']);
    const streaks = [[], [], ['guard'], []].map((ids) => playTurn(game, ...ids) && core(game)[3]);
    expect(streaks).toEqual([1, 2, 0, 1]);
  });
});

describe('the further fields', () => {
  const cards = [
    attack('twice', damage(4, { hits: 2 })),
    skill('feint', damage(5)),
    skill('mend', { type: 'LOSE_HP', value: 3 }, { type: 'HEAL', value: 10 }),
    card('dig', 'SKILL', [{ type: 'DRAW', value: 2 }], { opener: true, exhaust: true }),
    skill('hex', give('weak', 3), give('strength', 1, 'self'), give('poison', 1, 'self')),
    skill('bleed', { type: 'LOSE_HP', value: 42 }),
    skill('cure', { type: 'HEAL', value: 1 }),
  ];
  const start = (deck, fight = ['dummy']) =>
    battle(deck, fight, { cards, enemies: [enemy('witch', [give('weak', 1)])] });

  it.each([
    ['cardsPlayedLastTurn', ['jab', 'wait'], ['jab', 'wait'], 2],
    ['damageDealtLastTurn', ['twice', 'feint'], ['twice', 'feint'], 13],
    ['healingLastTurn', ['mend'], ['mend'], 3],
    ['cardsDrawnLastTurn', ['dig', ...times(9, 'wait')], ['dig'], 2],
  ])('%s appears at settlement, and lasts one turn', (field, deck, plays, expected) => {
    const game = start(deck);
    for (const id of plays) game.play(id);
    expect(memoryOf(game)[field]).toBe(0);
    game.endTurn();
    expect(memoryOf(game)[field]).toBe(expected);
    game.endTurn();
    expect(memoryOf(game)[field]).toBe(0);
  });

  it('energyUnusedLastTurn is replaced at each settlement', () => {
    const game = start(times(3, 'strike'));
    const unused = [1, 3, 0].map(
      (count) => playTurn(game, ...times(count, 'strike')) && memoryOf(game).energyUnusedLastTurn,
    );
    expect(unused).toEqual([2, 0, 3]);
  });

  it('a run of one type carries over turns, and any other type breaks it', () => {
    const game = start(['jab', 'jab', 'wait', 'deploy']);
    const runs = () => [memoryOf(game).consecutiveAttacks, memoryOf(game).consecutiveSkills];
    playTurn(game, 'jab', 'jab');
    game.play('jab');
    expect(runs()).toEqual([3, 0]);
    game.play('wait');
    expect(runs()).toEqual([0, 1]);
    game.play('deploy');
    expect(runs()).toEqual([0, 0]);
  });

  it('debuffsApplied counts each debuff put on an enemy, at once and for the battle', () => {
    const game = start(['hex'], ['witch']);
    game.play('hex');
    expect(memoryOf(game).debuffsApplied).toBe(1);
    playTurn(game);
    playTurn(game, 'hex');
    expect(memoryOf(game).debuffsApplied).toBe(2);
  });

  it('largestHit is one hit, before Armour, at once and for the battle', () => {
    const game = start(['twice', 'jab'], ['knight']);
    game.play('twice');
    expect(memoryOf(game).largestHit).toBe(4);
    playTurn(game);
    playTurn(game, 'jab');
    expect(memoryOf(game).largestHit).toBe(4);
  });

  it('consecutiveTurnsAtLowHp counts turns ended at the line or under it', () => {
    const game = start(['bleed', 'cure']);
    const streaks = [[], ['bleed'], [], ['cure']].map(
      (ids) => playTurn(game, ...ids) && memoryOf(game).consecutiveTurnsAtLowHp,
    );
    expect(streaks).toEqual([0, 1, 2, 0]);
  });

  it('droid fire is neither an attack nor a hit, but the cards that drive it are a Flurry', () => {
    const game = start(['deploy', ...times(4, 'wait')]);
    playTurn(game, 'deploy', ...times(4, 'wait'));
    expect(foe(game).hp).toBe(95);
    expect(memoryOf(game)).toMatchObject({
      attackCardsPlayed: 0,
      largestHit: 0,
      damageDealtLastTurn: 0,
      cardsPlayedLastTurn: 5,
    });
  });
});

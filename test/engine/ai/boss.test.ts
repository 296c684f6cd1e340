import { describe, expect, it } from 'vitest';
import { pressureLevel } from '../../../engine/ai/boss.ts';
import { canKillPlayer, hpRatio } from '../../../engine/ai/context.ts';
import { block, damage, enemy, give, move, times } from '../kit.ts';
import { contextOf, decisionsOf, define, intentsOf, movesOf, RUSHING } from './ask.ts';

const weights = ['hit', 'wall', 'hex'].map((id) => ({ move: id, weight: 1 }));
const bossWith = (ai) =>
  define(
    enemy('boss', [], {
      attack: 10,
      moves: [
        move('hit', damage(10)),
        move('wall', block(5)),
        move('hex', give('weak', 1)),
        move('punish', damage(20)),
      ],
      ai: {
        type: 'boss',
        phases: [1, 0.65, 0.3].map((hpAtMost, index) => ({ name: `Phase ${index}`, hpAtMost, weights })),
        tellWeights: [{ tell: 'aggressive', note: 'punishes', move: 'punish', weight: 3 }],
        debuffCooldown: 2,
        maxRepeats: 2,
        ...ai,
      },
    }),
  );
const boss = bossWith({});

describe('the AI context', () => {
  it('knows its HP ratio, and whether it can kill', () => {
    expect(hpRatio(contextOf(boss, { hp: 25 }))).toBe(0.25);
    expect([10, 11].map((playerHp) => canKillPlayer(contextOf(boss, { playerHp })))).toEqual([true, false]);
  });
});

describe('the boss AI', () => {
  it('changes phase at 65% and 30%, once each, and never goes back', () => {
    const decisions = decisionsOf(
      boss,
      [100, 66, 65, 90, 31, 30, 100].map((hp) => ({ hp })),
    );
    expect(decisions.map(({ state }) => state.phase)).toEqual([0, 0, 1, 1, 1, 2, 2]);
    expect(decisions.flatMap(({ entered }) => entered?.name ?? [])).toEqual(['Phase 1', 'Phase 2']);
  });

  it('runs the entrance of its first phase, and of one that is skipped', () => {
    const phases = [1, 0.65, 0.3].map((hpAtMost, index) => ({
      name: 'Phase',
      hpAtMost,
      weights,
      onEnter: [block(index)],
    }));
    const entrances = decisionsOf(bossWith({ phases }), [{}, {}, { hp: 10 }]).map(({ entered }) =>
      entered?.onEnter.map(({ value }) => value),
    );
    expect(entrances).toEqual([[0], undefined, [1, 2]]);
  });

  it.each([{ turn: 8 }, { hp: 30 }, { playerHp: 15 }, { playerHp: 5 }])('feels more pressure with %o', (context) => {
    expect(pressureLevel(contextOf(boss, context))).toBeGreaterThan(pressureLevel(contextOf(boss)));
  });

  it('attacks more under pressure', () => {
    const free = bossWith({ debuffCooldown: 0, maxRepeats: 9 });
    const attacks = (context) => movesOf(free, times(600, { turn: 1, ...context })).filter((id) => id === 'hit').length;
    expect(attacks({ playerHp: 5, hp: 10 })).toBeGreaterThan(attacks({}) + 30);
  });

  it('rests between debuffs, and limits repeats', () => {
    const moves = movesOf(boss, times(400, {})).join(' ');
    expect(moves).toContain('hex');
    expect(moves).not.toMatch(/hex (\w+ )?hex/);
    expect(moves).not.toMatch(/(\b\w+) \1 \1/);
  });

  it('gives a tell as the reason only for the move that the tell brought', () => {
    expect(movesOf(boss, times(50, {}))).not.toContain('punish');
    const intents = intentsOf(boss, times(50, { memory: RUSHING }));
    expect(new Set(intents.filter(({ reason }) => reason).map((intent) => intent.move))).toEqual(new Set(['punish']));
  });

  it('still moves when its limits rule out everything', () => {
    const phases = [{ name: 'Only', hpAtMost: 1, weights: [{ move: 'hex', weight: 1 }] }];
    expect(movesOf(bossWith({ phases }), times(4, {}))).toEqual(times(4, 'hex'));
  });
});

import { describe, expect, it } from 'vitest';
import { createSnapshot } from '../../../engine/index.ts';
import { battle, block, damage, enemy, foe, give, move, playTurn, skill, TELLS, times } from '../kit.ts';
import { define, intentsOf, movesOf, RUSHING } from './ask.ts';

const moves = [move('hit', damage(5)), move('wall', block(5)), move('riposte', damage(9))];
const wary = (...reactions) =>
  enemy('wary', [], {
    moves,
    ai: { type: 'cycle', cycle: ['hit', 'wall'] },
    reactions: reactions.map((reaction) => ({ tell: 'aggressive', note: 'minds', ...reaction })),
  });
const rushed = (turns) => times(turns, { memory: RUSHING });

describe('a reaction', () => {
  it('replaces the move while its tell shows, and gives the reason', () => {
    const intents = intentsOf(define(wary({ move: 'riposte' })), [{}, ...rushed(1), {}]);
    expect(intents.map((it) => [it.move, it.reason?.tell])).toEqual([
      ['hit', undefined],
      ['riposte', 'aggressive'],
      ['hit', undefined],
    ]);
  });

  it('that multiplies waits for an attack', () => {
    const [hit, wall] = intentsOf(define(wary({ multiplier: 2 })), rushed(2));
    expect([hit.multiplier, wall.reason]).toEqual([2, undefined]);
  });

  it('may add to the usual move', () => {
    const [hit] = intentsOf(define(wary({ extra: [give('weak', 1)] })), rushed(1));
    expect(hit.effects.map(({ type }) => type)).toEqual(['DAMAGE', 'STATUS']);
  });

  it('gives way to the next while it cools down', () => {
    const def = define(wary({ move: 'riposte', cooldown: 2 }, { move: 'wall' }));
    expect(movesOf(def, rushed(4))).toEqual(['riposte', 'wall', 'wall', 'riposte']);
  });

  it('to Predictable can mind one type only', () => {
    const def = define(wary({ tell: 'predictable', cardType: 'SKILL', move: 'riposte' }));
    const turns = [{ consecutiveAttacks: 3 }, { consecutiveSkills: 3 }].map((run) => ({
      memory: createSnapshot(TELLS, run),
    }));
    expect(movesOf(def, turns)).toEqual(['hit', 'riposte']);
  });
});

describe('what enemies read', () => {
  const jabs = times(4, 'jab');
  const extra = {
    cards: [skill('smoke', give('blind', 1))],
    enemies: [
      wary({ move: 'riposte' }),
      enemy('caller', [{ type: 'SUMMON', enemy: 'wary' }]),
      enemy('mimic', [damage({ per: 'largestHit' })]),
    ],
  };
  const reasons = (game) => game.battle.enemies.map(({ intent }) => intent.reason);

  it("this turn's play shapes the next intent, and never the one on show", () => {
    const game = battle(jabs, ['wary'], extra);
    for (const id of jabs) game.play(id);
    expect(foe(game).intent.value).toBe(5);
    game.endTurn();
    expect([game.view.player.hp, foe(game).intent.value]).toEqual([65, 9]);
  });

  it('a summon reads the memory of what came before it', () => {
    const game = battle(jabs, ['caller'], extra);
    playTurn(game, ...jabs);
    expect(reasons(game)).toEqual(['aggressive', undefined]);
  });

  it('Blind gives one enemy the empty snapshot for one decision, and edits nothing', () => {
    const game = battle([...jabs, 'smoke'], ['wary', 'wary'], extra);
    playTurn(game, ...jabs, 'smoke');
    expect(reasons(game)).toEqual([undefined, 'aggressive']);
    playTurn(game);
    expect(reasons(game)).toEqual(['aggressive', 'aggressive']);
  });

  it('Blind also hides the memory from a move that scales with it', () => {
    const game = battle(['strike', 'smoke'], ['mimic', 'mimic'], extra);
    playTurn(game, 'strike', 'smoke');
    expect(game.battle.enemies.map(({ intent }) => intent.value)).toEqual([0, 6]);
  });

  it('a number taken from the memory is fixed once it is shown', () => {
    const game = battle(['jab', 'strike'], ['mimic'], extra);
    playTurn(game, 'jab');
    playTurn(game, 'strike');
    expect(game.view.player.hp).toBe(69);
  });

  it('nothing, in a run where enemies do not remember', () => {
    const game = battle(jabs, ['wary'], extra, { enemiesRemember: false });
    playTurn(game, ...jabs);
    expect(reasons(game)).toEqual([undefined]);
  });
});

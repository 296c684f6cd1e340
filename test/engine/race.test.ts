import { describe, expect, it } from 'vitest';
import { awardsFor, createRun, DUNGEON_MODE, progressOf, SPRINT_MODE } from '../../engine/index.ts';
import { shipped } from '../support/game.ts';
import { attack, enterNext, runThrough, TUNING } from './kit.ts';

const start = (setup) => createRun(shipped, { seed: 'race', ...setup }).state;

describe('the short modes', () => {
  it.each([
    [SPRINT_MODE, 9],
    [DUNGEON_MODE, 13],
    ['standard', 39],
  ])('%s has %i floors, and one map for every character', (mode, total) => {
    const runs = [...shipped.characters.keys()].map((character) => start({ mode, character }));
    expect(progressOf(shipped, runs[0])).toEqual({ cleared: 0, total });
    for (const { map } of runs) expect(map).toEqual(runs[0].map);
  });

  it('can let a reward give two of its cards', () => {
    const finish = attack('finish', { type: 'LOSE_HP', value: 999, target: 'allFoes' });
    const loot = ['a', 'b', 'c'].map((id) => ({ ...finish, id, name: id, rarity: 'common' }));
    const rules = { tuning: [{ ...TUNING, cardsTaken: 2, potionChance: 0 }], cards: [finish, ...loot] };
    const game = enterNext(runThrough(['COMBAT'], rules, { deck: [{ uid: 900, id: 'finish', upgraded: false }] }));
    game.play('finish');
    game.act({ type: 'takeCard', index: 0 });
    expect([game.view.reward.takes, game.view.reward.cards.length]).toEqual([1, 2]);
    game.act({ type: 'takeCard', index: 0 });
    expect([game.view.screen, game.state.deck.length]).toEqual(['map', 3]);
  });
});

describe('awards', () => {
  const fresh = start({ mode: SPRINT_MODE });
  const ending = (outcome) => ({ outcome, cause: null, battle: null });

  it('go to nobody who has done nothing', () => {
    expect([awardsFor(shipped, []), awardsFor(shipped, [fresh, fresh])]).toEqual([[], []]);
  });

  it('go to the true leader in each, and one to a player', () => {
    const runs = [
      { ...fresh, ending: ending('victory'), hp: 3, tipOffsTaken: 2, plays: { strike: 30 } },
      { ...fresh, tipOffsGiven: 1, tipOffsTaken: 1, plays: { strike: 9 } },
      { ...fresh, file: { marks: { flurry: 4 }, known: ['flurry'] } },
      { ...fresh, ending: ending('defeat'), gold: 250 },
      { ...fresh, wins: { unhurt: 1 } },
    ];
    expect(awardsFor(shipped, runs)).toEqual([
      { title: 'Public Spirit', reason: 'informed once', winner: 1 },
      { title: 'Most Wanted', reason: 'was informed on twice', winner: 0 },
      { title: 'An Open Book', reason: '4 marks for Flurry', winner: 2 },
      { title: 'Taking It With You', reason: 'died with 250 gold', winner: 3 },
    ]);
  });
});

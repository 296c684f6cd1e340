import { describe, expect, test } from 'vitest';
import { reputationOf } from '../../engine/index.ts';
import { shipped } from '../support/game.ts';
import { arrange, ofType, stacks } from './enemies-support.ts';
import { fightWith, foe, play, woundTo } from './file-support.ts';

const REPUTATIONS = [...shipped.reputations.values()];

test.each(REPUTATIONS)('each pair of $name earns it, and its rule is there from the start', ({ id, pairs, status }) => {
  for (const known of pairs) {
    const game = fightWith({ marks: {}, known }, ['jab']);
    expect(reputationOf(shipped, game.state).id).toBe(id);
    expect(stacks(game.battle, status)).toBe(1);
  }
});

test('one Known tell earns none, and nor does a pair that is not listed', () => {
  for (const known of [['burst'], ['mending', 'delegating']])
    expect(reputationOf(shipped, { file: { marks: {}, known } })).toBeUndefined();
});

describe('the rule of', () => {
  /** With the rule alone, and no perk to muddle it. The cards are the hand. */
  function reputed(id, hand) {
    const game = fightWith({ marks: {}, known: [] }, Array(20).fill('jab'));
    arrange(game, (battle) => {
      battle.player.statuses = [{ id: shipped.reputations.get(id).status, stacks: 1 }];
      battle.hand = hand.map((card, place) => ({ uid: 900 + place, id: card, upgraded: false }));
    });
    return game;
  }
  const dealt = (events) => ofType(events, 'damaged').flatMap(({ target, amount }) => (target ? amount : []));
  const shots = (events) => ofType(events, 'droidActed').filter(({ signal }) => signal.startsWith('Shoot')).length;

  test('the Butcher repeats one attack a turn on a foe that is nearly done', () => {
    const game = reputed('butcher', ['smash', 'smash', 'smash']);
    arrange(game, ({ enemies }) => Object.assign(enemies[0], { hp: 110 }));
    expect(play(game, 'smash', 3).map(dealt)).toEqual([[15], [15, 15], [15]]);
  });

  test('the Whirlwind makes attacks cheap and weak', () => {
    const game = reputed('whirlwind', ['dear']);
    expect([dealt(game.play('dear')), game.battle.energy]).toEqual([[7], 2]);
  });

  test('the Bore repeats the fifth of a kind', () => {
    expect(play(reputed('bore', Array(6).fill('jab')), 'jab', 6).map((events) => dealt(events).length)).toEqual([
      1, 1, 1, 1, 2, 1,
    ]);
  });

  test('the Siege Engine throws its Block with a dear attack, and with no other', () => {
    const game = reputed('siege-engine', ['wall', 'jab', 'dear']);
    for (const card of ['wall', 'jab', 'dear']) game.play(card);
    expect([foe(game).hp, game.battle.block]).toEqual([129, 0]);
  });

  test('the Field Marshal has droids fire on every attack, and on no skill', () => {
    const game = reputed('field-marshal', ['hire', 'jab', 'jab', 'wall', 'wall']);
    game.play('hire');
    expect([...play(game, 'jab', 2), ...play(game, 'wall', 2)].map(shots)).toEqual([1, 1, 0, 0]);
  });

  test('the Taskmaster hires on the seventh card, and profits by a dismissal', () => {
    const game = reputed('taskmaster', [...Array(3).fill('hire'), ...Array(4).fill('wall')]);
    play(game, 'hire', 3);
    const last = play(game, 'wall', 4).at(-1);
    expect(ofType(last, 'droidDeployed')).toHaveLength(1);
    expect(ofType(last, 'damaged').filter(({ origin }) => origin.id === 'the-taskmaster')).toMatchObject([
      { amount: 5 },
    ]);
  });

  test('the Absentee drives droids with skills, and hits less hard', () => {
    const game = reputed('absentee', ['hire', 'wall', 'smash']);
    game.play('hire');
    expect(shots(game.play('wall'))).toBe(1);
    expect(dealt(game.play('smash'))[0]).toBe(13);
  });

  test('the Plague Doctor drains by the debuff', () => {
    const game = reputed('plague-doctor', ['jinx']);
    game.play('jinx');
    game.endTurn();
    expect(foe(game).hp).toBe(197);
  });

  test('the Hedgehog grows Spikes by stopping hits, and sheds them by attacking', () => {
    const game = reputed('hedgehog', ['wall']);
    game.play('wall');
    game.endTurn();
    game.play('jab');
    expect(stacks(game.battle, 'spikes')).toBe(1);
  });

  test('the Sleeping Giant strikes twice after a turn of rest', () => {
    const game = reputed('sleeping-giant', ['jab']);
    expect(dealt(game.play('jab'))).toHaveLength(1);
    game.endTurn();
    expect(play(game, 'jab', 2).map((events) => dealt(events).length)).toEqual([2, 1]);
  });

  test('the Spider turns unused energy into Poison', () => {
    const game = reputed('spider', ['dear']);
    game.play('dear');
    expect(ofType(game.endTurn(), 'statusChanged')[0]).toMatchObject({ status: 'poison', amount: 2 });
  });

  test('the Hermit keeps the hand, and draws less', () => {
    const game = reputed('hermit', ['wall']);
    game.endTurn();
    expect(game.battle.hand.map(({ id }) => id)).toEqual(['wall', 'jab', 'jab', 'jab', 'jab']);
  });

  test('the Blackmailer draws by debuffing', () => {
    const plays = play(reputed('blackmailer', ['jinx', 'jinx']), 'jinx', 2);
    expect(plays.map((events) => ofType(events, 'cardDrawn').length)).toEqual([0, 1]);
  });

  test('the Daredevil defends by attacking', () => {
    const game = reputed('daredevil', ['smash', 'wall']);
    game.play('smash');
    game.play('wall');
    expect(game.battle).toMatchObject({ armour: 3, block: 21 });
  });

  test('the Juggler is paid for a fifth card, and hurt by a slow turn', () => {
    const game = reputed('juggler', Array(5).fill('jab'));
    expect([4, 1].map((times) => play(game, 'jab', times) && game.battle.energy)).toEqual([3, 4]);
    expect([1, 2].map(() => ofType(game.endTurn(), 'hpLost').length)).toEqual([0, 1]);
  });

  test('the Showman builds through a turn', () => {
    const hits = play(reputed('showman', Array(5).fill('smash')), 'smash', 5).flatMap(dealt);
    expect(hits.map((hit) => hit - hits[0])).toEqual([0, 1, 2, 3, 4]);
    expect(hits[0]).toBeLessThan(15);
  });

  test('the Bureaucrat blocks with the cards that it holds', () => {
    const gained = ofType(reputed('bureaucrat', Array(5).fill('jab')).endTurn(), 'defenceChanged');
    expect(gained[0]).toMatchObject({ defence: 'block', amount: 10 });
  });

  test('the Backbencher dares only from behind Block', () => {
    const game = reputed('backbencher', ['jinx', 'wall', 'jinx']);
    const openings = ['jinx', 'wall', 'jinx'].map((card) => game.play(card) && foe(game).intent.opening?.type);
    expect(openings).toEqual([undefined, undefined, 'block']);
  });

  test('the Bully is paid for hitting a foe that is down', () => {
    const game = reputed('bully', ['jab', 'jinx', 'jab']);
    arrange(game, ({ enemies }) => Object.assign(enemies[0], { statuses: [{ id: 'weak', stacks: 1 }] }));
    expect(['jab', 'jinx', 'jab'].map((card) => game.play(card) && game.battle.energy)).toEqual([3, 3, 4]);
  });

  test('the Revenant thrives at low HP, and cannot leave it', () => {
    const game = reputed('revenant', ['mend']);
    woundTo(game, 30);
    game.play('mend');
    game.endTurn();
    expect([game.view.player.hp, game.battle.energy, game.battle.hand.length]).toEqual([22, 4, 6]);
  });
});

import { describe, expect, it } from 'vitest';
import { glossaryFor } from '../../components/details/glossary.ts';
import { shipped } from '../support/game.ts';
import { bout } from './bouts.ts';

describe('Bleed', () => {
  it('is spent a stack at a time, and waits between turns', () => {
    const game = bout().plays('pink', 'knife');
    expect([game.dealt, game.foeHas('bleed')]).toEqual([2 + 3 + 3, 2]);
    game.endTurn();
    game.plays('knife', 'knife', 'knife');
    expect([game.dealt, game.foeHas('bleed')]).toEqual([8 + 9 + 2 + 1, 0]);
  });

  it('drips without being spent', () => {
    const game = bout().plays('drip-drip');
    game.endTurn();
    game.endTurn();
    expect([game.dealt, game.foeHas('bleed')]).toEqual([4, 2]);
  });

  it('is cashed in full by the Knives that Red Carpet gives for it', () => {
    const game = bout().plays('pink', 'red-carpet').playsHand();
    expect([game.dealt, game.foeHas('bleed')]).toEqual([2 + 9 + 6, 0]);
  });
});

describe('Knives', () => {
  it('are topped up by Lay the Table, and guard while they are held', () => {
    const game = bout().plays('salute', 'lay-the-table', 'lay-the-table', 'picket-fence');
    expect([game.hand, game.board.player.block]).toEqual([['knife', 'knife', 'knife'], 6 + 8 + 12]);
  });

  it('keep their growth when they are taken back', () => {
    const game = bout().plays('idle-hands');
    game.endTurn();
    game.playsHand().plays('lost-property').playsHand();
    expect(game.dealt).toBe(4 * (3 + 5));
  });

  it('come from Catch Steel only for the hits that are stopped', () => {
    const handAfter = (...cards) => {
      const game = bout({ foes: ['brute'] }).plays(...cards);
      game.endTurn();
      return game.hand;
    };
    expect([handAfter('catch-steel'), handAfter('catch-steel', 'duck')]).toEqual([[], ['knife']]);
  });

  it('come from the Long Plume once a turn, however many foes react', () => {
    const game = bout({ foes: ['watcher', 'watcher'], relics: ['long-plume'] }).plays('wait', 'wait', 'wait', 'wait');
    game.endTurn();
    expect([game.hand, game.board.player.block]).toEqual([['knife'], 3]);
  });

  it('are explained wherever they are named', () => {
    expect(glossaryFor(shipped, 'Take back 3 Knives.').map(({ term }) => term)).toEqual(['Knife']);
  });
});

describe('a long turn', () => {
  it.each([
    [[], 3],
    [['knife'], 2],
    [['knife', 'knife', 'knife', 'knife'], 0],
  ])('after %j pays %i for Lunge', (before, cost) => {
    expect(bout({ energy: 3 }).plays(...before, 'lunge').board.energy).toBe(3 - cost);
  });

  it('gets energy for its fourth card and plays its fifth twice, and no other', () => {
    const game = bout({ energy: 2 }).plays('tempo', 'encore', 'wait');
    expect(game.board.energy).toBe(0);
    game.plays('wait', 'club', 'club');
    expect([game.board.energy, game.dealt]).toEqual([1, 60]);
  });

  it('grows a Last Laugh that is kept', () => {
    const game = bout();
    game.deal('last-laugh');
    game.plays('knife', 'knife', 'knife').endTurn();
    expect(game.playsHand().dealt).toBe(9 + 5 + 6);
  });

  it('ends with Take a Bow', () => {
    const game = bout().plays('knife', 'knife', 'knife', 'take-a-bow');
    expect(game.board.player.block).toBe(6);
    expect(() => game.plays('knife')).toThrow(/Disarmed|cannot/);
  });
});

describe('being seen', () => {
  const baited = (...cards) => {
    const game = bout({ foes: ['watcher'] }).plays(...cards, 'wait', 'wait', 'wait');
    game.endTurn();
    return game;
  };

  it('pays an Invitation, which is lost if no tell is caught', () => {
    const ignored = bout().plays('invitation');
    ignored.endTurn();
    expect([baited('invitation').board.player.block, ignored.board.player.block]).toEqual([7, 0]);
  });

  it('makes attacks cheaper on Centre Stage', () => {
    expect(baited('centre-stage').plays('strike', 'strike', 'guard').board.energy).toBe(2);
  });

  it('lets Humiliate keep a foe Wrong-footed for a turn more', () => {
    const game = baited('wait').plays('duck', 'wait');
    game.endTurn();
    game.plays('humiliate').endTurn();
    expect([game.dealt, game.foeHas('wrong-footed'), game.foeHas('strength')]).toEqual([18, 1, -2]);
  });
});

import { describe, expect, test } from 'vitest';
import { deepenedText, perkText } from '../../engine/index.ts';
import { PLAYER } from '../../engine/state/events.ts';
import { shipped } from '../support/game.ts';
import { endTurnShowing, memoryShowing, ofType, stacks } from './enemies-support.ts';
import { foe, knownFor, play, woundTo } from './file-support.ts';

const TELLS = [...shipped.tells.values()];

test.each(TELLS)('an elite comes prepared for $id, and shows the opening that it names', ({ id, prepared }) => {
  const game = knownFor(id, 'jab', 'elite');
  endTurnShowing(game, memoryShowing(id));
  expect(foe(game).intent).toMatchObject({ reason: id, note: prepared.note, opening: prepared.opening });
});

const PERKS = TELLS.flatMap(({ perks }) => perks);

describe('a perk of', () => {
  /** What `read` finds after a quiet turn, and then after one that shows the tell. */
  const quietThenShowing = (tell, read, perk = undefined) => {
    const game = knownFor(tell, 'jab', 'normal', perk);
    return [undefined, memoryShowing(tell)].map((memory) => {
      endTurnShowing(game, memory);
      return read(game);
    });
  };

  test('any tell is its own, and a trait so that it cannot be cleansed', () => {
    expect(new Set(PERKS).size).toBe(2 * TELLS.length);
    expect(PERKS.filter((perk) => shipped.statuses.get(perk).kind !== 'trait')).toEqual([]);
  });

  test.each(PERKS)('any tell has a larger figure at each depth: %s', (perk) => {
    expect(new Set([1, 2, 3].map((stacks) => perkText(shipped, perk, stacks))).size).toBe(3);
    expect(deepenedText(shipped, perk, 2)).toMatch(/^\+?\d+ [\w ]+$/);
  });

  test('Aggressive gives Strength on every third attack', () => {
    const game = knownFor('aggressive');
    const strengths = [2, 1].map((times) => play(game, 'jab', times) && stacks(game.battle, 'strength'));
    expect(strengths).toEqual([0, 1]);
  });

  test('Undefended gives Armour while it shows', () => {
    expect(quietThenShowing('undefended', ({ battle }) => battle.armour)).toEqual([0, 7]);
  });

  test('Flurry draws one more card while it shows', () => {
    expect(quietThenShowing('flurry', ({ battle }) => battle.hand.length)).toEqual([5, 6]);
  });

  test('Burst weakens the nearest foe while it shows', () => {
    expect(quietThenShowing('burst', (game) => stacks(foe(game), 'weak'))).toEqual([0, 1]);
  });

  test('Mending heals half as much again', () => {
    const game = knownFor('mending', 'mend');
    woundTo(game, 50);
    expect(ofType(game.play('mend'), 'healed')).toMatchObject([{ amount: 6 }]);
  });

  test('Digging hurts every foe at a reshuffle', () => {
    const game = knownFor('digging');
    expect([1, 2].map(() => game.endTurn() && foe(game).hp)).toEqual([200, 192]);
  });

  test('Hesitant carries over two energy at most', () => {
    const game = knownFor('hesitant');
    game.endTurn();
    expect(game.battle.energy).toBe(5);
  });

  test('Predictable draws one card a turn after a run of three', () => {
    const game = knownFor('predictable');
    const drawnBy = (times) => {
      const before = game.battle.draw.length + game.battle.discard.length;
      play(game, 'jab', times);
      return before + times - game.battle.draw.length - game.battle.discard.length;
    };
    expect([3, 1, 1].map(drawnBy)).toEqual([0, 1, 0]);
  });

  test('Hexer makes a debuff cost HP', () => {
    const game = knownFor('hexer', 'jinx');
    game.play('jinx');
    expect(foe(game).hp).toBe(198);
  });

  test.each([
    ['jab', 0],
    ['smash', 2],
  ])('Heavy hitter leaves the victim of a %s with %i Vulnerable', (card, left) => {
    const game = knownFor('heavyHitter', card);
    game.play(card);
    expect(stacks(foe(game), 'vulnerable')).toBe(left);
  });

  test('Faltering dodges the rest of the round, once', () => {
    const game = knownFor('faltering');
    woundTo(game, 44);
    const blows = () => ofType(game.endTurn(), 'damaged').filter(({ target }) => target === PLAYER).length;
    expect([blows(), blows()]).toEqual([1, 2]);
  });

  test('Delegating brings a Mite', () => {
    expect(knownFor('delegating').battle.droids).toMatchObject([{ id: 'mite' }]);
  });

  test('Entrenched keeps Block', () => {
    const game = knownFor('entrenched', 'wall');
    game.play('wall');
    game.endTurn();
    expect(game.battle.block).toBe(23);
  });

  test('Underhand poisons an attacker for each hit', () => {
    const game = knownFor('underhand');
    game.endTurn();
    expect(stacks(foe(game), 'poison')).toBe(2);
  });

  test.each([
    ['flurry', 'blur', ({ events }) => ofType(events, 'defenceChanged').at(0)?.amount, [undefined, 3]],
    ['burst', 'aftershock', (game) => foe(game).hp, [200, 196]],
    ['hesitant', 'brooding', ({ battle }) => stacks(battle, 'strength'), [0, 1]],
    ['entrenched', 'sally-port', ({ battle }) => stacks(battle, 'crescendo'), [0, 2]],
    ['underhand', 'bad-air', (game) => stacks(foe(game), 'poison'), [0, 2]],
  ])('%s, %s, waits for the tell', (tell, perk, read, found) => {
    expect(quietThenShowing(tell, read, perk)).toEqual(found);
  });

  const once = (card) => (game) => game.play(card);
  const outlast = (game) => game.endTurn();
  const winHurt = (game) => [woundTo(game, 40), game.play('slay')];
  test.each([
    ['aggressive', 'sharp-elbows', 'jab', once('jab'), ({ battle }) => battle.block, 1],
    ['undefended', 'umbrage', 'jab', outlast, ({ battle }) => stacks(battle, 'strength'), 1],
    ['mending', 'bloodletting', 'jab', once('jab'), (game) => [game.view.player.hp, foe(game).hp], [97, 197]],
    ['digging', 'earthworks', 'dig', once('dig'), ({ battle }) => battle.block, 4],
    ['predictable', 'false-pattern', 'trip', once('trip'), (game) => foe(game).hp, 193],
    ['hexer', 'black-look', 'jab', once('jab'), (game) => stacks(foe(game), 'weak'), 1],
    [
      'heavyHitter',
      'concussion',
      'smash',
      once('smash'),
      (game) => [stacks(foe(game), 'blind'), game.battle.block],
      [1, 3],
    ],
    ['faltering', 'walking-wounded', 'slay', winHurt, ({ view }) => view.player.hp, 47],
  ])('%s, %s, does its work', (tell, perk, card, act, read, found) => {
    const game = knownFor(tell, card, 'normal', perk);
    act(game);
    expect(read(game)).toEqual(found);
  });

  test('Delegating, Overseer, adds to a shot', () => {
    const [plain, overseen] = [knownFor('mending', 'hire'), knownFor('delegating', 'hire', 'normal', 'overseer')].map(
      (game) => [game.play('hire'), game.endTurn(), ofType(game.endTurn(), 'damaged')[0].amount].at(-1),
    );
    expect(overseen).toBe(plain + 1);
  });
});

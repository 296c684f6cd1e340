import { expect, test } from 'vitest';
import { PLAYER } from '../../engine/state/events.ts';
import { arena, arrange, endTurnShowing, given, ofType, stacks, tap, waitFor, wrongFoot } from './enemies-support.ts';

const front = (game) => game.battle.enemies[0];
const blowsIn = (events) =>
  ofType(events, 'damaged').flatMap(({ target, amount }) => (target === PLAYER ? amount : []));
const wound = (game, place) => arrange(game, ({ enemies }) => Object.assign(enemies[place], { hp: 5 }));

test('Parting Bite: the skull bites as it dies', () => {
  expect(blowsIn(arena(['loose-skull']).play('test-slay'))).toEqual([given('loose-skull', 'parting-bite')]);
});

test('Jumpy: one hit spoils one shot of the archer, and no other', () => {
  const game = arena(['bone-archer']);
  const moves = [1, 2].map(() => {
    game.play('test-jab');
    const { name } = front(game).intent;
    endTurnShowing(game);
    return name;
  });
  expect(moves).toEqual(['Called Off', 'Loose']);
});

test('Resonant: the third hit rings the bell, which hurts both', () => {
  const game = arena(['bell-ringer']);
  for (const _ of [1, 2]) tap(game);
  const peal = given('bell-ringer', 'resonant');
  expect(blowsIn(game.play('test-tap'))).toEqual([peal]);
  expect(front(game).maxHp - front(game).hp).toBe(30 + peal);
});

test('the Lidlurker shuts its lid after a grab, and is Exposed when it opens again', () => {
  const game = arena(['lidlurker']);
  expect([1, 2, 3].map(() => [tap(game), endTurnShowing(game)][0])).toEqual([10, 2, 15]);
});

test('Fragrant: the Thurifer heals its side while you have Poison', () => {
  const game = arena(['deadline', 'thurifer']);
  wound(game, 0);
  expect(ofType(endTurnShowing(game), 'healed')).toMatchObject([{ amount: 2, hp: 7 }]);
});

test('Likeness: the Gargoyle copies your last card, in small', () => {
  const game = arena(['gargoyle']);
  game.play('test-tap');
  expect(blowsIn(endTurnShowing(game))[0]).toBe(4);
});

test('Filial: a dying Sporeling heals the rest', () => {
  const game = arena(['sporeling', 'deadline']);
  wound(game, 1);
  game.play('test-slay');
  expect(front(game).hp).toBe(5 + given('sporeling', 'filial'));
});

test('Pooling: a Drip gains Armour from another', () => {
  const game = arena(['drip', 'drip']);
  game.play('test-slay');
  expect(front(game).armour).toBe(given('drip', 'pooling'));
});

test("Corroding: every fourth of a mite's bites that draws blood leaves Rubble", () => {
  const game = arena(['rust-mite']);
  const events = [1, 2, 3, 4, 5].flatMap(() => endTurnShowing(game));
  expect(ofType(events, 'cardAdded')).toMatchObject(
    Array(Math.floor(blowsIn(events).length / 4)).fill({ card: { id: 'rubble' } }),
  );
  expect(blowsIn(events).length).toBeGreaterThanOrEqual(4);
});

test('Wrapping: the spider takes a card when you reshuffle', () => {
  const game = arena(['loomspider']);
  game.play('test-jab');
  endTurnShowing(game);
  expect(front(game).loot.cards).toMatchObject([{ id: 'test-jab' }]);
});

test('Other Stamp: wrong-footing the Stamper heals you, once', () => {
  const game = arena(['stamper']);
  const healed = [1, 2].map(() => {
    arrange(game, ({ player }) => player.statuses.push({ id: 'poison', stacks: 9 }));
    return ofType(wrongFoot(game, 'stamper'), 'triggered').filter(({ origin }) => origin.id === 'other-stamp').length;
  });
  expect(healed).toEqual([1, 0]);
});

test('On the Door: the Frost Guard guards until its Armour is gone', () => {
  const game = arena(['frost-guard', 'deadline']);
  endTurnShowing(game);
  expect(() => game.play('test-tap', 1)).toThrow();
  arrange(game, ({ enemies }) => Object.assign(enemies[0], { armour: 0 }));
  endTurnShowing(game);
  expect(tap(game, 1)).toBe(10);
});

test('Making Way: an Usher leaves you energy', () => {
  const game = arena(['usher', 'deadline']);
  expect(ofType(game.play('test-slay'), 'energyChanged')).toMatchObject([{ amount: given('usher', 'making-way') }]);
});

test('Soapy: a burst Bubble washes the others clean', () => {
  const game = arena(['bubble', 'deadline']);
  game.play('test-hex', 1);
  game.play('test-slay');
  expect(front(game).statuses).toEqual([]);
});

test('Telling Tales: a Little Bird tells the others with its last breath', () => {
  const game = arena(['little-bird', 'deadline']);
  game.play('test-slay');
  game.play('test-tap');
  expect(blowsIn(endTurnShowing(game))).toEqual([10]);
});

test('Clingy: the first hit on the Long Johns ties you up', () => {
  const game = arena(['long-johns']);
  game.play('test-tap');
  expect(game.battle.hand.find(({ id }) => id === 'test-jab').cost).toBe(1);
});

test('Shredding: the sixth card costs you another', () => {
  const game = arena(['shredder']);
  for (const _ of [1, 2, 3, 4, 5]) tap(game);
  expect(game.battle.exhausted).toEqual([]);
  game.play('test-tap');
  expect(game.battle.exhausted).toHaveLength(1);
});

test('Distraining: the Bailiff takes Block from each skill', () => {
  const game = arena(['bailiff']);
  for (const card of ['test-jab', 'test-hex']) game.play(card);
  expect(front(game).block).toBe(given('bailiff', 'distraining'));
});

test('the Deadline gives you energy for its last turn, and looks for any left over', () => {
  const game = arena(['deadline']);
  const { energy } = game.battle;
  waitFor(game, 'Tomorrow');
  endTurnShowing(game);
  expect([front(game).intent.type, game.battle.energy]).toEqual(['ATTACK', energy + 2]);
  expect(ofType(game.endTurn(), 'tellNoticed')).toMatchObject([{ tell: 'hesitant' }]);
});

test("the Copyist's Blot passes your next card to an ally", () => {
  const game = arena(['stamper', 'copyist']);
  waitFor(game, 'Blot');
  endTurnShowing(game);
  expect(stacks(front(game), 'coached')).toBe(1);
});

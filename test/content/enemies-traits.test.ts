import { expect, test } from 'vitest';
import { PLAYER } from '../../engine/state/events.ts';
import { shipped } from '../support/game.ts';
import {
  arena,
  arrange,
  endTurnShowing,
  given,
  memoryShowing,
  ofType,
  stacks,
  tap,
  waitFor,
  wrongFoot,
} from './enemies-support.ts';

const effectOf = (status) => shipped.statuses.get(status).triggers[0].effects[0];
const front = (game) => game.battle.enemies[0];
const afflict = (game, id, count) => arrange(game, ({ player }) => player.statuses.push({ id, stacks: count }));

test('Restless: the skull fights on, and must fall too', () => {
  const game = arena(['rattlejack']);
  game.play('test-slay');
  expect(game.battle.enemies.map(({ id }) => id)).toEqual(['loose-skull']);
  game.endTurn();
  expect(ofType(game.play('test-slay'), 'battleEnded')).toMatchObject([{ won: true }]);
});

test('Loyal: the hound that is left grows stronger', () => {
  const game = arena(['grave-hound', 'grave-hound']);
  game.play('test-slay');
  expect(stacks(front(game), 'strength')).toBe(given('grave-hound', 'loyal'));
});

test('Melting: the candle trades HP for Strength', () => {
  const game = arena(['tallow-wick']);
  endTurnShowing(game);
  expect(front(game).maxHp - front(game).hp).toBe(effectOf('melting').value);
  expect(stacks(front(game), 'strength')).toBe(given('tallow-wick', 'melting'));
});

test('Ripe: a dying Puffcap leaves Spores in the deck', () => {
  const game = arena(['puffcap', 'puffcap']);
  game.play('test-slay');
  expect(game.battle.draw.map(({ id }) => id)).toEqual(Array(given('puffcap', 'ripe')).fill('spores'));
});

test('Thirsty: the leech heals what gets past Block', () => {
  const game = arena(['bloat-leech']);
  const { value, hits } = front(game).intent;
  arrange(game, ({ enemies, player }) => {
    enemies[0].hp = 1;
    player.block = 1;
  });
  endTurnShowing(game);
  expect(front(game).hp).toBe(value * hits);
});

test('Momentum: a hit softens the Bore, which spends the rest', () => {
  const game = arena(['old-borer']);
  waitFor(game, 'Bore');
  const { value } = front(game).intent;
  game.play('test-tap');
  expect(front(game).intent.value).toBe(value + effectOf('momentum').value);
  endTurnShowing(game);
  expect(stacks(front(game), 'momentum')).toBe(0);
});

test('Resentful: a hit swells the Pay Back, which spends it', () => {
  const game = arena(['old-grudge']);
  waitFor(game, 'Pay Back');
  const { value } = front(game).intent;
  game.play('test-tap');
  expect(front(game).intent.value).toBe(value + given('old-grudge', 'resentful'));
  endTurnShowing(game);
  expect(stacks(front(game), 'rancour')).toBe(0);
});

test('Counting: the Reckoner gains Strength on the count', () => {
  const game = arena(['reckoner']);
  for (let count = shipped.statuses.get('counting').triggers[0].every; count > 0; count--) {
    expect(stacks(front(game), 'strength')).toBe(0);
    game.play('test-tap');
    endTurnShowing(game);
  }
  expect(stacks(front(game), 'strength')).toBe(given('reckoner', 'counting'));
});

test('Thorough: the Auditor gains Strength from a tell', () => {
  const game = arena(['auditor']);
  endTurnShowing(game, memoryShowing('delegating'));
  expect(stacks(front(game), 'strength')).toBe(given('auditor', 'thorough'));
});

test('Spiteful: a turn that the Acolyte spends digging in is no free turn', () => {
  const game = arena(['dark-acolyte']);
  endTurnShowing(game, memoryShowing('aggressive'));
  expect(front(game).intent.reason).toBe('aggressive');
  const hurt = ofType(game.play('test-tap'), 'damaged').filter(({ target }) => target === PLAYER);
  expect(hurt).toMatchObject([{ amount: given('dark-acolyte', 'spiteful') }]);
});

test('Toll costs HP for each card, for one turn', () => {
  const game = arena(['deadline']);
  afflict(game, 'toll', 3);
  expect(ofType(game.play('test-tap'), 'hpLost')).toMatchObject([{ target: PLAYER, hpLost: 3 }]);
  endTurnShowing(game);
  expect(ofType(game.play('test-tap'), 'hpLost')).toEqual([]);
});

test('Webbed shrinks the next hand only', () => {
  const game = arena(['loomspider']);
  waitFor(game, 'Cast Web');
  arrange(game, (battle) => {
    battle.draw = Array.from({ length: 20 }, (_, index) => ({ uid: 500 + index, id: 'test-tap', upgraded: false }));
  });
  const [{ value }] = front(game).intent.effects;
  endTurnShowing(game);
  expect(game.battle.hand).toHaveLength(shipped.tuning.draw - value);
  endTurnShowing(game);
  expect(game.battle.hand).toHaveLength(shipped.tuning.draw);
});

test('Bristling hurts an attacker, for one turn', () => {
  const game = arena(['deadline']);
  arrange(game, ({ enemies }) => Object.assign(enemies[0], { statuses: [{ id: 'bristling', stacks: 4 }] }));
  const hurt = () => ofType(game.play('test-tap'), 'damaged').filter(({ target }) => target === PLAYER);
  expect(hurt()).toMatchObject([{ amount: 4 }]);
  endTurnShowing(game);
  expect(hurt()).toEqual([]);
});

test('Aloft: the moth takes half damage until it has been hit often enough', () => {
  const game = arena(['shroud-moth']);
  arrange(game, ({ enemies }) => Object.assign(enemies[0], { statuses: [{ id: 'aloft', stacks: 2 }] }));
  expect([tap(game), tap(game), tap(game)]).toEqual([5, 5, 10]);
});

test('the Tomb Effigy sleeps for two turns, unless it is hurt enough', () => {
  const [left, woken] = [arena(['effigy']), arena(['effigy'])];
  for (const _ of [1, 2]) tap(woken);
  for (const game of [left, woken]) endTurnShowing(game);
  expect([front(left).intent.type, front(woken).intent.type]).toEqual(['WAIT', 'ATTACK']);
  endTurnShowing(left);
  expect(front(left).intent.type).toBe('ATTACK');
});

test('Moneyed: the Poor Box gives up what it took, and more', () => {
  const game = arena(['poor-box', 'writ', 'deadline']);
  const { gold } = game.state;
  waitFor(game, 'Tithe');
  endTurnShowing(game);
  expect(game.state.gold).toBeLessThan(gold);
  game.play('test-slay');
  expect(game.state.gold).toBe(gold + given('poor-box', 'moneyed'));
});

test('Crumbling: each hit takes Strength from the Bone Pile, down to none', () => {
  const game = arena(['bone-pile']);
  const strength = given('bone-pile', 'strength');
  arrange(game, ({ enemies }) => Object.assign(enemies[0], { hp: 999, maxHp: 999 }));
  tap(game);
  expect(stacks(front(game), 'strength')).toBe(strength - 1);
  for (let hit = 0; hit < strength; hit++) tap(game);
  expect(stacks(front(game), 'strength')).toBe(0);
});

test.each([
  ['Burdened', 'pallbearer', 'pallbearer'],
  ['Volatile', 'firedamp', 'deadline'],
])('%s: the death of a %s hurts the %s beside it', (name, dying, other) => {
  const game = arena([dying, other]);
  game.play('test-slay');
  expect(front(game).maxHp - front(game).hp).toBe(given(dying, name.toLowerCase()));
});

test('Devout: the Chorister gains Strength from every second skill', () => {
  const game = arena(['deadline', 'chorister']);
  const strengths = [1, 2, 3].map(() => tap(game) && stacks(game.battle.enemies[1], 'strength'));
  expect(strengths).toEqual([0, 1, 1].map((times) => times * given('chorister', 'devout')));
});

test('Gorging: a debuff costs the Sin Eater HP and gives it Strength', () => {
  const game = arena(['sin-eater']);
  game.play('test-hex');
  expect(front(game).maxHp - front(game).hp).toBe(effectOf('gorging').value);
  expect(stacks(front(game), 'strength')).toBe(given('sin-eater', 'gorging'));
});

test('the Anchorite reaches further as her wall comes down', () => {
  const game = arena(['anchorite']);
  waitFor(game, 'Reach Out');
  const { value } = front(game).intent;
  arrange(game, ({ enemies }) => Object.assign(enemies[0], { armour: 0 }));
  expect(front(game).intent.value).toBeGreaterThan(value);
});

test('Runny: the Seep leaves two Drips to fight on', () => {
  const game = arena(['seep']);
  game.play('test-slay');
  expect(game.battle.enemies.map(({ id }) => id)).toEqual(['drip', 'drip']);
});

test('Foul Air: killing the canary poisons you', () => {
  const game = arena(['pit-canary', 'deadline']);
  game.play('test-slay');
  expect(stacks(game.battle, 'poison')).toBe(given('pit-canary', 'foul-air'));
});

test('Shy: the snail gains Block after the first hit of a turn only', () => {
  const game = arena(['flint-snail']);
  for (const _ of [1, 2]) tap(game);
  expect(front(game).block).toBe(given('flint-snail', 'shy'));
});

test('Shrill: the Mandrake weakens every hit after the third', () => {
  const game = arena(['mandrake']);
  expect([tap(game), tap(game), tap(game), tap(game)]).toEqual([10, 10, 10, 7]);
});

test('Tied Up: attacks cost more for a turn', () => {
  const game = arena(['tapeworm']);
  const costs = () => ['test-jab', 'test-tap'].map((id) => game.battle.hand.find((card) => card.id === id).cost);
  endTurnShowing(game);
  expect(costs()).toEqual([1, 0]);
  endTurnShowing(game);
  expect(costs()).toEqual([0, 0]);
});

test('the Turnstile charges for attacks on one turn, and for skills on the next', () => {
  const game = arena(['turnstile']);
  const charged = () => {
    endTurnShowing(game);
    return ['test-jab', 'test-tap'].filter((card) => ofType(game.play(card), 'hpLost').length > 0);
  };
  expect([charged(), charged()]).toEqual([['test-jab'], ['test-tap']]);
});

test('All Front: the Paper Tiger loses HP when it is wrong-footed', () => {
  const game = arena(['paper-tiger']);
  wrongFoot(game, 'paper-tiger');
  expect(front(game).maxHp - front(game).hp).toBe(given('paper-tiger', 'all-front'));
});

test("Blamed: the Scapegoat's death absolves the others and makes them stronger", () => {
  const game = arena(['scapegoat', 'deadline']);
  game.play('test-hex', 1);
  game.play('test-slay');
  expect(front(game).statuses).toMatchObject([{ id: 'strength', stacks: given('scapegoat', 'blamed') }]);
});

test('Stonewall halves damage until the Stonewaller is wrong-footed, and No Comment rebuilds it', () => {
  const game = arena(['stonewaller']);
  expect(tap(game)).toBe(5);
  wrongFoot(game, 'stonewaller');
  expect(tap(game)).toBe(15);
  waitFor(game, 'No Comment');
  endTurnShowing(game);
  expect(tap(game)).toBe(5);
});

test('a Snare from the Ratcatcher hurts when it is drawn, and then is gone', () => {
  const game = arena(['ratcatcher']);
  const events = endTurnShowing(game);
  expect(ofType(events, 'hpLost')).toMatchObject(Array(2).fill({ target: PLAYER, origin: { id: 'snare' } }));
  expect(ofType(endTurnShowing(game), 'cardExhausted')).toMatchObject(Array(2).fill({ card: { id: 'snare' } }));
});

test.each([
  ['cave-angler', 'false-light', 'digging'],
  ['tea-trolley', 'stewed-tea', 'mending'],
])('the %s hands over a %s, and is watching for %s', (enemy, card, tell) => {
  const game = arena([enemy]);
  endTurnShowing(game);
  arrange(game, (battle) =>
    battle.draw.push(...battle.hand.filter(({ id }) => id !== card).map((it) => ({ ...it, uid: it.uid + 500 }))),
  );
  game.play(card);
  expect(ofType(game.endTurn(), 'tellNoticed')).toMatchObject([{ tell }]);
});

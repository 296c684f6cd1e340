import { describe, expect, it } from 'vitest';
import { needsTarget } from '../../engine/battle/fighters.ts';
import { DECK_STYLES, RARITIES } from '../../engine/content/schemas/primitives.ts';
import { reduce } from '../../engine/index.ts';
import { shipped } from '../support/game.ts';
import { Arena, arena, SCENES } from './cards-arena.ts';
import { directLedger, expectedLedger, holds, ledgerOf } from './cards-oracle.ts';

const collectable = [...shipped.cards.values()].filter(({ rarity }) => rarity);
const versions = [...shipped.cards.values()].flatMap((card) => [
  [card.name, card, false],
  ...(card.upgrade ? [[`${card.name}+`, shipped.upgradedCards.get(card.id), true]] : []),
]);
const playable = versions.filter(([, card]) => !card.unplayable);
const has = (card, type) => card.effects.some((effect) => effect.type === type);

describe.each(Object.entries(SCENES))('in %s', (_, setScene) => {
  it.each(playable)('%s does what it says, costs what it says and goes to the right pile', (_, card, upgraded) => {
    const game = setScene();
    const { uid } = game.deal(card.id, upgraded);
    const paid = { ...game.board, energy: game.board.energy - card.cost };
    const expected = expectedLedger(card.effects, paid, { place: 1 });
    const target = needsTarget(card.effects) ? paid.enemies[1].uid : undefined;

    const events = [...game.act({ type: 'playCard', card: uid, target }), ...game.choose()];

    const resolved = events.findIndex(({ type }) => type === 'cardResolved');
    expect(directLedger(events.slice(0, resolved))).toEqual(expected);
    expect(events.find(({ type }) => type === 'cardPlayed').energy).toBe(paid.energy);
    const pile = card.exhaust ? 'exhausted' : card.type === 'POWER' ? 'powers' : 'discard';
    expect(game.board[pile].map((held) => held.uid)).toContain(uid);
  });
});

it('meets every condition on a card in one of those battles, and misses it in the other', () => {
  const scenes = Object.values(SCENES)
    .map((setScene) => setScene().board)
    .map((board) => ({ board, target: board.enemies[1] }));
  const isOneSided = (effect) => effect.if && new Set(scenes.map((scene) => holds(scene, effect.if))).size === 1;
  expect(playable.filter(([, { effects }]) => effects.some(isOneSided)).map(([name]) => name)).toEqual([]);
});

describe('left in the hand', () => {
  const special = versions.filter(([, card]) => card.retain || card.fleeting || card.whileHeld || card.unplayable);

  it.each(special)('%s ends the turn as its keywords say', (_, card, upgraded) => {
    const game = new Arena();
    const { uid } = game.deal(card.id, upgraded);
    const expected = expectedLedger(card.whileHeld ?? [], game.board);
    if (card.unplayable)
      expect(reduce(arena, game.state, { type: 'playCard', card: uid }).rejection.code).toBe('unplayable');

    const events = game.endTurn();

    const turnOver = events.findIndex(({ to }) => to === 'ENEMY_TURN');
    expect(ledgerOf(events.slice(0, turnOver))).toEqual(expected);
    const pile = card.fleeting ? 'exhausted' : card.retain ? 'hand' : 'discard';
    expect(game.board[pile].map((held) => held.uid)).toContain(uid);
  });
});

describe('droids', () => {
  const kinds = [...shipped.droids.values()].map((droid) => [droid.name, droid]);
  const taskOf = (droid, wanted) => droid.tasks.find(({ type }) => type === wanted);

  it.each(kinds)('%s walks in, fires high, ducks and fires low at the foe that it aims for', (_, droid) => {
    const game = new Arena({ foes: ['post', 'post', 'post'] });
    game.addDroid(droid.id, 'WALK', droid.hp);
    const place = droid.aim === 'farthest' ? Math.min(droid.maxRange, 3) - 1 : 0;
    const { high, low } = taskOf(droid, 'combat');
    const shots = [[], high, [], low].map((effects) => expectedLedger(effects, game.board, { place }));
    expect(shots.map(() => ledgerOf(game.playNew('wait')))).toEqual(shots);
  });

  it.each(kinds.filter(([, droid]) => droid.tasks.length > 1))(
    '%s puts its other task first when needed',
    (_, droid) => {
      const game = new Arena({ foes: ['brute'] });
      game.addDroid(droid.id, 'IDLE', 1);
      const { effects } = taskOf(droid, 'repair') ?? taskOf(droid, 'support');
      const expected = ['step', ...expectedLedger(effects, game.board)];
      expect(ledgerOf(game.playNew('wait'))).toEqual(expected);
    },
  );

  it.each(kinds)('%s hits harder high than low, and has a card', (_, droid) => {
    const damage = (effects) => effects.find(({ type }) => type === 'DAMAGE')?.value ?? 0;
    const { high, low } = taskOf(droid, 'combat');
    expect(damage(high)).toBeGreaterThan(damage(low));
    expect(playable.some(([, { effects }]) => effects.some((effect) => effect.droid === droid.id))).toBe(true);
  });
});

describe('the collection', () => {
  it.each(DECK_STYLES)('gives %s every rarity, and its own damage, defence and powers', (style) => {
    const cards = collectable.filter((card) => card.style === style);
    expect(cards.length).toBeGreaterThanOrEqual(20);
    expect(new Set(cards.map(({ rarity }) => rarity))).toEqual(new Set(RARITIES));
    const commons = cards.filter(({ rarity }) => rarity === 'common');
    expect(commons.some((card) => has(card, 'DAMAGE'))).toBe(true);
    expect(commons.some((card) => has(card, 'BLOCK'))).toBe(true);
    expect(cards.some((card) => card.type === 'POWER' && has(card, 'STATUS'))).toBe(true);
  });

  it('has no two cards that differ only in their numbers', () => {
    const shapeOf = ({ type, effects, exhaust, retain }) =>
      JSON.stringify([type, effects, exhaust, retain], (_, value) => (typeof value === 'number' ? 0 : value));
    const shapes = collectable.map(shapeOf);
    expect(collectable.filter((_, index) => shapes.indexOf(shapes[index]) !== index).map(({ id }) => id)).toEqual([]);
  });

  it('plays no card twice that heals, or that pays for itself in energy or cards', () => {
    const heals = (card) => has(card, 'HEAL') || card.effects.some(({ status }) => status === 'regrowth');
    const refunds = (card) => card.effects.some(({ type, value }) => type === 'ENERGY' && (value.times ?? value) > 0);
    const replacesItself = (card) =>
      has(card, 'DRAW') || card.effects.some(({ verb }) => ['recall', 'copy'].includes(verb));
    const farmable = playable
      .filter(([, card]) => !card.exhaust && card.type !== 'POWER')
      .filter(([, card]) => heals(card) || refunds(card) || (card.cost === 0 && replacesItself(card)));
    expect(farmable.map(([name]) => name)).toEqual([]);
  });
});

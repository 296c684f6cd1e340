import { describe, expect, it } from 'vitest';
import { Dice, deriveStream, resolveRules } from '../../../engine/index.ts';
import { rollCards } from '../../../engine/run/loot.ts';
import { enterNext, legal, refusal, relic, runThrough, TUNING, testContent, times } from '../kit.ts';

function win(floor, extra, state, seed) {
  const game = runThrough([floor === 'FINAL' ? 'SHOP' : floor], extra, state, seed);
  if (floor === 'FINAL') enterNext(game).act({ type: 'leave' });
  enterNext(game).play('smite');
  return game;
}

describe('rewards', () => {
  it.each([
    ['COMBAT', 10, 20, 0],
    ['ELITE', 25, 35, 1],
    ['FINAL', 95, 105, 0],
  ])('%s pays %i to %i gold, %i relics and a pick of three cards', (floor, low, high, relics) => {
    for (let seed = 0; seed < 10; seed++) {
      const { state, view } = win(floor, {}, { gold: 0 }, String(seed));
      expect(state.gold).toBeGreaterThanOrEqual(low);
      expect(state.gold).toBeLessThanOrEqual(high);
      expect([state.relics.length, new Set(view.reward.cards).size]).toEqual([relics, 3]);
    }
  });

  it('offer cards at 60, 37 and 3 in a hundred, and never one without a rarity', () => {
    const dice = new Dice(deriveStream('test', 'cards'));
    const content = testContent();
    const run = { rules: resolveRules(content, { seed: '' }), relics: [] };
    const rolled = times(4000).map(() => rollCards({ content, run }, dice, 1)[0].rarity);
    const percent = (rarity) => rolled.filter((it) => it === rarity).length / 40;
    for (const [rarity, expected] of Object.entries(TUNING.rarityWeights))
      expect(Math.abs(percent(rarity) - expected)).toBeLessThan(2);
    expect(rolled).not.toContain(undefined);
  });

  it('give the one card that is taken, or none', () => {
    const [taker, skipper] = [win('COMBAT'), win('COMBAT')];
    const wanted = taker.view.reward.cards[1];
    expect(refusal(taker, { type: 'takeCard', index: 3 }).code).toBe('bad-choice');
    taker.act({ type: 'takeCard', index: 1 });
    skipper.act({ type: 'leave' });
    expect(taker.state.deck).toEqual([...skipper.state.deck, { uid: 4, id: wanted, upgraded: false }]);
    expect(taker.view.screen).toBe('map');
  });

  it('from a boss heal in full, and offer rare cards and one of three relics', () => {
    const game = win('FINAL', {}, { hp: 5 });
    const { cards, relics, gains } = game.view.reward;
    expect(gains).toContainEqual({ type: 'hpChanged', amount: 65, hp: 70 });
    expect(cards.map((id) => game.content.cards.get(id).rarity)).toEqual(times(3, 'rare'));
    expect(relics.map((id) => game.content.relics.get(id).rarity)).toEqual(times(3, 'boss'));
    game.act({ type: 'takeRelic', index: 2 });
    expect([game.state.relics, game.view.reward.relics]).toEqual([[relics[2]], []]);
  });

  it('hold a potion back until the belt has room', () => {
    const game = win('COMBAT', { tuning: [{ ...TUNING, potionChance: 1 }] }, { potions: times(3, 'rare-0') });
    const { potion } = game.view.reward;
    expect(refusal(game, { type: 'takePotion' }).code).toBe('no-room');
    game.act({ type: 'discardPotion', slot: 0 });
    game.act({ type: 'takePotion' });
    expect(game.state.potions).toEqual(['rare-0', 'rare-0', potion]);
  });

  it('answer to relics', () => {
    const relics = [relic('lens', { modifiers: { cardChoices: 1, goldFound: 2 } })];
    const game = win('COMBAT', { relics }, { relics: ['lens'], gold: 0 });
    expect([game.view.reward.cards.length, game.state.gold]).toEqual([
      4,
      2 * win('COMBAT', {}, { gold: 0 }).state.gold,
    ]);
  });
});

describe('a rest', () => {
  it.each([
    [10, 31],
    [60, 70],
  ])('heals 30%%: from %i to %i', (hp, expected) => {
    const game = enterNext(runThrough(['REST'], {}, { hp }));
    expect(game.view.rest.healing).toBe(expected - hp);
    game.act({ type: 'rest' });
    expect(game.state.hp).toBe(expected);
  });

  it('or upgrades a card that can be upgraded', () => {
    const game = enterNext(runThrough(['REST'], {}, { hp: 10 }));
    expect(legal(game)).toEqual([{ type: 'rest' }, { type: 'upgradeCard', card: 2 }]);
    game.act({ type: 'upgradeCard', card: 2 });
    expect([game.state.deck[1].upgraded, game.state.hp, game.view.screen]).toEqual([true, 10, 'map']);
  });
});

describe('a chest', () => {
  it('opens once, on gold and a relic', () => {
    const game = enterNext(runThrough(['TREASURE']));
    game.act({ type: 'openChest' });
    expect(game.view.treasure.gains.map(({ type }) => type)).toEqual(['goldChanged', 'relicGained']);
    expect(legal(game)).toEqual([{ type: 'leave' }]);
  });

  it('holds only gold once every relic is owned', () => {
    const game = enterNext(runThrough(['TREASURE'], {}, { relics: [...testContent().relics.keys()] }));
    expect(game.act({ type: 'openChest' }).map(({ type }) => type)).toEqual(['goldChanged']);
  });
});

describe('a relic that answers skipped cards', () => {
  const relics = [
    relic('plate', { between: [{ on: 'cardsSkipped', changes: [{ type: 'MAX_HP', value: 2 }] }] }),
    relic('sack', { modifiers: { takesEveryCard: true } }),
  ];
  const rewarded = () => win('COMBAT', { relics }, { relics: ['plate', 'sack'] });

  it('is named beside what it gave', () => {
    expect(rewarded().act({ type: 'leave' })).toContainEqual({
      type: 'relicActed',
      id: 'plate',
      gains: [{ type: 'maxHpChanged', amount: 2, maxHp: 72 }],
    });
  });

  it('gives nothing once any card has been taken', () => {
    const game = rewarded();
    game.act({ type: 'takeCard', index: 0 });
    game.act({ type: 'leave' });
    expect(game.state.maxHp).toBe(70);
  });
});

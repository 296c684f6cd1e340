// What relics can change besides a battle's numbers, and the changes that events make to a deck.
import { describe, expect, it } from 'vitest';
import { marksToKnown, oddsText, relicText } from '../../../engine/index.ts';
import { changeMarks } from '../../../engine/run/file.ts';
import { shipped } from '../../support/game.ts';
import {
  battle,
  card,
  choice,
  damage,
  enemy,
  enterNext,
  event,
  foe,
  refusal,
  relic,
  runThrough,
  TUNING,
  times,
} from '../kit.ts';

const { file, openings } = shipped.tuning;
const tuning = [{ ...TUNING, file: { ...file, knownAt: 3, mostKnown: 2, prepared: ['elite'] }, openings }];
const KNOWN = { marks: { flurry: 5, burst: 4 }, known: ['flurry', 'burst'] };
const FIRST = { type: 'choose', index: 0 };

const holding = (rules, floors, state = {}, extra = {}) =>
  runThrough(floors, { tuning, relics: [relic('it', rules)], ...extra }, { relics: ['it'], ...state });

function won(game) {
  enterNext(game).play('smite');
  return game;
}

describe('between battles', () => {
  const VISITS = {
    rested: ['REST', (game) => enterNext(game).act({ type: 'rest' })],
    smithed: ['REST', (game) => enterNext(game).act({ type: 'upgradeCard', card: 2 })],
    laidLow: ['REST', (game) => enterNext(game).act({ type: 'lieLow', tell: 'flurry' })],
    shopEntered: ['SHOP', enterNext],
    eliteBeaten: ['ELITE', (game) => won(game).act({ type: 'takeCard', index: 0 })],
    cardsSkipped: ['COMBAT', (game) => won(game).act({ type: 'leave' })],
  };

  it.each(Object.keys(VISITS))('a relic that answers %s answers nothing else', (on) => {
    const answered = Object.entries(VISITS).filter(([, [room, visit]]) => {
      const game = holding({ between: [{ on, changes: [{ type: 'MAX_HP', value: 2 }] }] }, [room], { file: KNOWN });
      visit(game);
      return game.state.maxHp === 72;
    });
    expect(answered.map(([occasion]) => occasion)).toEqual([on]);
  });

  it('a pick that it asks for is made before the map', () => {
    const rules = { between: [{ on: 'rested', changes: times(2, { type: 'REMOVE' }) }] };
    const game = enterNext(holding(rules, ['REST']));
    game.act({ type: 'rest' });
    expect(game.view.screen).toBe('pick');
    expect(relicText(game.content, game.content.relics.get('it'))).toBe('When you rest to heal: remove a card x2.');
  });
});

describe('a modifier', () => {
  it('upgradesCommons upgrades a common as it joins the deck, and no other card', () => {
    const cards = ['common', 'rare'].map((id) => card(id, 'SKILL', [], { rarity: id, upgrade: { cost: 1 } }));
    const gifts = ['common', 'rare', 'common-0'].map((id) => ({ type: 'CARD', card: id }));
    const extra = { cards, events: [event('gifts', [choice(gifts)])] };
    const game = holding({ modifiers: { upgradesCommons: true } }, [{ roomType: 'EVENT', event: 'gifts' }], {}, extra);
    enterNext(game).act(FIRST);
    expect(game.state.deck.slice(3).map(({ upgraded }) => upgraded)).toEqual([true, false, false]);
  });

  it('takesEveryCard leaves the other cards on offer', () => {
    const game = won(holding({ modifiers: { takesEveryCard: true } }, ['COMBAT']));
    const [first, second, third] = game.view.reward.cards;
    for (const index of [1, 0, 0]) game.act({ type: 'takeCard', index });
    expect([game.view.screen, ...game.state.deck.slice(3).map(({ id }) => id)]).toEqual(['map', second, first, third]);
  });

  it('rareCards multiplies the odds of a rare card', () => {
    const raresIn = (rareCards) =>
      times(20)
        .flatMap(
          (_, seed) => won(holding({ modifiers: { rareCards } }, ['COMBAT'], { seed: `${seed}` })).view.reward.cards,
        )
        .filter((id) => id.startsWith('rare')).length;
    expect(raresIn(0)).toBe(0);
    expect(raresIn(10)).toBeGreaterThan(raresIn(1));
  });

  it('knownHabits makes room for a third habit', () => {
    const { content, state } = holding({ modifiers: { knownHabits: 1 } }, ['REST'], { file: KNOWN });
    const draft = { content, run: { ...state }, events: [] };
    expect(marksToKnown(draft, 'hexer')).toBe(3);
    changeMarks(draft, 'hexer', 3);
    expect(draft.run.file.known).toEqual(['flurry', 'burst', 'hexer']);
  });

  it('unprepared keeps an elite from preparing', () => {
    const preparedUnder = (modifiers) => foe(enterNext(holding({ modifiers }, ['ELITE'], { file: KNOWN }))).prepared;
    expect([preparedUnder({}), preparedUnder({ unprepared: true })]).toEqual([KNOWN.known, []]);
  });

  const fighting = (modifiers, deck, enemies) =>
    battle(deck, ['it'], { tuning, relics: [relic('it', { modifiers })], enemies }, { relics: ['it'] });

  it('openingDamage multiplies what a damage opening asks, rounding up', () => {
    const reactions = [{ tell: 'hesitant', note: 'waits', multiplier: 2, opening: { type: 'damage', value: 15 } }];
    const game = fighting({ openingDamage: 0.5 }, ['wait'], [enemy('it', [damage(1)], { reactions })]);
    game.endTurn();
    expect(game.state.encounter.enemies[0].opening).toMatchObject({ type: 'damage', value: 8 });
  });

  it("pierces sends the player's cards through defences, and not the enemy's blows", () => {
    const game = fighting({ pierces: true }, ['strike', 'guard'], [enemy('it', [damage(5)], { armour: 9 })]);
    game.play('strike');
    game.play('guard');
    game.endTurn();
    expect([foe(game).hp, foe(game).armour, game.state.encounter.player.hp]).toEqual([94, 9, 70]);
  });

  it('doublesPotions runs a potion twice', () => {
    const game = fighting({ doublesPotions: true }, ['wait'], [enemy('it', [])]);
    game.state = { ...game.state, potions: ['rare-0'] };
    game.act({ type: 'usePotion', slot: 0 });
    expect(game.battle.block).toBe(10);
  });
});

describe('an event', () => {
  function facing(first, state = {}) {
    const text = 'Your {favourite}.';
    const characters = [{ id: 'cook', name: 'The Cook', blurb: '', styles: ['blades'] }];
    const cards = [card('chop', 'ATTACK', [], { character: 'cook', rarity: 'rare', upgrade: { cost: 1 } })];
    const extra = { characters, cards, events: [event('it', [first, choice([])], { text })] };
    const game = runThrough([{ roomType: 'EVENT', event: 'it' }], extra, { plays: { guard: 5, strike: 2 }, ...state });
    const { rules } = game.state;
    game.state.rules = { ...rules, pools: { ...rules.pools, cards: [...rules.pools.cards, 'chop'] } };
    return enterNext(game);
  }
  const deckOf = ({ state }) => state.deck.map(({ id, upgraded }) => (upgraded ? `${id}+` : id)).join(' ');

  it.each([
    [{ type: 'REMOVE', favourite: true }, 'remove your most played card', 'smite strike'],
    [{ type: 'DUPLICATE', cardType: 'SKILL' }, 'duplicate a random skill', 'smite strike guard guard'],
    [{ type: 'UPGRADE', cardType: 'ATTACK' }, 'upgrade a random attack', 'smite strike+ guard'],
    [{ type: 'CARD', cardType: 'ATTACK', upgraded: true }, 'an upgraded attack', 'smite strike guard chop+'],
    [{ type: 'CARD', style: 'blades' }, 'a blades card', 'smite strike guard chop'],
  ])('can make the change %j', (change, text, deck) => {
    const game = facing(choice([change]));
    expect(oddsText(game.content, game.content.events.get('it').choices[0])).toEqual([text]);
    game.act(FIRST);
    expect([game.view.screen, deckOf(game)]).toEqual(['chance', deck]);
  });

  it('can give a relic of one rarity', () => {
    const game = facing(choice([{ type: 'RELIC', rarity: 'boss' }]));
    game.act(FIRST);
    expect(game.state.relics.map((id) => game.content.relics.get(id).rarity)).toEqual(['boss']);
  });

  it('can name the most played card', () => expect(facing(choice([])).view.chance.text).toBe('Your guard.'));

  it.each([
    [{ requires: { character: 'cook' } }, { character: 'cook' }, 'Only for the Cook.'],
    [{ requires: { hpPercentAtMost: 50 } }, { hp: 35 }, 'Needs 50% HP or less.'],
    [{ cost: { gold: 1 } }, { plays: { strike: 1 } }, 'You have no such card to upgrade.'],
  ])('can close a choice with %j', (terms, opening, reason) => {
    const offer = choice([terms.cost ? { type: 'UPGRADE', favourite: true } : { type: 'GOLD', value: 1 }], terms);
    expect(refusal(facing(offer), FIRST).message).toBe(reason);
    expect(refusal(facing(offer, opening), FIRST)).toBeUndefined();
  });
});

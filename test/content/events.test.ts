import { isDeepStrictEqual } from 'node:util';
import { describe, expect, it } from 'vitest';
import { ART_LIMITS, legalActions } from '../../engine/index.ts';
import { Game, shipped } from '../support/game.ts';

const events = [...shipped.events.values()].filter(({ id }) => id !== shipped.tuning.parley.event);
const outcomes = events.flatMap(({ choices }) => choices.flatMap((choice) => choice.outcomes));
const curses = [...new Set(outcomes.flatMap(({ changes }) => changes.map(({ card }) => card)))].filter(
  (id) => shipped.cards.get(id)?.type === 'CURSE',
);

/** Stands at the event, hurt, rich, and with a deck that meets any requirement. */
function arriveAt(event, seed) {
  const game = new Game({ seed, deck: [...shipped.cards.keys()], hp: 200 });
  const activeNode = legalActions(shipped, game.state)[0].node;
  const file = { marks: { flurry: 4, hexer: 1 }, known: ['flurry'] };
  game.state = {
    ...game.state,
    file,
    hp: 100,
    gold: 500,
    activeNode,
    encounter: { kind: 'chance', event, result: null },
  };
  return game;
}

const sumOf = (changes, wanted) => changes.reduce((sum, { type, value }) => sum + (type === wanted ? value : 0), 0);
const countOf = (changes, ...wanted) => changes.filter(({ type }) => wanted.includes(type)).length;

function expectOutcome(game, before, { cost = {} }, { changes, fight }) {
  while (game.view.screen === 'pick') game.act(legalActions(shipped, game.state)[0]);
  const after = game.state;
  expect(after.relics).toHaveLength(countOf(changes, 'RELIC'));
  // A relic may bring changes of its own.
  if (after.relics.every((id) => shipped.relics.get(id).onPickup.length === 0)) {
    expect(after.gold).toBe(before.gold - (cost.gold ?? 0) + sumOf(changes, 'GOLD'));
    expect(after.maxHp).toBe(before.maxHp - (cost.maxHp ?? 0) + sumOf(changes, 'MAX_HP'));
    expect(after.hp).toBe(before.hp - (cost.hp ?? 0) + sumOf(changes, 'HP') + Math.max(0, sumOf(changes, 'MAX_HP')));
    expect(after.potions).toHaveLength(countOf(changes, 'POTION'));
    expect(after.deck.length - before.deck.length).toBe(
      countOf(changes, 'CARD', 'DUPLICATE') - countOf(changes, 'REMOVE'),
    );
    expect(after.deck.filter(({ upgraded }) => upgraded)).toHaveLength(countOf(changes, 'UPGRADE'));
  }
  expect(isDeepStrictEqual(after.file, before.file)).toBe(countOf(changes, 'MARK') === 0);
  game.act({ type: 'leave' });
  expect(game.battle?.encounter ?? game.view.screen).toBe(fight ?? 'map');
}

describe('chance events', () => {
  it.each(events)('$name does what each of its choices says', ({ id, choices }) => {
    choices.forEach((choice, index) => {
      const unseen = new Set(choice.outcomes);
      for (let seed = 0; seed < 60 && unseen.size > 0; seed++) {
        const game = arriveAt(id, String(seed));
        const before = game.state;
        game.act({ type: 'choose', index });
        const outcome = choice.outcomes.find(({ text }) => text === game.view.chance.result.text);
        if (unseen.delete(outcome)) expectOutcome(game, before, choice, outcome);
      }
      expect([...unseen]).toEqual([]);
    });
  });

  it.each(shipped.modes.get('standard').dungeons)('%s has events of its own', (dungeon) => {
    expect(events.filter(({ dungeons }) => dungeons?.includes(dungeon)).length).toBeGreaterThanOrEqual(5);
  });

  it('include some that answer to the deck, and some to the purse', () => {
    const requirements = events.flatMap((event) => [event, ...event.choices]).flatMap(({ requires }) => requires ?? []);
    expect(events.length).toBeGreaterThanOrEqual(24);
    expect(requirements.filter(({ cards }) => cards).length).toBeGreaterThanOrEqual(3);
    expect(requirements.filter(({ gold, goldAtMost }) => gold ?? goldAtMost).length).toBeGreaterThanOrEqual(2);
  });

  it.each(events)('$name has plain art and a text that fit the screen', ({ art, text }) => {
    const { columns, rows } = ART_LIMITS.event.art;
    expect(art.join('\n')).toMatch(new RegExp(`^[ -~]{1,${columns}}(\n[ -~]{0,${columns}}){2,${rows - 1}}$`));
    expect(text.length).toBeLessThanOrEqual(280);
  });

  it('hand out at least four curses, none of which is ever a reward', () => {
    expect(curses.length).toBeGreaterThanOrEqual(4);
    expect(curses.filter((id) => shipped.cards.get(id).rarity)).toEqual([]);
  });
});

// How much there is to find, and that all of it is of use to whoever is offered it.
import { describe, expect, it } from 'vitest';
import { RARITIES } from '../../engine/content/schemas/primitives.ts';
import { recordsIn } from '../../engine/content/walk.ts';
import { Game, shipped } from '../support/game.ts';
import { changesARule } from './relics-rules.ts';

const relics = [...shipped.relics.values()];
const isGeneral = ({ rarity, style, character }) => rarity && !style && !character;
const neutral = [...shipped.cards.values()].filter(isGeneral);

it('there are at least 32 neutral cards, 26 potions and 120 relics', () => {
  expect(neutral.length).toBeGreaterThanOrEqual(32);
  expect(shipped.potions.size).toBeGreaterThanOrEqual(26);
  expect(relics.length).toBeGreaterThanOrEqual(120);
});

describe('relics that change a rule', () => {
  it('are at least 30, and a quarter of all', () => {
    const count = relics.filter((relic) => changesARule(relic)).length;
    expect(count).toBeGreaterThanOrEqual(Math.max(30, relics.length / 4));
  });

  it.each([
    ['keystone', true],
    ['ration-book', true],
    ['trophy-hook', true],
    ['glass-heart', false],
    ['metronome', false],
    ['bedside-book', false],
  ])('count %s: %s', (id, counts) => expect(changesARule(shipped.relics.get(id))).toBe(counts));
});

it.each([...shipped.characters.keys()])(
  '%s is offered ten relics or more of each rarity, bosses included',
  (character) => {
    const pool = new Game({ character }).state.rules.pools.relics.map((id) => shipped.relics.get(id));
    for (const wanted of [...RARITIES, 'boss'])
      expect(pool.filter(({ rarity }) => rarity === wanted).length, wanted).toBeGreaterThanOrEqual(10);
  },
);

it('nothing that every character is offered depends on blades or droids', () => {
  const needsAStyle = ({ wielded, ...entry }) =>
    [...recordsIn(entry)].some(([{ on, per, of, tag, modifiers = {} }]) =>
      [on, per, of, tag, ...Object.keys(modifiers)].some((word) => /^(blade|droid|knife)/.test(word)),
    );
  expect([...neutral, ...relics.filter(isGeneral)].filter(needsAStyle).map(({ id }) => id)).toEqual([]);
});

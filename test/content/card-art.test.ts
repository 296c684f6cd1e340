import { describe, expect, it } from 'vitest';
import { shipped } from '../support/game.ts';

const cards = [...shipped.cards.values()];
const relics = [...shipped.relics.values()];
const potions = [...shipped.potions.values()];

const drawnCells = (rows = []) => rows.map((row) => row.trimEnd().replace(/\S/g, '#'));
const idsOf = (entries) => entries.map(({ id }) => id);

describe.each([
  ['card', cards],
  ['relic', relics],
  ['potion', potions],
])('every %s', (_, entries) => {
  it('has a picture in plain ASCII', () => {
    const isDrawn = ({ art = [] }) => /^[ -~]+$/.test(art.join('').trim());
    expect(idsOf(entries.filter((entry) => !isDrawn(entry)))).toEqual([]);
  });

  it('has paint on exactly its drawn cells', () => {
    for (const { id, art, paint } of entries) expect(drawnCells(paint), id).toEqual(drawnCells(art));
  });
});

it('gives no two cards, relics or potions the same picture, even without colour', () => {
  const entries = [...cards, ...relics, ...potions];
  const shapes = entries.map(({ art = [] }) => art.map((row) => row.trim()).join('\n'));
  const isShared = (shape) => shapes.indexOf(shape) !== shapes.lastIndexOf(shape);
  expect(idsOf(entries.filter((_, index) => isShared(shapes[index])))).toEqual([]);
});

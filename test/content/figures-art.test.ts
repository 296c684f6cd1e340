import { describe, expect, it } from 'vitest';
import { ART_LIMITS } from '../../engine/index.ts';
import { shipped } from '../support/game.ts';

const SMALL = { art: 'art', paint: 'paint' };
const LARGE = { art: 'largeArt', paint: 'largePaint' };
const FIGHTING = ['breathe', 'strike', 'flinch', 'fall'];
const POSES_BY_TIER = { boss: FIGHTING, elite: ['breathe'] };

const all = (kind) => [...shipped[kind].values()];
const widthOf = (rows) => Math.max(...rows.map((row) => row.length));
const cellsOf = (rows) => rows.flatMap((row, y) => [...row].map((glyph, x) => ({ glyph, x, y })));
const at = (rows, { x, y }) => rows[y]?.[x] ?? ' ';

const figure = (kind, entry, poses = [], sizes = [SMALL, LARGE]) => ({
  name: `${kind} ${entry.id}`,
  entry,
  poses,
  sizes,
  glyphs: kind === 'droid' ? /^[ -~─│┌┐└┘├┤┬┴┼═║╔╗╚╝]*$/ : /^[ -~]*$/,
});

const FIGURES = [
  ...all('characters').map((hero) => figure('character', hero, FIGHTING)),
  ...all('enemies').map((enemy) => figure('enemy', enemy, POSES_BY_TIER[enemy.tier])),
  ...all('droids').map((droid) => figure('droid', droid, ['strike', 'duck', 'fall'], [SMALL])),
  // A parley shows the enemy who speaks, and a fork shows the dungeons.
  ...all('events').flatMap((event) => (['parley', 'fork'].includes(event.id) ? [] : figure('event', event))),
  ...all('scenes').flatMap((scene) => (scene.id === 'logo' ? [] : figure('scene', scene))),
];

function expectPainted(art, paint, glyphs, label) {
  expect(art, `${label} is drawn`).toBeDefined();
  expect(paint, `${label} is painted`).toBeDefined();
  expect(art.join(''), label).toMatch(glyphs);

  const spilt = cellsOf(paint).filter((cell) => cell.glyph !== ' ' && at(art, cell) === ' ');
  expect(spilt, `${label}: paint on blank cells`).toEqual([]);

  // A drawn cell with no paint keeps the entry's colour, which counts as one material.
  const drawn = cellsOf(art).filter(({ glyph }) => glyph !== ' ');
  const materials = new Set(drawn.map((cell) => at(paint, cell)));
  expect(materials.size, `${label}: materials`).toBeGreaterThanOrEqual(2);
  expect(materials.size, `${label}: materials`).toBeLessThanOrEqual(5);
}

describe('figures', () => {
  it.each(FIGURES)('$name is painted in every size and pose', ({ entry, poses, sizes, glyphs }) => {
    expect(Object.keys(entry.poses ?? {})).toEqual(expect.arrayContaining(poses));
    for (const { art, paint } of sizes) {
      expectPainted(entry[art], entry[paint], glyphs, art);
      for (const [name, pose] of Object.entries(entry.poses ?? {})) {
        expectPainted(pose[art], pose[paint], glyphs, `${name} ${art}`);
        expect(pose[art], `${name} ${art}`).not.toEqual(entry[art]);
      }
    }
  });

  it.each(FIGURES.filter(({ entry }) => entry.poses?.breathe))('$name hardly stirs to breathe', ({ entry, sizes }) => {
    for (const { art } of sizes) {
      const [still, breath] = [entry[art], entry.poses.breathe[art]];
      const padded = still.map((row) => row.padEnd(widthOf(breath)));
      expect(breath).toHaveLength(still.length);
      expect(cellsOf(padded).filter((cell) => cell.glyph !== at(breath, cell)).length).toBeLessThanOrEqual(6);
    }
  });

  it.each(all('enemies').filter(({ tier }) => tier === 'boss'))('$id fills the room kept for a boss', (boss) => {
    for (const { art } of [SMALL, LARGE]) {
      expect(boss[art]).toHaveLength(ART_LIMITS.boss[art].rows);
      expect(widthOf(boss[art])).toBeGreaterThanOrEqual(ART_LIMITS.boss[art].columns * 0.9);
    }
  });

  it.each(all('droids'))('$id ducks to two rows at most', ({ poses }) => {
    expect(poses.duck.art.length).toBeLessThanOrEqual(2);
  });

  it('gives each droid a shape of its own, whatever its eye', () => {
    const shapes = all('droids').map(({ art, eye }) => art.join('\n').replace(eye, 'o'));
    expect(new Set(shapes).size).toBe(shapes.length);
  });
});

import { describe, expect, test } from 'vitest';
import { adapt, nameOf, Surface } from '../../components/surface/index.ts';
import { GLYPH_SETS } from '../../components/theme/glyphs.ts';
import { paintFor } from '../../components/theme/palette.ts';
import { drawBadge } from '../../components/widgets/badge.ts';
import { bigTextSize, drawBigText } from '../../components/widgets/big-text.ts';
import { drawCard, narrowestFace } from '../../components/widgets/card-face.ts';
import { drawFigure } from '../../components/widgets/figure.ts';
import { drawHealthBar } from '../../components/widgets/health-bar.ts';
import { pips } from '../../components/widgets/pips.ts';
import { paintScenery } from '../../components/widgets/scenery/paint-scenery.ts';
import { sceneryOf } from '../../components/widgets/scenery/plain-scenery.ts';
import { cardText } from '../../engine/index.ts';
import { loadContent } from '../../src/content/load.ts';

const content = loadContent();
const PAINTED = { depth: 3, isPainted: true, glyphs: String };
const PLAIN_ASCII = { depth: 0, glyphs: GLYPH_SETS.ascii };

function drawn(width, height, draw, abilities = PLAIN_ASCII) {
  const surface = Surface.blank(width, height);
  draw(surface);
  adapt(surface, abilities);
  return surface;
}

test('a badge is a block of colour, or has brackets', () => {
  const draw = (surface) => drawBadge(surface, 0, 0, 'Attack 6', 'red');
  expect(drawn(12, 1, draw).lines()).toEqual(['[Attack 6]']);
  const painted = drawn(12, 1, draw, PAINTED);
  expect(painted.lines()).toEqual([' Attack 6']);
  expect([0, 9, 10].map((x) => nameOf(painted.cell(x, 0).bg))).toEqual(['deep-red', 'deep-red', 'night']);
});

test.each([
  [{ hp: 90, loss: 10 }, '###### 90/100 ##++..'],
  [{ hp: 100, loss: 1 }, '##### 100/100 #####+'],
  [{ hp: 1 }, '#..... 1/100 .......'],
  [{ hp: 100, notch: 20 }, '###|# 100/100 ######'],
])('a bar of %j reads with no colour', (bar, expected) => {
  const draw = (surface) => drawHealthBar(surface, 0, 0, { width: 20, maxHp: 100, ...bar });
  expect(drawn(20, 1, draw).lines()).toEqual([expected]);
});

test('pips never outgrow their total', () => {
  expect(pips(paintFor(0), { filled: 2, coming: 1, total: 5, colour: 'pink' })).toBe('●●+○○');
  expect(pips(paintFor(0), { filled: 2, coming: 9, total: 3, colour: 'pink' })).toBe('●●+');
});

test('large text fills the size that it gives', () => {
  const { width, height } = bigTextSize('-40');
  const surface = drawn(20, 5, (it) => drawBigText(it, 0, 0, '-40', {}), PAINTED);
  expect(surface.lines()).toEqual(['    █ █ █▀█', '▀▀▀ ▀▀█ █ █', '      ▀ ▀▀▀', '', '']);
  expect([width, height]).toEqual([11, 3]);
});

test('a figure stands on the ground, clear of texture, and a pose keeps its left edge', () => {
  const figure = { art: ['o o', '/ \\'], poses: { strike: { art: ['o o-->'] } } };
  const linesOf = (pose) =>
    drawn(
      12,
      3,
      (surface) => {
        surface.fill({ fg: 'faint', texture: true }, '_');
        drawFigure(surface, figure, { x: 4, ground: 2, pose });
      },
      PAINTED,
    ).lines();
  expect(linesOf()).toEqual(['_  o o  ____', '_  / \\  ____', '____________']);
  expect(linesOf('strike')).toEqual(['____________', '_  o o-->  _', '____________']);
});

describe('a card', () => {
  const card = { name: 'Jab', type: 'ATTACK', cost: 1, tags: [], art: ['o-->'] };
  const linesOf = (face) => {
    const whole = { card, text: 'Deal 3.', width: 16, height: 5, hotkey: '2', ...face };
    return drawn(whole.width, whole.height, (surface) => drawCard(surface, 0, 0, whole)).lines();
  };

  test('shows its cost, name, picture, text, type and key', () => {
    expect(linesOf({})).toEqual([
      '+ 1* ----------+',
      '|     Jab      |',
      '|     o-->     |',
      '|   Deal 3.    |',
      '+ attack --- 2 +',
    ]);
  });

  test('shows its state, rarity, tags and price in ASCII with no colour', () => {
    expect(linesOf({ isSelected: true })[1]).toBe('#     Jab      #');
    expect(linesOf({ isDimmed: true })[0]).toContain('(1*)');
    expect(linesOf({ card: { ...card, rarity: 'rare' } })[0]).toContain(' ** ');
    expect(linesOf({ card: { ...card, tags: ['fire'] }, height: 9 }).join()).toContain('fire');
    expect(linesOf({ gold: 55 })[0]).toContain('55');
  });

  test('gives up its picture for its text, and then its bottom edge', () => {
    expect(linesOf({ text: 'Deal 3 damage to them all.' }).slice(2, 4)).toEqual([
      '|Deal 3 damage |',
      '| to them all. |',
    ]);
    const tight = linesOf({ text: 'Deal 3 damage to them all. Exhaust.' });
    expect([tight[0], tight[4]]).toEqual(['+ 1* ------- 2 +', '+   Exhaust.   +']);
  });

  test('of the game keeps every word on its narrowest face', () => {
    for (const shipped of [...content.cards.values(), ...content.upgradedCards.values()]) {
      const text = cardText(content, shipped);
      const lines = linesOf({ card: shipped, text, width: narrowestFace(shipped, text, 10), height: 10 });
      const inside = lines.slice(1, -1).map((line) => line.slice(1, -1));
      expect(inside.join('').replaceAll(' ', ''), shipped.id).toContain(GLYPH_SETS.ascii(text).replace(/\s/g, ''));
    }
  });
});

describe('scenery', () => {
  const torch = { place: 'wall', art: ['(^)'], flicker: [['(*)']], light: 'fire' };
  const scenery = { shade: 'violet', wall: [' '], props: [torch] };
  const painted = (keepClear = [], phase = 0) => paintScenery(scenery, { width: 80, height: 8, keepClear }, 2, phase);
  const torchAt = (surface) => Math.max(...surface.lines().map((line) => line.indexOf('(')));

  test('has a light that moves aside for a figure, and leaves only its glow in a crowd', () => {
    expect(torchAt(painted())).toBe(39);
    expect(torchAt(painted([{ x: 30, y: 0, width: 12, height: 8 }]))).toBe(43);
    const crowded = painted([{ x: 0, y: 0, width: 80, height: 8 }]);
    expect(torchAt(crowded)).toBe(-1);
    expect(crowded.cell(40, 3).bg).not.toBe(crowded.cell(0, 3).bg);
  });

  test('lights its wall in five steps, and flickers by its flame alone', () => {
    const [still, next] = [0, 1].map((phase) => painted([], phase).rows());
    expect(
      new Set(
        still
          .slice(0, 8)
          .flat()
          .map(({ bg }) => bg),
      ).size,
    ).toBe(5);
    const changed = still.flat().filter((cell, place) => JSON.stringify(cell) !== JSON.stringify(next.flat()[place]));
    expect(changed).toHaveLength(1);
  });

  test('is given to every dungeon and boss, and has no digit that could be taken for a number', () => {
    const bosses = [...content.enemies.values()].filter(({ tier }) => tier === 'boss');
    for (const { id, scenery: own } of [...content.dungeons.values(), ...bosses]) {
      expect(own, id).toBeDefined();
      for (const [width, height] of [
        [80, 5],
        [240, 42],
      ]) {
        expect(paintScenery(own, { width, height, keepClear: [] }, 3, 0).lines().join(), id).not.toMatch(/\d/);
      }
    }
  });

  test('is made from the backdrop of a dungeon that has none', () => {
    const plain = sceneryOf({ colour: 'teal', backdrop: ['VvV '] });
    const lines = paintScenery(plain, { width: 80, height: 10, keepClear: [] }, 2, 0).lines();
    expect(lines[0]).toContain('VvV VvV');
    expect(lines.join()).toContain('(^)');
  });
});

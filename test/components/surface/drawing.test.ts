import { Chalk } from 'chalk';
import { describe, expect, it } from 'vitest';
import { adapt, attributeNames, BOLD, Layer, mix, nameOf, Surface, toAnsi } from '../../../components/surface/index.ts';
import { paintFor } from '../../../components/theme/palette.ts';

const paint = paintFor(3);
const chalk = new Chalk({ level: 3 });

function described(surface, x, y = 0) {
  const { glyph, fg, bg, attributes } = surface.cell(x, y);
  return [glyph, nameOf(fg), 'on', nameOf(bg), ...attributeNames(attributes)].join(' ');
}

function filled(width, height, glyph = '.') {
  const surface = Surface.blank(width, height);
  surface.fill({ fg: 'grey', bg: '#101020' }, glyph);
  return surface;
}

describe('text', () => {
  it('keeps the background beneath it, unless it has its own', () => {
    const surface = filled(4, 1);
    surface.text(0, 0, `${paint.red('a')}${chalk.bgHex('#400000')('b')}c`);
    surface.text(3, 0, 'd', { bg: 'blue' });
    expect([0, 1, 2, 3].map((x) => described(surface, x))).toEqual([
      'a red on #101020',
      'b default on #400000',
      'c default on #101020',
      'd default on blue',
    ]);
  });

  it('goes back to its style when a colour code ends', () => {
    const surface = Surface.blank(2, 1);
    surface.text(0, 0, `${paint.bold(paint.red('a'))}b`, { fg: 'gold', underline: true });
    expect(described(surface, 0)).toBe('a red on default bold underline');
    expect(described(surface, 1)).toBe('b gold on default underline');
  });

  it('gives a wide character two cells, an accent none, and never leaves half of one', () => {
    const surface = Surface.blank(7, 3);
    surface.text(0, 0, '剣e\u0301👩‍🚀|\n雷の剣と\n雷の剣');
    surface.text(1, 2, 'ab');
    expect(surface.rows()[0].map(({ glyph }) => glyph)).toEqual(['剣', '', 'e\u0301', '👩‍🚀', '', '|', ' ']);
    expect(surface.lines().slice(1)).toEqual(['雷の剣', ' ab 剣']);
  });

  it('lets no control character reach a cell', () => {
    const surface = Surface.blank(12, 1);
    surface.text(0, 0, 'a\x07\r\x1b[2Jb\x9bc\u202ed');
    expect(surface.lines()).toEqual(['a[2Jbcd']);
  });
});

it('an area counts from its own corner, and cuts off what leaves it', () => {
  const surface = filled(6, 3);
  const area = surface.area({ x: 1, y: 1, width: 3, height: 1 });
  area.fill({}, '#');
  area.text(-1, -1, 'hidden\n剣x剣\nhidden');
  expect(surface.lines()).toEqual(['......', '. x ..', '......']);
  surface.at({ x: 4, y: 2, width: 1, height: 1 }).text(0, 0, 'over');
  expect(surface.lines()[2]).toBe('....ov');
});

it('a sprite has a colour for each cell, and only the spaces that have a material hide what is behind', () => {
  const surface = filled(6, 1);
  const materials = { e: { fg: 'green', bold: true }, b: '#c0c0c0' };
  surface.sprite(1, 0, { rows: ['(o  )'], colours: [' eb b'], materials }, { fg: 'violet' });
  expect(surface.lines()).toEqual(['.(o .)']);
  expect([1, 2, 4, 5].map((x) => described(surface, x))).toEqual([
    '( violet on #101020',
    'o green on #101020 bold',
    '. grey on #101020',
    ') #c0c0c0 on #101020',
  ]);
});

it('light recolours what is there, and leaves its glyphs', () => {
  const surface = filled(3, 1);
  surface.area({ x: 1, y: 0, width: 2, height: 1 }).recolour(({ bg }, x) => ({ bg: mix(bg, '#ffffff', x) }));
  expect([1, 2].map((x) => described(surface, x))).toEqual(['. grey on #101020', '. grey on bright']);
});

it('a layer covers only where it was drawn on, and is seen through when it is faint', () => {
  const layer = new Layer({ x: 1, y: 0, width: 5, height: 1 });
  layer.text(0, 0, 'a ', { fg: '#f0f0e0' });
  layer.text(3, 0, '剣', { bg: '#505060' });
  layer.restCursor(3, 0);
  const [solid, faint] = [filled(7, 1), filled(7, 1)];
  layer.layOver(solid);
  layer.opacity = 0.5;
  layer.layOver(faint);
  expect(solid.lines()).toEqual(['.a .剣.']);
  expect(solid.cells.cursor).toEqual({ x: 4, y: 0 });
  expect([described(solid, 1), described(faint, 1)]).toEqual(['a #f0f0e0 on #101020', 'a #808080 on #101020']);
  expect(nameOf(faint.cell(4, 0).bg)).toBe('#303040');
});

it('colours mix channel by channel, however they are given', () => {
  expect([0, 0.5, 1, 7].map((share) => nameOf(mix('#000000', 0x80ff40, share)))).toEqual([
    '#000000',
    '#408020',
    '#80ff40',
    '#80ff40',
  ]);
  expect(nameOf(mix('red', 'blue', 0))).toBe('red');
});

describe('a frame is adapted to the terminal', () => {
  function shown(style, depth, text = 'x', glyphs = String, isPainted = depth > 1) {
    const frame = Surface.blank(4, 1);
    frame.text(0, 0, text, style);
    adapt(frame, { depth, glyphs, isPainted });
    return frame;
  }

  it.each([
    [
      { fg: 'red', bold: true },
      ['x default on default', 'x ansi-1 on default bold', 'x ansi-203 on ansi-232 bold', 'x red on night bold'],
    ],
    [
      { fg: '#5fafff', bg: '#14121e' },
      ['x default on default', 'x ansi-12 on default', 'x ansi-75 on ansi-233', 'x #5fafff on #14121e'],
    ],
    [
      { fg: '#ffffff', bg: '#b02e36' },
      ['x default on default', 'x ansi-15 on ansi-1', 'x ansi-231 on ansi-124', 'x bright on #b02e36'],
    ],
    [
      { fg: '#202020', bg: '#ffc857', bold: true },
      ['x default on default', 'x ansi-0 on ansi-3', 'x ansi-234 on ansi-221 bold', 'x #202020 on #ffc857 bold'],
    ],
  ])('%j at no colour, 16, 256 and true colour', (style, expected) => {
    expect([0, 1, 2, 3].map((depth) => described(shown(style, depth), 0))).toEqual(expected);
  });

  it('without its faint texture at 16 colours or none', () => {
    const textAt = (style) => [0, 1, 2, 3].map((depth) => shown(style, depth, '_剣').lines()[0]);
    expect(textAt({ fg: '#262034', bg: '#1a1626' })).toEqual(['', '', '_剣', '_剣']);
    expect(textAt({ fg: '#55505c', bg: '#1a1626' })).toEqual(['_剣', '_剣', '_剣', '_剣']);
    expect(described(shown({ fg: '#55505c' }, 1), 0)).toBe('x ansi-8 on default');
  });

  it("on the terminal's own background, with mid-tones for text, no tints, and its fills", () => {
    const bare = (style) => described(shown(style, 3, 'x', String, false), 0);
    expect(bare({ fg: 'red', bg: 'dark-red' })).toBe('x mid-red on default');
    expect(bare({ fg: 'bright', bg: 'panel' })).toBe('x default on default');
    expect(bare({ bg: 'deep-red' })).toBe('x text on deep-red');
  });

  it('with a glyph in the place of a fill only where the fill cannot show', () => {
    const textAt = (bg) => [0, 1, 2, 3].map((depth) => shown({ bg, ifBare: true }, depth, '[').lines()[0]);
    expect(textAt('deep-red')).toEqual(['[', '', '', '']);
    expect(textAt('dark-red')).toEqual(['[', '[', '', '']);
  });

  it('with texture kept a cell clear of text, and gone with the background', () => {
    const textAt = (isPainted) => {
      const frame = Surface.blank(7, 1);
      frame.fill({ fg: 'faint', texture: true }, '_');
      frame.text(3, 0, '6');
      adapt(frame, { depth: 3, isPainted, glyphs: String });
      return frame.lines()[0];
    };
    expect([true, false].map(textAt)).toEqual(['__ 6 __', '   6']);
  });

  it('with its glyphs swapped cell for cell', () => {
    const swap = (glyph) => ({ '─': '-', 剣: '??' })[glyph];
    expect(
      shown({}, 3, '─剣a', swap)
        .rows()[0]
        .map(({ glyph }) => glyph),
    ).toEqual(['-', '?', '?', 'a']);
  });

  it('with no colour left on a space that cannot show it', () => {
    const frame = shown({ fg: 'red', bold: true }, 3, 'a  ', String, false);
    expect([frame.cell(0, 0).attributes, described(frame, 1)]).toEqual([BOLD, '  default on default']);
    expect(toAnsi(frame)).toEqual(['\x1b[1m\x1b[38;2;229;72;77ma\x1b[22m\x1b[39m']);
  });
});

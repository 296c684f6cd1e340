import fc from 'fast-check';
import stringWidth from 'string-width';
import { expect, test } from 'vitest';
import wrapAnsi from 'wrap-ansi';
import { nameOf, Surface, widthOf, wrap } from '../../../components/surface/index.ts';
import { paintFor } from '../../../components/theme/palette.ts';

const paint = paintFor(3);

test('text is as wide as string-width says', () => {
  const codes = [...Array(0x3200).keys(), 0x4e00, 0x9fff, 0xac00, 0xd7a3, 0xff01, 0xff60, 0xff61];
  const texts = codes.slice(0x20).map((code) => `a${String.fromCharCode(code)}b`);
  texts.push(paint.bold(paint.red('╭剣╮')), '↔\ufe0f', 'e\u0301', 'か\u3099', '👩‍🚀🇯🇵', '');
  // The surface reads no 8-bit escape sequence, and gives no glyph three columns, as these tone marks would need.
  expect(texts.filter((text) => widthOf(text) !== stringWidth(text))).toEqual(['a\x9bb', 'a\u302eb', 'a\u302fb']);
});

test('lines break where wrap-ansi breaks them', () => {
  const pieces = fc.constantFrom('a', 'four', 'longer', '╭─╮', ' ', ' ', ' ', ' ', '\n');
  const text = fc.array(pieces, { maxLength: 20 }).map((parts) => parts.join(''));
  const property = fc.property(text, fc.integer({ min: 2, max: 24 }), (words, columns) => {
    expect(wrap(words, columns)).toEqual(wrapAnsi(words, columns, { hard: true }).split('\n'));
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test('a wide character is never split, or left to overrun', () => {
  expect(wrap('敵に2のダメージ', 5)).toEqual(['敵に2', 'のダ', 'メー', 'ジ']);
  expect(wrap('剣と', 1)).toEqual(['剣', 'と']);
});

test('each line has its own colours', () => {
  const coloursOf = (line) => {
    const surface = Surface.blank(8, 1);
    surface.text(0, 0, `${line}|`);
    return surface.rows()[0].flatMap(({ glyph, fg }) => (glyph === ' ' ? [] : `${glyph} ${nameOf(fg)}`));
  };
  expect(wrap(`a ${paint.red('b c')} d`, 3).map(coloursOf)).toEqual([
    ['a default', 'b red', '| default'],
    ['c red', 'd default', '| default'],
  ]);
});

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import stringWidth from 'string-width';
import { expect, test } from 'vitest';
import { GLYPH_SETS, GLYPHS, glyphSetFor } from '../../components/theme/glyphs.ts';

/** The symbols common to code page 437 and to the 176 Lat and Uni fonts of Debian's console-setup 1.221. */
const ON_EVERY_CONSOLE = /^[ -~§°±¶·÷•←↑→↓≤≥─│┌┐└┘├┤┬┴┼═║╒╓╔╕╖╗╘╙╚╛╜╝╞╟╠╡╢╣╤╥╦╧╨╩╪╫╬█░▒■▲▼♦]$/;

/** Snapshots are read too, since they hold whatever a screen works out from a character's code. */
const DRAWING = { components: /\.tsx?$/, engine: /\.ts$/, configs: /\.json$/, test: /\.snap$|snapshots.*\.txt$/ };

const unescaped = (text) =>
  text.replace(/\\u([\da-f]{4})/gi, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));

function symbolsDrawn() {
  const places = new Map();
  for (const [folder, kind] of Object.entries(DRAWING)) {
    for (const name of readdirSync(folder, { recursive: true }).filter((it) => kind.test(it))) {
      const text = unescaped(readFileSync(join(folder, name), 'utf8'));
      for (const [symbol] of text.matchAll(/(?!\p{ASCII})[\p{S}\p{P}\p{No}]/gu)) {
        // Japanese punctuation in a snapshot is a player's text.
        if (folder !== 'test' || stringWidth(symbol) === 1) places.set(symbol, join(folder, name));
      }
    }
  }
  return places;
}

test('every symbol in a screen or in the shipped content has its substitutes in components/theme/glyphs.ts', () => {
  const unlisted = [...symbolsDrawn()].filter(([symbol]) => !GLYPHS.includes(symbol));
  expect(unlisted.map(([symbol, file]) => `${symbol} in ${file}`)).toEqual([]);
});

test.each([
  ['ascii', (glyph) => /^[ -~]$/.test(glyph)],
  ['console', (glyph) => ON_EVERY_CONSOLE.test(glyph)],
  ['narrow', (glyph) => stringWidth(glyph, { ambiguousIsNarrow: false }) === 1],
])('the %s set gives only glyphs that its terminals draw in one column', (name, canDraw) => {
  expect(GLYPHS.filter((glyph) => stringWidth(glyph) !== 1 || !canDraw(GLYPH_SETS[name](glyph)))).toEqual([]);
});

test.each(Object.keys(GLYPH_SETS))('the %s set tells a full pip from an empty one', (name) => {
  for (const pair of ['●○', '◆◇', '█░', '■□', '★☆']) expect(new Set(GLYPH_SETS[name](pair)).size, pair).toBe(2);
});

test.each([
  ['rich', 'Zoé 剣 Жук ╭─●'],
  ['console', 'Zoé 剣 Жук ┌─■'],
  ['narrow', 'Zoe 剣 ??? +-◉'],
  ['ascii', 'Zoe ?? ??? +-*'],
])("the %s set keeps the width of a player's text", (name, shown) => {
  expect(GLYPH_SETS[name]('Zoé 剣 Жук ╭─●')).toBe(shown);
});

test.each([
  [{ ascii: 'no' }, 'auto', false, 'rich'],
  [{ ascii: 'no', glyphs: 'console' }, 'auto', false, 'console'],
  [{ ascii: 'no', glyphs: 'narrow' }, 'auto', true, 'rich'],
  [{ ascii: 'no', glyphs: 'narrow' }, 'unicode', false, 'rich'],
  [{ ascii: 'no', glyphs: 'narrow' }, 'ascii', false, 'ascii'],
  [{ ascii: 'preferred', glyphs: 'narrow' }, 'auto', false, 'ascii'],
  [{ ascii: 'forced' }, 'unicode', false, 'ascii'],
])('%o, with the setting %s and screen-reader mode %s, gets the %s set', (display, glyphs, isScreenReader, name) => {
  expect(glyphSetFor(display, { glyphs }, isScreenReader)).toBe(name);
});

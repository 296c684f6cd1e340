import * as original from '@alcalzone/ansi-tokenize';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as quick from '../../../src/tools/quick-cells.ts';

const cellsBy = (library, text) => library.styledCharsFromTokens(library.tokenize(text));

test('every character up to the dingbats makes the same cells as in the original', () => {
  for (let code = 0x20; code < 0x2800; code++) {
    const text = `a${String.fromCodePoint(code)}b`;
    expect(cellsBy(quick, text), code.toString(16)).toEqual(cellsBy(original, text));
  }
});

test('so does any mix of colours, borders, accents and wide characters', () => {
  const codes = ['0', '1', '7', '22', '27', '31', '39', '94', '38;5;167', '38;2;1;2;3', '1;31'].map(
    (code) => `\x1b[${code}m`,
  );
  const piece = fc.constantFrom(...codes, 'a', ' ', '\n', '╭─╮', '█░', 'é', 'e\u0301', '剣', '👩‍🚀');
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 30 }), (pieces) => {
      expect(cellsBy(quick, pieces.join(''))).toEqual(cellsBy(original, pieces.join('')));
    }),
    { seed: 1, numRuns: 1000 },
  );
});

import { buildSync } from 'esbuild';
import stringWidth from 'string-width';
import { expect, it } from 'vitest';

// Bundled first, as it is in the game, since not every Node can require an ES module.
const { outputFiles } = buildSync({
  entryPoints: ['src/tools/quick-width.cjs'],
  bundle: true,
  format: 'esm',
  write: false,
});
const { default: quickWidth } = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);

it('agrees with string-width on every character up to the wide scripts', () => {
  const texts = Array.from({ length: 0x3100 }, (_, code) => `a${String.fromCharCode(code)}`);
  expect(texts.filter((text) => quickWidth(text) !== stringWidth(text))).toEqual([]);
});

it.each(['\u001b[1;38;5;9m╭─╮\u001b[0m', '\u001b[1m剣\u001b[0m─', '↔\ufe0f', 'e\u0301', '\u001b[2Jx', ''])(
  'agrees on %j',
  (text) => {
    expect(quickWidth(text)).toBe(stringWidth(text));
  },
);

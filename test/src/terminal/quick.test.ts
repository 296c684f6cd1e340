import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { styledCharsFromTokens, tokenize } from '@alcalzone/ansi-tokenize';
import fc from 'fast-check';
import { Text } from 'ink';
import { render } from 'ink-testing-library';
import { createElement } from 'react';
import stringWidth from 'string-width';
import { expect, test, vi } from 'vitest';
import wrapAnsi from 'wrap-ansi';
import { wrap } from '../../../components/theme/text.ts';
import Output from '../../../node_modules/ink/build/output.js';
import sanitise from '../../../node_modules/ink/build/sanitize-ansi.js';
import QuickOutput from '../../../src/terminal/quick/output.ts';
import quickSanitise from '../../../src/terminal/quick/sanitise.ts';
import quickWidth from '../../../src/terminal/quick/width.ts';
import quickWrap from '../../../src/terminal/quick/wrap.ts';

const CODES = ['1', '2', '7', '22', '27', '31', '39', '44', '49', '94', '38;5;167', '38;2;1;2;3'].map(
  (code) => `\x1b[${code}m`,
);
const NARROW = [...CODES, 'a', ' ', '\n', '╭─╮', '█░', 'é'];
const textOf = (pieces) => fc.array(fc.constantFrom(...pieces), { maxLength: 20 }).map((parts) => parts.join(''));

/** Two orders of the same codes look the same, and so do spaces that differ only in their ink. */
function looksOf(text) {
  const isSeen = (value, code) => value !== '\n' && (value !== ' ' || /\[(4|7|44)m/.test(code));
  return styledCharsFromTokens(tokenize(text)).map(({ value, styles }) =>
    [value, ...styles.flatMap(({ code }) => (isSeen(value, code) ? code : [])).sort()].join(''),
  );
}

function drawnBy(Class, writes) {
  const output = new Class({ width: 12, height: 4 });
  for (const { x, y, text, transform } of writes)
    output.write(x, y, text, { transformers: transform ? [transform] : [] });
  return output
    .get()
    .output.split('\n')
    .map((line) => looksOf(line).slice(0, 12).join('').trimEnd());
}

test('every character up to the dingbats is drawn and cleaned as Ink would', () => {
  for (let code = 0; code < 0x2800; code++) {
    const text = `a${String.fromCodePoint(code)}b`;
    const writes = [
      { x: 0, y: 0, text },
      { x: 2, y: 0, text: '|' },
    ];
    expect([drawnBy(QuickOutput, writes), quickSanitise(text)], code.toString(16)).toEqual([
      drawnBy(Output, writes),
      sanitise(text),
    ]);
  }
});

test.each([
  ['narrow', NARROW, [undefined, String]],
  [
    'wide, accented or styled',
    [...NARROW, 'e\u0301', '剣', '👩‍🚀', '\x1b[2J', '\x1b[0m', '\x1b[1;31m'],
    [undefined, (text) => `\x1b[4m${text}\x1b[24m`],
  ],
])('so are %s texts that overlap and run off the edges', (_name, pieces, transforms) => {
  const write = fc.record({
    x: fc.nat(14),
    y: fc.nat(5),
    text: textOf(pieces),
    transform: fc.constantFrom(...transforms),
  });
  fc.assert(
    fc.property(fc.array(write, { maxLength: 5 }), (writes) => {
      expect(drawnBy(QuickOutput, writes)).toEqual(drawnBy(Output, writes));
      for (const { text } of writes) expect(quickSanitise(text)).toBe(sanitise(text));
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test('every character up to the wide scripts is as wide as string-width says', () => {
  const texts = Array.from({ length: 0x3100 }, (_, code) => `a${String.fromCharCode(code)}`);
  texts.push('\x1b[1;38;5;9m╭─╮\x1b[0m', '\x1b[1m剣\x1b[0m─', '↔\ufe0f', 'e\u0301', '\x1b[2Jx', '');
  expect(quickWidth).not.toBe(stringWidth);
  for (const options of [undefined, { countAnsiEscapeCodes: true }, { ambiguousIsNarrow: false }])
    expect(texts.filter((text) => quickWidth(text, options) !== stringWidth(text, options))).toEqual([]);
});

test('text wraps as wrap-ansi wraps it, and each line has its own colours', () => {
  const red = (text) => `\x1b[38;5;167m${text}\x1b[39m`;
  const words = ['a', 'four', 'longer', '╭─╮', ' ', ' ', ' ', ' ', '\n', red('one two'), '\x1b[1mb', 'c\x1b[22m'];
  const text = fc.oneof(textOf(words), textOf([...words, ...CODES, '剣', '\u00a0', '\t']));
  const linesBy = (wrapper, ...given) =>
    wrapper(...given, { hard: true })
      .split('\n')
      .map(looksOf);
  fc.assert(
    fc.property(text, fc.integer({ min: 1, max: 24 }), (...given) => {
      expect(linesBy(quickWrap, ...given)).toEqual(linesBy(wrapAnsi, ...given));
    }),
    { seed: 1, numRuns: 1500 },
  );
});

// Ink's own way segments any text that is not ASCII.
test('Ink takes the fast paths in tests', () => {
  const segment = vi.spyOn(Intl.Segmenter.prototype, 'segment');
  expect(render(createElement(Text, null, '╭─╮')).lastFrame()).toBe('╭─╮');
  expect(wrap('╭─╮ ╰─╯', 4)).toEqual(['╭─╮', '╰─╯']);
  expect(segment).not.toHaveBeenCalled();
});

test('and under `npm run dev`', () => {
  const program = `import { renderToString, Text } from 'ink'; import { createElement } from 'react';
    Intl.Segmenter.prototype.segment = null; console.log(renderToString(createElement(Text, null, '╭─╮')))`;
  const flags = JSON.parse(readFileSync('package.json', 'utf8')).scripts.dev.split(' ').slice(1, -1);
  const args = ['--import', 'tsx', ...flags, '--input-type=module', '--eval', program];
  expect(execFileSync(process.execPath, args, { encoding: 'utf8' })).toBe('╭─╮\n');
});

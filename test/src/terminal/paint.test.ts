import { Chalk } from 'chalk';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { adapt, mix, Surface } from '../../../components/surface/index.ts';
import { paintChanges } from '../../../src/terminal/paint.ts';
import { Emulator } from '../../support/terminal-emulator.ts';

const chalk = new Chalk({ level: 3 });
const [COLUMNS, ROWS] = [60, 4];
const STYLES = [
  chalk,
  chalk.red,
  chalk.bold.dim,
  chalk.dim,
  chalk.bgHex('#301010'),
  chalk.bgHex('#301010').yellow,
  chalk.inverse.underline,
  chalk.hex('#102030').bgAnsi256(39),
  (text) => chalk.green(`a${chalk.bold.blueBright(text)}b`),
];
const piece = fc
  .tuple(fc.constantFrom(...STYLES), fc.constantFrom('one', 'two', '   ', '╭─╮', '╭─╮', 'é', '語', 'e\u0301'))
  .map(([style, text]) => style(text));

function frameOf(lines) {
  const frame = Surface.blank(COLUMNS, ROWS);
  frame.text(0, 0, lines.join('\n'));
  return frame;
}

async function shownAfter(...texts) {
  const screen = new Emulator(COLUMNS + 30, ROWS);
  for (const text of texts) screen.write(text);
  await screen.flush();
  return screen.cells().map((row) => row.split('|').slice(0, COLUMNS));
}

it('leaves the screen that writing out the lines would', async () => {
  const pieces = fc.array(piece, { maxLength: 4 }).map((line) => line.join(''));
  const edit = fc.record({ start: pieces, was: piece, is: piece, end: pieces, isCut: fc.boolean() });
  const property = fc.asyncProperty(fc.array(edit, { maxLength: ROWS }), async (edits) => {
    const before = edits.map(({ start, was, end }) => start + was + end);
    const after = edits.map(({ start, is, end, isCut }) => start + is + (isCut ? '' : end)).slice(0, ROWS - 1);
    const painted = [paintChanges(null, frameOf(before)), paintChanges(frameOf(before), frameOf(after))];
    expect(await shownAfter(...painted)).toEqual(await shownAfter(after.join('\r\n')));
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});

it.each([
  ['only the cell that changed', [`HP ${chalk.bold('58')} of 70`], [`HP ${chalk.bold('52')} of 70`], '␛[1m␛[1;5H2␛[m'],
  ['each colour once', ['a b', 'c'], [`${chalk.red('a')} b`, chalk.red('c')], '␛[31m␛[1Ha␛[2Hc␛[m'],
  [
    'each background once, whatever is on it',
    [],
    [chalk.bgBlue(` ${chalk.red('a')}  b `), chalk.bgBlue(chalk.red('c'))],
    '␛[44m␛[1;5Hb ␛[31m␛[1H a  ␛[2Hc␛[m',
  ],
  ['each word after a new blank in its own colour', ['xxx'], [` a${chalk.red('b')}`], '␛[1H a␛[31mb␛[m'],
  ['blanks in whatever colour is on', [], [chalk.bgBlue.red('a') + chalk.bgRed(' ')], '␛[31;44m␛[1Ha␛[41m ␛[m'],
  ['the sides of a frame one after the other', ['', ''], ['|     |', '|     |'], '␛[1H|␛[2H|␛[1;7H|␛[B\b|'],
  ['only the wide character that changed', ['剣と盾'], ['剣の盾'], '␛[1;3Hの'],
  ['no space whose colour alone changed', [chalk.red('a      b')], [`${chalk.red('a')}      ${chalk.red('b')}`], ''],
  ['one code for the end of a line', ['a long line'], ['a'], '␛[1;3H␛[K'],
])('writes %s', (_what, before, after, expected) => {
  expect(paintChanges(frameOf(before), frameOf(after)).replaceAll('\x1b', '␛')).toBe(expected);
});

it('moves down with no character for which the Windows console returns the carriage', () => {
  const side = (glyph) => Array(ROWS).fill(`          ${chalk.red(glyph)}`);
  const painted = paintChanges(frameOf(side('|')), frameOf(side('#')));
  expect(painted.match(/#/g)).toHaveLength(ROWS);
  expect(painted).not.toMatch(/[\n\v\f]/);
});

it('names each step of a pool of light once, and sends a step of a figure across it in a few bytes', async () => {
  const scene = (x) => {
    const frame = Surface.blank(COLUMNS, ROWS);
    frame.fill({ bg: '#14121e' });
    frame.recolour(({ bg }, column) => ({ bg: mix(bg, 'orange', Math.floor(Math.abs(column - 30) / 8) / 10) }));
    frame.sprite(x, 1, { rows: ['(o)', '/ \\'] }, { fg: 'teal' });
    adapt(frame, { depth: 3, isPainted: true, glyphs: String });
    return frame;
  };
  const [whole, step] = [paintChanges(null, scene(28)), paintChanges(scene(28), scene(29))];
  expect(whole.match(/48;2;/g)).toHaveLength(4);
  expect(step.length).toBeLessThan(70);
  expect(await shownAfter(whole, step)).toEqual(await shownAfter(paintChanges(null, scene(29))));
});

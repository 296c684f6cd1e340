import { Chalk } from 'chalk';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Canvas } from '../../../src/terminal/canvas.ts';
import { paintChanges } from '../../../src/terminal/paint.ts';
import { Emulator } from '../../support/terminal-emulator.ts';

const chalk = new Chalk({ level: 3 });
const [COLUMNS, ROWS] = [24, 4];
const STYLES = [
  chalk,
  chalk.red,
  chalk.bold.dim,
  chalk.inverse.underline,
  chalk.hex('#102030').bgAnsi256(39),
  (text) => chalk.green(`a${chalk.bold.blueBright(text)}b`),
];
const piece = fc
  .tuple(fc.constantFrom(...STYLES), fc.constantFrom('one', 'two', '   ', '╭─╮', '╭─╮', 'é', '語', 'e\u0301'))
  .map(([style, text]) => style(text));

const canvasOf = (lines) => Canvas.of(lines, { columns: COLUMNS, rows: ROWS });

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
    const painted = [paintChanges(null, canvasOf(before)), paintChanges(canvasOf(before), canvasOf(after))];
    expect(await shownAfter(...painted)).toEqual(await shownAfter(after.join('\r\n')));
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});

it.each([
  ['only the cell that changed', [`HP ${chalk.bold('58')} of 70`], [`HP ${chalk.bold('52')} of 70`], '␛[1m␛[1;5H2␛[m'],
  ['each colour once', ['a b', 'c'], [`${chalk.red('a')} b`, chalk.red('c')], '␛[31m␛[1Ha\v\bc␛[m'],
  ['no space whose colour alone changed', [chalk.red('a      b')], [`${chalk.red('a')}      ${chalk.red('b')}`], ''],
  ['one code for the end of a line', ['a long line'], ['a'], '␛[1;3H␛[K'],
])('writes %s', (_what, before, after, expected) => {
  expect(paintChanges(canvasOf(before), canvasOf(after)).replaceAll('\x1b', '␛')).toBe(expected);
});

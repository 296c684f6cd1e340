import { Chalk } from 'chalk';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { paintChanges } from '../../../src/terminal/paint.ts';
import { Emulator } from '../../support/terminal-emulator.ts';

const chalk = new Chalk({ level: 3 });
const [COLUMNS, ROWS] = [40, 3];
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

async function shownAfter(...frames) {
  const screen = new Emulator(COLUMNS, ROWS);
  for (const [index, frame] of frames.entries()) screen.write(paintChanges(frames[index - 1] ?? null, frame, COLUMNS));
  await screen.flush();
  return screen.cells();
}

it('leaves the same screen by changes as by a fresh paint', async () => {
  const pieces = fc.array(piece, { maxLength: 4 }).map((line) => line.join(''));
  const edit = fc.record({ start: pieces, was: piece, is: piece, end: pieces });
  const property = fc.asyncProperty(fc.array(edit, { maxLength: ROWS }), async (edits) => {
    const before = edits.map(({ start, was, end }) => start + was + end);
    const after = edits.map(({ start, is, end }) => start + is + end).slice(0, ROWS - 1);
    expect(await shownAfter(before, after)).toEqual(await shownAfter(after));
  });
  await fc.assert(property, { seed: 1, numRuns: 150 });
});

it('writes only the stretch that changed', () => {
  const line = (hp) => `${chalk.red('Health')} ${chalk.bold(hp)} of 70, and the rest of the line`;
  expect(paintChanges(['same', line('58')], ['same', line('52')], 80)).toBe('\x1b[2;9H\x1b[0;1m2\x1b[0m');
});
